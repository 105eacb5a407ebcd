import { phoneCards } from "../net/card_stores.js";
import { call, freshKey, post, Problem } from "../net/http.js";
import { currentParty } from "../net/party.js";
import { setListed } from "../party/changes.js";
import { knownGame, updateGame } from "../storage/known_games.js";
import { recall, remember } from "../storage/local.js";
import { latestOf, placeOf, removedPlaces } from "../storage/saved_cards.js";
import { askText } from "../ui/sheets.js";
import { enterGame, sitAsBefore } from "./seats.js";

let starting = false;

/**
 * A second tap starts nothing while the first is being answered.
 * @param {() => Promise<unknown>} start
 */
export async function onlyOnce(start) {
  if (starting) return;
  starting = true;
  await start().finally(() => (starting = false));
}

/**
 * A POST that may take the host's key. Gives undefined if that is asked for and not given.
 * @param {string} path
 * @param {unknown} body
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function postAsHost(path, body, headers = {}) {
  const hostKey = String.fromCharCode(...new TextEncoder().encode(recall("hostKey", "")));
  try {
    return await call(path, { body, headers: { ...headers, "Host-Key": hostKey } });
  } catch (error) {
    if (!(error instanceof Problem && error.body.code === "host_key_needed")) throw error;
  }
  const key = await askText("Starting one here takes the host's key", "Host key", "Start");
  if (!key) return undefined;
  remember("hostKey", key);
  return postAsHost(path, body, headers);
}

/** @param {File} file */
export const importGame = (file) =>
  onlyOnce(async () => {
    const game = await postAsHost("/games/import", file);
    if (game) enterGame(game);
  });

/** @param {KnownGame} game */
export const rematch = (game) => onlyOnce(() => startRematch(game, knownGame(game.id)));

/**
 * Any of a party's phones may ask, whether or not it was at that game.
 * @param {Api["PartyGame"]} game
 */
export const rematchInParty = ({ id, code }) =>
  onlyOnce(async () => {
    const table = await post("/join", { code, table: true });
    await startRematch(table, knownGame(id));
  });

/**
 * In a party the other phones follow, so this one keeps its seat. Otherwise it becomes the table's.
 * @param {WayIn} way into the last game
 * @param {KnownGame | undefined} before
 */
async function startRematch({ id, token }, before) {
  const [path, headers] = [`/games/${id}`, { Authorization: `Bearer ${token}` }];
  /** @type {Api["Holder"]} */
  const { party } = await call(`${path}/me`, { headers });
  const body = party ? {} : { cards: await withPresentCards(await call(`${path}/pack`, { headers })) };
  /** @type {Api["NewGame"] | undefined} */
  const game = await postAsHost(`${path}/rematch`, body, { ...headers, "Idempotency-Key": freshKey() });
  if (!game) return;
  // A party's game has one rematch, even if that was started by mistake and removed.
  const ours = currentParty();
  if (ours?.known.id === party) await setListed(ours, game.id, true).catch(() => {});
  const seated = party && (knownGame(game.id) ?? (before?.role === "seat" && before));
  if (seated) await sitAsBefore(game.code, seated);
  else enterGame(game);
  updateGame(game.id, { rematch: (before?.rematch ?? 0) + 1 });
}

/**
 * The last game may have cards that this phone never saved.
 * @param {Description[]} last
 */
async function withPresentCards(last) {
  const [{ kept }, removed] = [await phoneCards.list(), removedPlaces()];
  return latestOf([
    ...last.filter((card) => !removed.includes(placeOf(card))),
    ...kept.map(({ card }) => card),
  ]);
}
