// Quick taps on − and + are held for a moment, to make one entry.

import { recall, remember } from "../storage/local.js";
import { act } from "../ui/dom.js";
import { named, nameOf, signed } from "../ui/words.js";
import { sendChange } from "./shifts.js";

const QUIET_MS = 1200;
/** The screen or the page is being left. `popstate` comes before the game is closed. */
const LEAVING = ["popstate", "visibilitychange", "pagehide"];

/** @typedef {{player: string, field: MainValue, by: number}} Run Taps in a row on one number. */

/** @type {WeakMap<Game, HeldTaps>} */
const held = new WeakMap();

/** @param {Game} game */
export function heldTaps(game) {
  const taps = held.get(game) ?? new HeldTaps(game);
  held.set(game, taps);
  return taps;
}

export class HeldTaps {
  #game;
  #name;
  /** @type {Run[]} */
  #runs;
  #timer = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#name = `held.${game.known.id}`;
    this.#runs = recall(this.#name, []);
    game.beforeWrite = this.enter;
    if (this.#runs.length) queueMicrotask(this.enter);
  }

  /**
   * Within a run, the opposite tap takes a slip back. A return to a number after another is a new gain or
   * loss, which must not cancel out one that fires a Pain Curse or uses a shield.
   * @param {string} player
   * @param {MainValue} field
   * @param {number} by
   */
  add(player, field, by) {
    const isThis = (/** @type {Run} */ run) => run.player === player && run.field === field;
    if (this.#runs.slice(0, -1).some(isThis)) this.enter();
    const run = this.#runs.find(isThis);
    if (run) run.by += by;
    else this.#runs.push({ player, field, by });
    remember(this.#name, this.#runs);
    this.#game.held = labelOf(this.#game.state, this.shifts);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.enter, QUIET_MS);
    for (const leaving of LEAVING) addEventListener(leaving, this.enter, true);
  }

  /** @returns {PlayerShift[]} */
  get shifts() {
    const runs = this.#runs.filter(({ by }) => by !== 0);
    return [...new Set(runs.map(({ player }) => player))].map((player) => ({
      player,
      by: Object.fromEntries(runs.filter((run) => run.player === player).map(({ field, by }) => [field, by])),
    }));
  }

  enter = () => {
    if (!this.#runs.length) return;
    const [game, shifts] = [this.#game, this.shifts];
    [this.#runs, game.held] = [[], ""];
    clearTimeout(this.#timer);
    for (const leaving of LEAVING) removeEventListener(leaving, this.enter, true);
    act(() => shifts.length && sendChange(game, shifts, labelOf(game.state, shifts)));
    remember(this.#name, null);
  };
}

/** @param {State} state @param {PlayerShift[]} shifts */
function labelOf(state, shifts) {
  const amounts = (/** @type {Amounts} */ by) =>
    Object.entries(by).map(([field, amount]) => `${signed(amount)} ${named(field)}`);
  return shifts.map(({ player, by = {} }) => `${nameOf(state, player)} ${amounts(by).join(" ")}`).join(", ");
}
