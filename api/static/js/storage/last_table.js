// The last game as it was last seen, to open with no signal. It holds no token.

import { recall, remember } from "./local.js";

/** @typedef {Pick<Game, "state" | "options" | "outlook" | "entries">} Seen */
/** @typedef {Pick<Game, "cards" | "playsByEffect">} Cards */

const ENTRIES_KEPT = 5;

/** @param {string} game @returns {(Seen & Cards) | undefined} */
export function lastTable(game) {
  const [table, cards] = [recall("table", {}), recall("tableCards", {})];
  return table.game === game && cards.game === game ? { ...table.seen, ...cards.seen } : undefined;
}

/** @param {string} game @param {Seen} seen */
export function keepTable(game, { state, options, outlook, entries }) {
  remember("table", { game, seen: { state, options, outlook, entries: entries.slice(-ENTRIES_KEPT) } });
}

/** They are large and seldom change, so they are kept apart. @param {string} game @param {Cards} seen */
export function keepTableCards(game, { cards, playsByEffect }) {
  remember("tableCards", { game, seen: { cards, playsByEffect } });
}
