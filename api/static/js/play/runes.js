// Whether to buy power-ups, and the runes that pay for them.

import { cardOf } from "../cards/identity.js";
import { labelOf, RUNES } from "../cards/vocabulary.js";
import { button, footer, hint, row, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";
import { isOneOf, named } from "../ui/words.js";

/**
 * @param {Playable} game
 * @param {Play} move
 * @param {number} number
 */
function costOf(game, move, number) {
  return cardOf(game.cards, move)?.power_ups?.[number - 1]?.cost ?? [];
}

/**
 * A card that was just described has no options yet, so nothing else would offer its power-ups.
 * @param {Play} move
 * @param {Description} card
 * @returns {Promise<Play | undefined>}
 */
export async function withPowerUps(move, { power_ups: powerUps = [] }) {
  if (!powerUps.length || move.power_ups?.length) return move;
  /** @type {number[]} */
  let picked = [];
  /** @type {number[] | undefined} */
  const numbers = await openSheet("Pay for a power-up?", (done) => {
    const several = powerUps.length > 1;
    const choice = (/** @type {PowerUp} */ { cost, effects }, /** @type {number} */ at) =>
      row(
        cost ? `Pay ${cost.map(named).join(" + ") || "nothing"}` : "Pay its runes",
        (effects ?? []).map(labelOf).join(" · "),
        () => (several ? (picked = toggled(picked, at + 1)) : done([1])),
        "chip",
        several ? { "aria-pressed": picked.includes(at + 1) } : {},
      );
    return () => [
      powerUps.map(choice),
      footer(button(picked.length ? "Pay for those" : "No power-up", () => done(picked), "primary")),
    ];
  });
  return numbers && { ...move, power_ups: numbers.map((number) => ({ number })) };
}

/** @param {State} state @param {Play} move */
const payerOf = (state, move) =>
  /** @type {Player} */ (state.players.find((player) => player.id === move.player));

/**
 * An option shows one way to pay, but "any rune" may leave others. A card that stands in for a rune is never
 * taken for granted.
 * @param {Playable} game
 * @param {Play} move
 * @param {State} state
 */
export function hasChoiceOfRunes(game, move, state) {
  const bought = move.power_ups ?? [];
  if (bought.some(({ pay }) => pay?.some((name) => !isOneOf(name, RUNES)))) return true;
  if (!bought.some(({ number }) => costOf(game, move, number).includes("any"))) return false;
  const { runes } = payerOf(state, move);
  return new Set(runes).size > 1 && runes.length > bought.flatMap(({ pay }) => pay ?? []).length;
}

/**
 * @param {Playable} game
 * @param {Play} move
 * @param {State} state
 * @returns {Promise<Move | undefined>}
 */
export function askPayment(game, move, state) {
  const payer = payerOf(state, move);
  const standIns = game.cards.filter((card) => card.when === "as_rune" && card.owner === payer.character);
  /** @type {{name: string, pays?: number}[]} */
  const purse = [...[...payer.runes].sort(), ...standIns.map((card) => card.title)].map((name) => ({ name }));
  const numbers = (move.power_ups ?? []).map(({ number, pay }) => {
    for (const name of pay ?? [])
      Object.assign(purse.find((item) => item.name === name && !item.pays) ?? {}, { pays: number });
    return number;
  });
  const powerUp = (/** @type {number} */ number) => [
    hint(`Power-up ${number} costs ${costOf(game, move, number).map(named).join(" + ")}.`),
    h(
      "div.grid.three",
      { role: "group", "aria-label": `Pay for power-up ${number}` },
      purse.map((item) =>
        button(
          [icon(item.name), isOneOf(item.name, RUNES) ? named(item.name) : item.name],
          () => (item.pays = item.pays === number ? undefined : number),
          isOneOf(item.name, RUNES) ? "chip tile" : "chip tile rest",
          { "aria-pressed": item.pays === number, "data-repeats": true },
        ),
      ),
    ),
  ];
  /** @returns {Api["Purchase"][]} */
  const paid = () =>
    numbers.map((number) => ({
      number,
      pay: purse.filter((item) => item.pays === number).map((item) => item.name),
    }));
  return openSheet("Which runes pay?", (done) => () => [
    numbers.map(powerUp),
    footer(button("Pay", () => done({ ...move, power_ups: paid() }), "primary")),
  ]);
}
