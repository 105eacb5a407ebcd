// The cards that this phone has seen described. They come along to every game that it starts.

import { plain } from "../ui/words.js";
import { recall, remember } from "./local.js";

/** @returns {Description[]} */
export const savedCards = () => recall("cards", []);

/** @param {Description} card */
const place = (card) => (card.title ? plain(`${card.owner ?? ""} ${card.title}`) : JSON.stringify(card));

/**
 * "Unnamed totem 1" stands for a different card in each game.
 * @param {string} [title]
 */
export const isNameless = (title = "") => /^unnamed totem/i.test(title);

/**
 * A card of the same owner and title is replaced where it stands, as later ones may be `like` it.
 * @param {Description[]} cards
 */
export function saveCards(cards) {
  const all = [...savedCards(), ...cards.filter((card) => !isNameless(card.title))];
  remember("cards", [...new Map(all.map((card) => [place(card), card])).values()]);
}

/** @param {Description[]} cards */
export const replaceSavedCards = (cards) => remember("cards", cards);
