// A play by effect stands for a card that the referee does not know. Its riders are what else the card does.

import { teach } from "../play/moves.js";
import { chips } from "../ui/controls.js";
import { loaded } from "../ui/later.js";
import { valueAt } from "../ui/words.js";

/** @typedef {{offer: Offer, move: Play, riders: Rider[]}} PlayByEffect */

const MOST_TIMES = 3;

/** @param {Offer} offer */
export const isByEffect = ({ move }) => move.type === "play" && typeof move.card === "object";

/** @param {Playable} game @param {string} player */
export const mayTakeAnAction = ({ outlook }, player) =>
  outlook.plays.some(
    ({ move }) => move.player === player && /** @type {Fields} */ (move).card.type === "action",
  );

/** @param {Playable} game @param {Offer} offer */
export function ridersFor({ outlook }, { move, victim }) {
  const own = /** @type {Description} */ (/** @type {Play} */ (move).card).effects ?? [];
  const fits = (/** @type {Rider} */ { effects, general }) =>
    effects.every(
      ({ who, do: does }) =>
        (victim || who !== "victim") &&
        !(general && own.some((each) => each.do === does && each.who === (who === "victim" ? victim : who))),
    );
  return (valueAt(outlook.riders, move.player ?? "") ?? []).filter(fits);
}

/**
 * Each tap on a rider with a number adds 1, up to three. One more tap takes it off.
 * @param {Rider[]} riders
 * @param {Rider} rider
 */
export function tapped(riders, rider) {
  const others = riders.filter((each) => each !== rider);
  const most = rider.general && !rider.picks ? MOST_TIMES : 1;
  return riders.length - others.length < most ? [...riders, rider] : others;
}

/**
 * A Power Jinx takes 1 off each number, so two taps must make one 2.
 * @param {Rider[]} riders
 */
function effectsOf(riders) {
  return riders.flatMap((rider, at) => {
    if (!rider.general) return rider.effects;
    const times = riders.indexOf(rider) === at ? riders.filter((each) => each === rider).length : 0;
    return (times ? rider.effects : []).map((effect) => {
      const field = "by" in effect ? "by" : "amount";
      return { ...effect, [field]: Number(effect[field]) * times };
    });
  });
}

/** @param {PlayByEffect} play @returns {Play} */
export function withRiders({ offer, move, riders }) {
  const card = /** @type {Description} */ (move.card);
  const added = effectsOf(riders).map((effect) =>
    effect.who === "victim" ? { ...effect, who: offer.victim } : effect,
  );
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
  const { describeCard } = await loaded(import("../cards/editor.js"));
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
