// Having a photo of cards read. The server keeps no picture, so each card's is cut from the phone's own copy.

import { knownGames } from "../storage/known_games.js";
import { cutOut, scaledDown } from "../ui/pictures.js";
import { call, finished, get, pathOf, pause, Problem } from "./http.js";

const TRIES = 4;
const RETRY_MS = 1000;
const NO_READER = "This referee has no photo reader installed.";
const NO_GAME = "The referee reads photos only for a phone that is in a game. Start or join one first.";

/**
 * Why no photo can be read, if none can.
 * @param {Game | undefined} game
 */
export async function whyNoPhotos(game) {
  const health = await get("/health").catch(() => undefined);
  return health?.camera === false ? NO_READER : admitted(game).length ? "" : NO_GAME;
}

/**
 * An upload needs a game's token. Outside a game, any of this phone's will do.
 * @param {Game | undefined} game
 */
const admitted = (game) => (game ? [game.known] : knownGames()).filter(({ role }) => role !== "watcher");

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
  for (const { id, token } of admitted(game)) {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/octet-stream" };
    try {
      /** @type {PhotoReport} */
      const job = await call(pathOf("/games/{id}/photos", { id, owner }), { body: picture, headers });
      return () => call(`/games/${id}/photos/${job.id}`, { headers });
    } catch (error) {
      if (!(error instanceof Problem && error.status === 401)) throw error;
    }
  }
  throw new Error(NO_GAME);
}
