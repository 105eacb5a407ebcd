// A play by effect stands for a card that the referee does not know. Its riders are what else the card does.

import { teach } from "../play/moves.js";
import { chips } from "../ui/controls.js";

/** @typedef {{offer: Offer, move: Play, riders: Rider[]}} PlayByEffect */

/** @param {Offer} offer */
export const isByEffect = ({ move }) => move.type === "play" && typeof move.card === "object";

/** @param {Playable} game @param {Offer} offer */
export function ridersFor({ outlook }, { move, victim }) {
  const needsVictim = (/** @type {Rider} */ rider) => rider.effects.some(({ who }) => who === "victim");
  return (outlook.riders[move.player ?? ""] ?? []).filter((rider) => victim || !needsVictim(rider));
}

/** @param {PlayByEffect} play @returns {Play} */
export function withRiders({ offer, move, riders }) {
  const card = /** @type {Description} */ (move.card);
  const added = riders
    .flatMap((rider) => rider.effects)
    .map((effect) => (effect.who === "victim" ? { ...effect, who: offer.victim } : effect));
  const cost = riders.flatMap((rider) => rider.spends ?? []);
  const picks = riders.find((rider) => rider.picks)?.picks ?? card.picks;
  const whole = /** @type {Description} */ ({ ...card, picks, effects: [...(card.effects ?? []), ...added] });
  if (!cost.length) return { ...move, card: whole };
  return { ...move, card: { ...whole, power_ups: [{ cost, effects: [] }] }, power_ups: [{ number: 1 }] };
}

/**
 * @param {Rider[]} offered
 * @param {Rider[]} picked
 * @param {(rider: Rider) => unknown} tap
 */
export function riderChips(offered, picked, tap) {
  const count = (/** @type {Rider} */ rider) => picked.filter(({ label }) => label === rider.label).length;
  const choices = offered.map((rider) => ({
    value: rider,
    label: `+ ${rider.label}${count(rider) > 1 ? ` ×${count(rider)}` : ""}`,
  }));
  return offered.length > 0 && chips("What else the card does", choices, (rider) => count(rider) > 0, tap);
}

/**
 * Keep a play by effect as one of its player's cards.
 * @param {Playable} game
 * @param {Play} move
 */
export async function nameCard(game, move) {
  const { describeCard } = await import("../cards/editor.js");
  const { by_effect: _, title: __, ...card } = /** @type {Description} */ (move.card);
  const owner = game.state.players.find(({ id }) => id === move.player)?.character;
  return describeCard({
    game: game.home,
    heading: "Name this card",
    start: { ...card, owner },
    editing: true,
    action: "Keep it",
    use: (named) => teach(game, named),
  });
}
