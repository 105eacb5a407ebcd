// Having a photo of cards read. The server keeps no picture, so each card's is cut from the phone's own copy.

import { knownGames } from "../storage/known_games.js";
import { cutOut, scaledDown } from "../ui/pictures.js";
import { call, finished, get, pathOf, pause, Problem } from "./http.js";
import { currentParty } from "./party.js";

const TRIES = 4;
const RETRY_MS = 1000;
const NO_READER = "This referee has no photo reader installed.";
const NO_GAME =
  "The referee reads photos only for a phone that is in a game or a party. Start or join one first.";

/**
 * Why no photo can be read, if none can.
 * @param {Game | undefined} game
 */
export async function whyNoPhotos(game) {
  const health = await get("/health").catch(() => undefined);
  return health?.camera === false ? NO_READER : admitted(game).length ? "" : NO_GAME;
}

/**
 * An upload needs a token. With no game open and no party, that of any of this phone's games will do.
 * @param {Game | undefined} game
 */
function admitted(game) {
  const party = !game && currentParty();
  if (party) return [{ path: party.path, token: party.known.token }];
  const games = (game ? [game.known] : knownGames()).filter(({ role }) => role !== "watcher");
  return games.map(({ id, token }) => ({ path: `/games/${id}`, token }));
}

/**
 * @param {Game | undefined} game
 * @param {File} file
 * @param {string | undefined} owner
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Photographed[]>}
 */
export async function readPhoto(game, file, owner, onProgress) {
  const picture = await scaledDown(file);
  const ask = await patiently(() => upload(game, picture, owner));
  const { cards } = await finished(
    async () => {
      const job = await patiently(ask);
      onProgress(job.progress);
      return job;
    },
    () => true,
  );
  const pictures = await cutOut(
    picture,
    cards.map((card) => card.corners),
  );
  return cards.map((card, at) => /** @type {Photographed} */ ({ ...card, picture: pictures[at] }));
}

/**
 * A phone may cut a page's requests off while its camera is open for the next photo.
 * @template T
 * @param {() => Promise<T>} request
 */
async function patiently(request) {
  for (let tried = 1; ; tried += Number(!document.hidden)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Problem && error.status === 0) || tried >= TRIES) throw error;
      await pause(RETRY_MS);
    }
  }
}

/**
 * Gives a way to ask how the reading is going.
 * @param {Game | undefined} game
 * @param {Blob} picture
 * @param {string | undefined} owner
 * @returns {Promise<() => Promise<PhotoReport>>}
 */
async function upload(game, picture, owner) {
  for (const { path, token } of admitted(game)) {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/octet-stream" };
    try {
      /** @type {PhotoReport} */
      const job = await call(pathOf(`${path}/photos`, { owner }), { body: picture, headers });
      return () => call(`${path}/photos/${job.id}`, { headers });
    } catch (error) {
      if (!(error instanceof Problem && error.status === 401)) throw error;
    }
  }
  throw new Error(NO_GAME);
}
