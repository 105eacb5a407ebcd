import { lastPartOf } from "../ui/words.js";

/** @import { Gets, Posts } from "./routes.js" */

const PATIENCE_MS = 15_000;
const POLL_MS = 300;
const RETRY_MS = 1000;
const TWIN_MS = 4000;

/** An error from the API. Status 0 means that no answer came. */
export class Problem extends Error {
  /** @param {number} status @param {Partial<Api["ProblemDetails"] & Api["Faults"]>} body */
  constructor(status, body) {
    super(mistakeIn(body) ?? body.detail);
    this.status = status;
    this.body = body;
  }

  /** The request may or may not have arrived, and is worth sending again. */
  get passing() {
    return this.status === 0 || (this.status > 500 && this.body.code !== "store_full");
  }

  /** Why the rules forbid it, if they do. */
  get refusal() {
    return this.status === 422 ? /** @type {Refusal} */ (/** @type {object} */ (this.body)) : undefined;
  }

  /** What was written first, if the request was for a position now past. */
  get conflict() {
    return this.status === 412 ? /** @type {Api["Missed"]} */ (this.body) : undefined;
  }
}

/**
 * The API names a mistake by a path, such as "card.effects[0].name", which no player has seen.
 * @param {Partial<Api["ProblemDetails"] & Api["Faults"]>} body
 */
function mistakeIn({ errors }) {
  const mistake = errors?.find(({ field }) => field);
  if (!mistake) return undefined;
  const { field, detail } = mistake;
  const part = lastPartOf(field);
  if (/^cards?[.[]/.test(field)) return `The referee cannot take that card. Its ${part} ${detail}.`;
  return `The referee cannot take that ${part}: ${detail[0].toLowerCase()}${detail.slice(1)}`;
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A GET, or with a `body` a POST. A file is sent as it is.
 * @param {string} path
 * @param {{body?: unknown, headers?: Record<string, string>, as?: "json" | "blob", signal?: AbortSignal}}
 *   [request]
 * @returns {Promise<any>}
 */
export async function call(path, { body, headers, as = "json", signal } = {}) {
  const aborter = new AbortController();
  signal?.addEventListener("abort", () => aborter.abort());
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
    throw new Problem(0, { detail: "The referee cannot be reached. Check the Wi-Fi or the signal." });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Make a request that is safe to repeat, until it is answered or no longer wanted. On a half-dead link a request
 * gets neither an answer nor an error, and on a slow one it needs its time, so a twin is sent beside it.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} request
 * @param {() => boolean} stillWanted
 * @param {() => void} [failed] is told of each try that fails
 * @returns {Promise<T | undefined>}
 */
export function insist(request, stillWanted, failed) {
  const over = new AbortController();
  let timer = 0;
  return new Promise((resolve, reject) => {
    const after = (/** @type {number} */ ms) => (clearTimeout(timer), (timer = setTimeout(attempt, ms)));
    function attempt() {
      if (!stillWanted()) return resolve(undefined);
      const mine = after(TWIN_MS);
      request(over.signal).then(resolve, (error) => {
        if (over.signal.aborted || !(error instanceof Problem && error.passing)) return reject(error);
        failed?.();
        if (mine === timer) after(RETRY_MS);
      });
    }
    addEventListener("online", () => after(0), { signal: over.signal });
    attempt();
  }).finally(() => (clearTimeout(timer), over.abort()));
}

/**
 * Parameters that the route has no place for go in the query. A card's id keeps its slash.
 * @param {string} route such as "/turns/{n}"
 * @param {object} [parameters]
 */
export function pathOf(route, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined));
  const path = route.replace(/{(\w+)}/g, (_, name) => {
    const value = query.get(name) ?? "";
    query.delete(name);
    return value.split("/").map(encodeURIComponent).join("/");
  });
  return String(query) ? `${path}?${query}` : path;
}

/**
 * @template {keyof Gets} Route
 * @param {Route} route
 * @param {Gets[Route]["parameters"]} [parameters]
 * @returns {Promise<Gets[Route]["answer"]>}
 */
export const get = (route, parameters) => call(pathOf(route, parameters));

/**
 * @template {keyof Posts} Route
 * @param {Route} route
 * @param {Posts[Route]["body"]} body
 * @returns {Promise<Posts[Route]["answer"]>}
 */
export const post = (route, body) => call(route, { body });

/**
 * Ask until a background job is over.
 * @template {{status?: string, error?: string | null}} Job
 * @param {() => Promise<Job>} ask
 * @param {() => boolean} stillWanted
 */
export async function finished(ask, stillWanted) {
  for (let wait = POLL_MS; ; wait = Math.min(wait * 1.3, 10 * POLL_MS)) {
    const job = await ask();
    if (job.status === "failed") throw new Error(String(job.error));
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
  roster ??= get("/characters").then(
    (answer) => [...answer.characters, ...answer.automated],
    (error) => ((roster = undefined), Promise.reject(error)),
  );
  return roster;
}
