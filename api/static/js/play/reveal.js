// Reporting a card that was face down: a Drink, a totem, a rune or a Sea Event.

import { RUNES } from "../cards/vocabulary.js";
import { button, footer, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loaded } from "../ui/later.js";
import { openSheet } from "../ui/sheets.js";
import { isOneOf, matches, named } from "../ui/words.js";

/** @typedef {Api["DrinkMove"] | Api["RevealMove"]} Reveal */
/** @typedef {(card: Reveal["card"], label: string) => unknown} Take */

/** @type {CardType[]} */
const DRINK_DECK = ["drink", "drink_event", "tavern_event"];
const WITH_CHASER = / with a Chaser$/i;
/** @type {Record<string, {noun: string, types: CardType[]}>} */
const KINDS = {
  drink: { noun: "Drink", types: DRINK_DECK },
  chaser: { noun: "Chaser", types: DRINK_DECK },
  totem: { noun: "totem", types: ["totem"] },
  rune: { noun: "rune", types: [] },
  sea_event: { noun: "Sea Event", types: ["sea_event"] },
};

/** @param {string | null} what */
export const kindOf = (what) => KINDS[what ?? ""] ?? KINDS.drink;

/**
 * A tile for each card that it is likely to be, and one that leads to the rest.
 * @param {Playable} game
 * @param {Pick<Offer, "move" | "what" | "slots">} offer
 * @param {Take} take
 * @returns {Child[]}
 */
export function faceUpTiles(game, { move, what, slots }, take) {
  if (what === "rune")
    return RUNES.map((rune) => button([icon(rune), named(rune)], () => take(rune, named(rune)), "tile"));
  const { noun, types } = kindOf(what);
  const offered = slots[0]?.choices.map(({ value }) => value) ?? [];
  const usual = game.cards.filter((card) =>
    offered.length ? offered.includes(card.id) : isOneOf(card.type, types) && card.status !== "incomplete",
  );
  return [
    ...usual.map((card) => tile(card, take)),
    what === "totem" && button("Leave it unnamed", () => take(null, "A totem"), "tile quiet"),
    button(`Another ${noun}`, () => findAnother(game, move.player, what, take), "tile quiet"),
  ];
}

/**
 * The same tiles on a sheet.
 * @param {Playable} game
 * @param {Reveal} move
 * @param {string | null} what
 * @param {Slot[]} [slots] with none, any card of that kind
 * @returns {Promise<Move | undefined>}
 */
export function askCardOfType(game, move, what, slots = []) {
  const player = game.state.players.find(({ id }) => id === move.player);
  return openSheet(`Which ${kindOf(what).noun}${player ? `, ${player.name}` : ""}?`, (done) => () => {
    const tiles = faceUpTiles(game, { move, what, slots }, (card) => done({ ...move, card }));
    return h("div.tiles.face-up", null, tiles);
  });
}

/**
 * Among all that the referee knows, if only by name, or else by describing it.
 * @param {Playable} game
 * @param {string | null | undefined} player
 * @param {string | null} what
 * @param {Take} take
 */
function findAnother(game, player, what, take) {
  const { noun, types } = kindOf(what);
  const known = game.cards.filter((card) => isOneOf(card.type, types));
  const owner = what === "totem" ? game.state.players.find(({ id }) => id === player)?.character : undefined;
  let typed = "";
  return openSheet(`Another ${noun}`, (done) => {
    /** @type {Take} */
    const finish = (card, label) => (done(), take(card, label));
    async function describe() {
      const { describeCard } = await loaded(import("../cards/editor.js"));
      const card = await describeCard({
        game: game.home,
        heading: `A new ${noun}`,
        start: { type: types[0], title: typed, owner },
        types:
          types.length > 1 ? types.filter((type) => type !== "tavern_event" || game.state.tavern) : undefined,
        known: { cards: known, pick: async ({ id, title }) => (finish(id, title), true) },
        action: "Turn it up",
      });
      if (card) await finish(card, card.title || `A ${noun}`);
    }
    const listed = (/** @type {Card} */ card) =>
      typed ? matches(typed, card.title) : card.status === "incomplete";
    return () => [
      searchField(`Find a ${noun}`, typed, (text) => (typed = text)),
      h(
        "div.tiles.face-up",
        null,
        known.filter(listed).map((card) => tile(card, finish)),
      ),
      footer(button("Describe it", describe, "primary")),
    ];
  });
}

/** @param {Card} card @param {Take} take */
function tile({ id, title, type }, take) {
  const name = title.replace(WITH_CHASER, "").replace(/ Totem$/, "");
  const words = [h("b", null, name), WITH_CHASER.test(title) && h("em", null, " with a Chaser")];
  return button(words, () => take(id, title), `tile ${type}`, { key: id });
}
