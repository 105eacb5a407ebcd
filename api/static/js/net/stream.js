// The game's event stream, read through fetch because EventSource cannot send a token.

import { pause } from "./http.js";

const LONGEST_SILENCE_MS = 35_000; // Two of the server's heartbeats.
const RETRY_MS = [200, 1000, 2000, 3000];

/**
 * Stay connected until the returned function is called. A sleeping phone loses its stream with no error, so a
 * fresh one is opened on every wake, and after a long silence.
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {{opened: () => void, entry: (seq: number) => void, disputes: () => void, lost: (status: number) =>
 *   void}} listener
 */
export function follow(path, headers, listener) {
  let current = new AbortController();

  async function connect() {
    current.abort();
    const { signal } = (current = new AbortController());
    for (let failures = 0; !signal.aborted && !document.hidden; failures++) {
      const status = await read(path, headers, signal, listener);
      if (signal.aborted) return;
      listener.lost(status);
      if (status === 401) return;
      if (status === 200) failures = 0;
      await pause(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    }
  }

  const following = new AbortController();
  for (const type of ["online", "offline", "visibilitychange"]) {
    addEventListener(type, () => (listener.lost(0), connect()), { signal: following.signal });
  }
  connect();
  return () => (following.abort(), current.abort());
}

/**
 * Read one connection to its end, and give its status: 0 if it never opened.
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {AbortSignal} signal
 * @param {Parameters<typeof follow>[2]} listener
 */
async function read(path, headers, signal, listener) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, LONGEST_SILENCE_MS / 5);
  let status = 0;
  try {
    const response = await fetch(`/v1${path}`, { headers, signal: connection.signal, cache: "no-store" });
    status = response.status;
    if (!response.ok || !response.body) return status;
    listener.opened();
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let rest = ""; ;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, LONGEST_SILENCE_MS);
      const { done, value } = await reader.read();
      if (done) return status;
      const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("id:")) listener.entry(Number(line.slice(3)));
      if (lines.includes(": disputes")) listener.disputes();
    }
  } catch {
    return status;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", hangUp);
  }
}
