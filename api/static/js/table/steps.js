// The moves that need no card from the hand: turning up, choosing, passing, and moving on.

import { send } from "../play/moves.js";
import { faceUpTiles, kindOf } from "../play/reveal.js";
import { button } from "../ui/controls.js";
import { isOneOf, listed, nameOf } from "../ui/words.js";
import { section, tile } from "./tiles.js";

/** @import { Entering } from "./entering.js" */

/** @param {Offer} offer */
export const turnsUp = ({ move, slots }) => isOneOf(move.type, ["drink", "reveal"]) && slots.length > 0;

/** @param {Offer["move"]} a @param {Offer["move"]} b */
const isSameStep = (a, b) => a.type === b.type && a.player === b.player;

/**
 * A picker for each kind of card that can be turned up. Where several players could, it then asks whose.
 * @param {Entering} entering
 * @param {Offer[]} offers
 */
export function pickers(entering, offers) {
  const { game } = entering;
  const due = offers.filter(turnsUp);
  return [...new Set(due.map(({ what }) => what))].map((what) => {
    const [first, ...others] = due.filter((offer) => offer.what === what);
    const alike = first.move.type === "reveal" && !game.lagging ? [first] : [first, ...others];
    const turnUp = (/** @type {Api["RevealMove"]["card"]} */ card, /** @type {string} */ label) =>
      entering.begin(
        alike.map(
          (each) => /** @type {Offer} */ ({ ...each, label, move: { ...each.move, card }, slots: [] }),
        ),
      );
    const whose = alike.length > 1 ? "" : `, ${nameOf(game.state, first.move.player ?? "")}`;
    const emptyPile = offers.filter(
      (offer) => !turnsUp(offer) && alike.some(({ move }) => isSameStep(move, offer.move)),
    );
    return section(
      `Which ${kindOf(what).noun}${whose}?`,
      [
        ...faceUpTiles(game, first, turnUp),
        emptyPile.length > 0 && button(emptyPile[0].label, () => entering.begin(emptyPile), "tile quiet"),
      ],
      `face-up ${what}`,
    );
  });
}

/**
 * @param {Entering} entering
 * @param {Offer[]} offers the same step, for whoever may take it
 * @param {string} [style]
 */
export function stepTile(entering, offers, style = "quiet") {
  const [{ move, label }] = offers;
  const { state } = entering.game;
  const outcome = move.type === "choose" && state.waiting?.what === "outcome";
  const whose = offers.length === 1 && move.player && move.type !== "drink" && nameOf(state, move.player);
  return tile(outcome ? "Enter the outcome" : label, whose, () => entering.begin(offers), `step ${style}`, {
    key: `${move.type} ${label}`,
  });
}

/**
 * Their last chance stays open until the next move, and this tile is for a table that has no next move.
 * @param {Playable} game
 */
export function goingOut(game) {
  const { outlook, state, options } = game;
  const names = Object.keys(outlook.going_out).map((id) => nameOf(state, id));
  const text = `${listed(names)} ${names.length > 1 ? "are" : "is"} out`;
  return (
    names.length > 0 &&
    options.some(({ move }) => move.type === "settle") &&
    tile(text, "Nobody responds", () => send(game, { type: "settle" }, text), "step primary", { key: "out" })
  );
}
