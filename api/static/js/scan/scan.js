// The photos of one deck and the cards found in them. Reading goes on while the sheet is closed.

import { Problem } from "../net/http.js";
import { readPhoto } from "../net/photos.js";
import { lookUp } from "../net/queries.js";
import { unfinished } from "../storage/local.js";
import { redraw } from "../ui/dom.js";
import { Found } from "./found.js";

/** @typedef {{number: number, file: File, share?: number, error?: string, mayRetry?: boolean}} Photo */

/** One photo at a time, of whichever deck: the server reads no faster for more. */
let queue = Promise.resolve();

export class Scan {
  /** @type {Found[]} */
  found = [];
  /** @type {Photo[]} */
  #photos = [];
  #taken = 0;

  /** @param {string | undefined} owner none for Drinks and other cards that are nobody's own */
  constructor(owner) {
    this.owner = owner;
  }

  /** Those that are waiting, being read, or failed. */
  get photos() {
    return this.#photos;
  }

  get ready() {
    return this.found.filter((found) => !found.leftOut && !found.needsALook);
  }

  get doubtful() {
    return this.found.filter((found) => !found.leftOut && found.needsALook);
  }

  /** @param {Game | undefined} game @param {File} file */
  add(game, file) {
    const before = this.#photos.find((photo) => photo.file === file);
    const photo = { number: before?.number ?? ++this.#taken, file };
    this.#photos = [...this.#photos.filter((each) => each !== before), photo];
    return (queue = queue.then(() => this.#read(game, photo)));
  }

  /** @param {Photo} photo */
  drop(photo) {
    this.#photos = this.#photos.filter((each) => each !== photo);
  }

  /** @param {Game | undefined} game @param {Photo} photo */
  async #read(game, photo) {
    const onProgress = (/** @type {number} */ share) => ((photo.share = share), redraw());
    try {
      if (!this.#photos.includes(photo)) return;
      onProgress(0);
      const seen = await readPhoto(game, photo.file, this.owner, onProgress);
      const cards = await Promise.all(
        seen.map(async (card) => Found.from(card, this.owner, await knownAs(game, card))),
      );
      if (this.#photos.includes(photo)) cards.forEach((card) => this.#keep(card, cards));
      this.drop(photo);
    } catch (error) {
      photo.mayRetry = error instanceof Problem && (error.passing || error.status === 429);
      photo.error = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {Found} card @param {Found[]} beside those in its photo, which the reader has told apart */
  #keep(card, beside) {
    const at = this.found.findIndex((each) =>
      beside.includes(each) ? each.hasTitleOf(card) : each.isSameCard(card),
    );
    if (at < 0) this.found.push(card);
    else this.found[at] = this.found[at].leftOut ? card : this.found[at].mergedWith(card);
  }
}

/**
 * Outside a game, a card that only the reader's game knew is not known.
 * @param {Game | undefined} game
 * @param {Photographed} card
 */
async function knownAs(game, { known }) {
  try {
    return known ? await lookUp(game, "/cards/{card}", { card: known.id }) : undefined;
  } catch (error) {
    if (!(error instanceof Problem && error.status === 404)) throw error;
  }
}

const scans = unfinished("scans", (stored) =>
  Object.assign(new Scan(stored.owner), { found: stored.found.map(Found.of) }),
);

/** @param {string | undefined} owner */
export const unfinishedScan = (owner) => scans.get(owner ?? "");

/** @param {string | undefined} owner */
export function scanOf(owner) {
  const scan = unfinishedScan(owner) ?? new Scan(owner);
  scan.found = scan.found.filter((found) => !found.leftOut);
  scans.delete(owner ?? ""); // The latest are the ones stored.
  scans.set(owner ?? "", scan);
  return scan;
}
