// A phone that is out of touch cannot know what is legal, so it offers everything. The referee judges it later.

import { nameFor } from "../cards/identity.js";
import { heldBy } from "../cards/list.js";
import { playerChoices, valueAt } from "../ui/words.js";

/** @typedef {Pick<Card, "when" | "picks" | "effects" | "modes">} Use */

/** In the card vocabulary, `who` is "target" for these unless it is given. */
const AIMED = ["pass_drink", "split_drink", "redirect", "eject"];
const BARE = {
  slots: [],
  card: null,
  preview: null,
  title: null,
  brief: null,
  how: null,
  what: null,
  victim: null,
  waits: 0,
};
const ONE = { prompt: "", choices: [], many: false, least: 1, most: 1, repeats: false };

/** @param {Game} game @returns {Offer[]} */
export function uncheckedOffers(game) {
  return [
    step("Everyone passes", { type: "pass", all: true }),
    ...game.seats.flatMap((seat) => [
      ...stepsOf(game, seat),
      ...turningUp(game, seat),
      ...cardsOf(game, seat).flatMap((card) => playsOf(game, seat, card)),
      ...playsByEffect(game, seat),
    ]),
  ];
}

/** @param {string} label @param {Offer["move"]} move @param {Slot[]} slots @returns {Offer} */
const step = (label, move, ...slots) => ({ ...BARE, kind: "turn", label, move, slots });

/** @param {Game} game @param {Player} seat @param {boolean | null} [themselvesToo] */
const othersThan = ({ state }, seat, themselvesToo) =>
  playerChoices(state.players.filter(({ id, out }) => !out && (themselvesToo || id !== seat.id)));

/** @param {Game} game @param {Player} seat */
function stepsOf(game, seat) {
  const [{ settings }, player] = [game.state, seat.id];
  const pile = { ...ONE, field: "target", prompt: "For whom?", choices: othersThan(game, seat) };
  return [
    step("No Drink: sober up", { type: "drink", player }),
    ...(settings.track_drink_piles ? [step("Order a Drink", { type: "order", player }, pile)] : []),
    ...(settings.assume_passes ? [] : [step("Pass", { type: "pass", player })]),
  ];
}

/** @param {Game} game @param {Player} seat @returns {Offer[]} */
function turningUp({ outlook }, { id: player }) {
  const effects = (valueAt(outlook.riders, player) ?? []).flatMap((rider) => rider.effects);
  const pieces = effects.flatMap((effect) => (effect.do === "reveal" && String(effect.what)) || []);
  return ["drink", ...pieces].map((what) => ({
    ...step(
      "Turn up a card",
      { type: what === "drink" ? what : "reveal", player },
      { ...ONE, field: "card" },
    ),
    what,
  }));
}

/** @param {Game} game @param {Player} seat */
const cardsOf = (game, seat) =>
  heldBy(game.cards, { ...seat, maledictions: Number(mayHoldMaledictions(game, seat)) });

/**
 * The card as it is, and with each of its power-ups.
 * @param {Game} game
 * @param {Player} seat
 * @param {Card} card
 * @returns {Offer[]}
 */
function playsOf(game, seat, card) {
  const { id, title, brief, power_ups: powerUps = [] } = card;
  /** @type {Play} */
  const move = { type: "play", player: seat.id, card: nameFor(card, seat) };
  const plain = { ...play(game, seat, title, move, card), card: id, brief };
  const powered = powerUps.map(({ effects, picks, instead }, at) => {
    const all = [...((!instead && card.effects) || []), ...(effects ?? [])];
    const use = { ...card, picks: picks ?? card.picks, effects: all };
    const how = `+ power-up ${at + 1}`;
    const bought = { ...move, power_ups: [{ number: at + 1 }] };
    return { ...play(game, seat, `${title} ${how}`, bought, use), card: id, title, brief, how };
  });
  return [plain, ...powered];
}

/** @param {Game} game @param {Player} seat @returns {Offer[]} */
export function playsByEffect(game, seat) {
  const unknownCards = Object.hasOwn(game.outlook.riders, seat.id);
  return game.playsByEffect
    .filter(({ needs }) => (needs === "malediction" ? mayHoldMaledictions(game, seat) : unknownCards))
    .map(({ label, card, victim = null }) => ({
      ...play(game, seat, label, { type: "play", player: seat.id, card }, card),
      victim,
    }));
}

/** @param {Game} game @param {Player} seat */
function mayHoldMaledictions({ outlook }, seat) {
  const riders = Object.values(outlook.riders).flat();
  return (
    seat.maledictions > 0 || riders.some(({ effects }) => effects.some((each) => each.do === "malediction"))
  );
}

/**
 * @param {Game} game
 * @param {Player} seat
 * @param {string} label
 * @param {Play} move
 * @param {Use} use
 * @returns {Offer}
 */
function play(game, seat, label, move, { when, picks, effects, modes = [] }) {
  const aimed = namesATarget(effects);
  // The moment says whom these fall on.
  const asks =
    !when?.startsWith("others_") &&
    when !== "attached" &&
    (aimed || modes.some((mode) => namesATarget(mode.effects)));
  const choices = othersThan(game, seat, picks?.anyone);
  const [least, most] = [Number(aimed), Math.min(picks?.up_to ?? 1, choices.length)];
  const slot = { ...ONE, field: "targets", prompt: "On whom?", choices, many: true, least, most };
  return { ...step(label, move), kind: "card", title: label, slots: asks ? [slot] : [] };
}

/** @param {Use["effects"]} effects */
const namesATarget = (effects) =>
  (effects ?? []).some(
    (effect) => Object.values(effect).includes("target") || (!effect.who && AIMED.includes(effect.do)),
  );
