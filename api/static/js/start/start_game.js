import { call, freshKey, Problem } from "../net/http.js";
import { enterGame } from "../storage/known_games.js";
import { recall, remember } from "../storage/local.js";
import { askText } from "../ui/sheets.js";

let starting = false;

/**
 * Post a setup or an export, and go to its game.
 * @param {string} path
 * @param {Api["Setup"] | File | Api["Nothing"]} body
 * @param {Record<string, string>} [headers]
 */
export async function startGame(path, body, headers = {}) {
  if (starting) return;
  starting = true;
  try {
    const hostKey = String.fromCharCode(...new TextEncoder().encode(recall("hostKey", "")));
    /** @type {Api["NewGame"]} */
    const game = await call(path, { body, headers: { ...headers, "Host-Key": hostKey } });
    return enterGame(game);
  } catch (error) {
    if (!(error instanceof Problem && error.body.code === "host_key_needed")) throw error;
  } finally {
    starting = false;
  }
  const key = await askText("Starting a game here takes the host's key", "Host key", "Start");
  if (!key) return;
  remember("hostKey", key);
  await startGame(path, body, headers);
}

/** @param {KnownGame} game */
export function rematch({ id, token }) {
  return startGame(
    `/games/${id}/rematch`,
    {},
    { Authorization: `Bearer ${token}`, "Idempotency-Key": freshKey() },
  );
}
