const PATIENCE_MS = 15_000;
const POLL_MS = 300;

/** An error from the API. Status 0 means that no answer came. */
export class Problem extends Error {
  /** @param {number} status @param {Refusal & Fields} body */
  constructor(status, body) {
    super(body.detail);
    this.status = status;
    this.body = body;
  }

  /** The request may or may not have arrived, and is worth sending again. */
  get passing() {
    return this.status === 0 || (this.status > 500 && this.body.code !== "store_full");
  }
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A GET, or with a `body` a POST. A file is sent as it is.
 * @param {string} path
 * @param {{body?: unknown, headers?: Fields, as?: "json" | "blob"}} [request]
 * @returns {Promise<any>}
 */
export async function call(path, { body, headers, as = "json" } = {}) {
  const aborter = new AbortController();
  const timer = body instanceof Blob ? 0 : setTimeout(() => aborter.abort(), PATIENCE_MS);
  const sent = body !== undefined && {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  try {
    const all = { "Content-Type": "application/json", ...headers };
    const response = await fetch(`/v1${path}`, {
      ...sent,
      headers: all,
      signal: aborter.signal,
      cache: "no-store",
    });
    if (!response.ok) throw new Problem(response.status, await response.json());
    clearTimeout(as === "blob" ? timer : 0);
    return await response[as]();
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(0, { code: "unreachable", detail: "The referee cannot be reached. Check the Wi-Fi." });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Fields} fields */
export const query = (fields) => `?${new URLSearchParams(fields)}`;

/**
 * Ask until a background job is over.
 * @param {() => Promise<any>} ask
 * @param {() => boolean} stillWanted
 */
export async function finished(ask, stillWanted) {
  for (let wait = POLL_MS; ; wait = Math.min(wait * 1.3, 10 * POLL_MS)) {
    const job = await ask();
    if (job.status === "failed") throw new Error(job.error);
    if (job.status === "done" || !stillWanted()) return job;
    await pause(wait);
  }
}

/** Plain http has no `crypto.randomUUID`. */
export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {Promise<Character[]> | undefined} */
let roster;

/** Everyone who can be seated. */
export function characters() {
  roster ??= call("/characters").then(
    (answer) => [...answer.characters, ...answer.automated],
    (error) => ((roster = undefined), Promise.reject(error)),
  );
  return roster;
}
