// The taps that the server has not answered. Each has a name of its own, so that two tabs cannot overwrite
// each other's.

import { namesFrom, recall, remember } from "./local.js";

const MOST_OWN = 200;

/** @param {string} game @returns {Tap[]} the oldest first */
export function storedTaps(game) {
  const taps = namesFrom(`tap.${game}.`).flatMap((name) => recall(name, []));
  return taps.sort((a, b) => a.place - b.place);
}

/** @param {string} game @param {Tap} tap */
export const storeTap = (game, tap) => remember(`tap.${game}.${tap.key}`, tap);

/** @param {string} game @param {Tap} tap */
export const forgetTap = (game, tap) => remember(`tap.${game}.${tap.key}`, null);

/** Release 1.0 kept one tap for each game. @param {string} game */
export function adoptUnsent(game) {
  const unsent = recall(`unsent.${game}`, null);
  if (unsent) storeTap(game, { ...unsent, place: 0, sent: true });
  remember(`unsent.${game}`, null);
}

/** @param {string} game @returns {number[]} the latest entries that this phone made */
export const ownEntries = (game) => recall(`own.${game}`, []);

/** @param {string} game @param {number[]} entries */
export const replaceOwnEntries = (game, entries) => remember(`own.${game}`, entries.slice(-MOST_OWN));
