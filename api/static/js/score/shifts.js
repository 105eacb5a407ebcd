// Gains and losses, which unlike new values still mean the same after another phone's.

import { NAMELESS_TOTEM } from "../cards/vocabulary.js";
import { send } from "../play/moves.js";

const AMOUNTS = /** @type {const} */ (["fortitude", "alcohol", "gold", "maledictions", "hand", "drink_me"]);
/** @type {TokenKind[]} */
const TOKEN_KINDS = ["debuffs", "runes", "totems", "in_play"];

/**
 * @param {Game} game
 * @param {PlayerShift[]} changes
 * @param {string} label
 * @param {number} [pot] what the pot gains
 */
export const sendChange = (game, changes, label, pot) =>
  send(game, /** @type {Move} */ ({ type: "change", changes, pot }), label);

/**
 * The shifts in a move, whichever way it gives them.
 * @param {Move | undefined} move
 * @returns {PlayerShift[]}
 */
export function shiftsIn(move) {
  if (move?.type !== "change" && move?.type !== "adjust") return [];
  const { player, by, gains, loses, changes } = /** @type {Fields} */ (move);
  return [...(player ? [{ player, by, gains, loses }] : []), ...(changes ?? [])];
}

/**
 * What the referee sets off, such as a Pain Curse, is not foreseen.
 * @param {Player} player
 * @param {Shift} shift
 * @returns {Player}
 */
export function shifted(player, { by = {}, gains = {}, loses = {} }) {
  /** @type {Fields} */
  const after = { ...player };
  for (const field of AMOUNTS) after[field] = Math.max(0, player[field] + (by[field] ?? 0));
  after.fortitude = Math.min(after.fortitude, Math.max(player.max_fortitude, player.fortitude));
  for (const kind of TOKEN_KINDS) {
    const gained = (gains[kind] ?? []).map((token) => token ?? NAMELESS_TOTEM);
    after[kind] = [...without(player[kind], loses[kind] ?? []), ...gained];
  }
  return /** @type {Player} */ (after);
}

/**
 * What leads from a player to these values. Whatever is no gain or loss is under `set`.
 * @param {Player} player
 * @param {Values} values
 * @returns {Shift & {set?: Values}}
 */
export function shiftTo(player, values) {
  /** @type {Fields[]} */
  const [by, gains, loses, set] = [{}, {}, {}, { ...values }];
  for (const field of AMOUNTS) {
    const amount = (values[field] ?? player[field]) - player[field];
    if (amount) by[field] = amount;
    delete set[field];
  }
  for (const kind of TOKEN_KINDS) {
    const held = values[kind] ?? player[kind];
    const [gained, lost] = [without(held, player[kind]), without(player[kind], held)];
    if (gained.length) gains[kind] = gained.map((token) => (token === NAMELESS_TOTEM ? null : token));
    if (lost.length) loses[kind] = lost;
    delete set[kind];
  }
  const parts = Object.entries({ by, gains, loses, set });
  return Object.fromEntries(parts.filter(([, part]) => Object.keys(part).length));
}

/**
 * One copy goes for each that is taken.
 * @param {string[]} tokens
 * @param {(string | null)[]} taken
 */
export function without(tokens, taken) {
  const left = [...tokens];
  for (const token of taken) {
    const at = left.findIndex((each) => each === token);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
