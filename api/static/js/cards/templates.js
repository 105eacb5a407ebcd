// Where a description by hand starts: one of the commonest cards, or a known card that it works like.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pickOne } from "../ui/sheets.js";
import { choicesOf } from "../ui/words.js";
import { pickKnownCard } from "./search.js";
import { OTHER_TYPES, TEMPLATES } from "./vocabulary.js";

/** @type {(keyof Card & keyof Description)[]} */
const COPIED = [
  "type",
  "when",
  "effects",
  "modes",
  "picks",
  "power_ups",
  "cannot_be",
  "alcohol",
  "fortitude",
  "chaser",
  "totem",
  "needs",
  "level",
];

/**
 * @param {Game | undefined} game
 * @param {boolean} anyType also cards that are not played from a hand
 * @param {(card: Description) => void} start
 */
export function templates(game, anyType, start) {
  async function worksLike() {
    const known = await pickKnownCard("Works like…", game);
    if (!known) return;
    const copied = COPIED.filter((field) => known[field] != null).map((field) => [field, known[field]]);
    start({ like: known.id, ...Object.fromEntries(copied) });
  }
  async function notFromTheHand() {
    const type = await pickOne("Which kind?", choicesOf(OTHER_TYPES));
    if (type) start(blankCard(type));
  }
  return [
    h(
      "div.grid.three.templates",
      null,
      Object.entries(TEMPLATES).map(([label, card]) => button(label, () => start(structuredClone(card)))),
    ),
    h(
      "div.grid",
      null,
      button("Works like…", worksLike),
      button("We enter the outcome", () => start({ type: "action", effects: [{ do: "manual" }] })),
      button("Start from nothing", () => start(blankCard("action"))),
      anyType && button("Drink, totem, Prize or Event", notFromTheHand),
    ),
  ];
}

/** @param {CardType} type @returns {Description} */
export const blankCard = (type) => ({
  type,
  effects: [],
  ...(type === "drink" && { alcohol: 1, fortitude: 0, chaser: false }),
});
