// How much of a deck is known.

import { HAND_TYPES } from "../cards/vocabulary.js";
import { findCards } from "../net/queries.js";
import { h } from "../ui/dom.js";
import { counted, isOneOf, plain } from "../ui/words.js";

/** @typedef {{character: Character, known: number, totems: number}} Deck */

/**
 * A card whose copies nobody has counted counts once.
 * @param {Pick<Destination, "game" | "taught">} destination
 * @param {Character} character
 * @returns {Promise<Deck>}
 */
export async function deckOf({ game, taught }, character) {
  const listed = await findCards(game, undefined, character.id);
  const playable = listed.filter((card) => card.missing.every((path) => path.startsWith("power_ups")));
  const own = [...playable, ...(taught?.() ?? [])].filter((card) => card.owner === character.id);
  const cards = [...new Map(own.map((card) => [plain(String(card.title)), card])).values()];
  const count = (/** @type {CardType[]} */ types) =>
    cards.filter((card) => isOneOf(card.type, types)).reduce((sum, card) => sum + (card.copies ?? 1), 0);
  const known = character.whole_deck ? sizeOf(character) : Math.min(sizeOf(character), count(HAND_TYPES));
  return { character, known, totems: count(["totem"]) };
}

/** @param {Character} character */
const sizeOf = (character) => character.deck_size ?? 0;

/** @param {Deck} deck */
export function knownOf({ character, known, totems }) {
  const size = sizeOf(character);
  return h(
    "span.known",
    null,
    h("span.share", { vars: { share: `${(100 * known) / size}%` } }),
    `${known} of ${size} cards known`,
    totems > 0 && `, and ${counted(totems, "totem")}`,
  );
}
