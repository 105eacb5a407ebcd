// "My cards" as the browser stores them.

import { plain } from "../ui/words.js";
import { recall, remember } from "./local.js";

/**
 * A game's other wording of a saved card. It is kept apart for as long as the game might undo it.
 * @typedef {{game: string, seq: number, at: number, card: Description}} Redescribed
 */

/** @param {Description} card */
export const placeOf = (card) =>
  card.title ? plain(`${card.owner ?? ""} ${card.title}`) : JSON.stringify(card);

/**
 * A card of the same owner and title is replaced where it stands, as later ones may be `like` it.
 * @param {Description[]} cards
 */
export const latestOf = (cards) => [...new Map(cards.map((card) => [placeOf(card), card])).values()];

/** @returns {Description[]} */
export const savedCards = () => latestOf(recall("cards", []));

/** @param {Description[]} cards */
export const replaceSavedCards = (cards) => remember("cards", cards);

/** @returns {Redescribed[]} */
export const redescribed = () => recall("redescribed", []);

/** @param {Redescribed[]} all */
export const replaceRedescribed = (all) => remember("redescribed", all);

/** @returns {string[]} The places of cards that were removed, which a rematch must not bring back. */
export const removedPlaces = () => recall("removedCards", []);

/** @param {Description[]} cards */
export const noteRemoved = (cards) =>
  remember("removedCards", [...new Set([...removedPlaces(), ...cards.map(placeOf)])]);

/** @returns {string | null} The party that the cards, as they now are, were offered to. */
export const offeredTo = () => recall("offeredTo", null);

/** @param {string | null} party */
export const noteOffered = (party) => remember("offeredTo", party);

/**
 * "Unnamed totem 1" stands for a different card in each game.
 * @param {string} [title]
 */
export const isNameless = (title = "") => /^unnamed totem/i.test(title);

/**
 * A new card is saved at once, and stays whatever is undone, as it does in the game.
 * @param {string} game
 * @param {number} seq the entry that described them
 * @param {Description[]} cards
 */
export function saveFromGame(game, seq, cards) {
  const saved = new Set(savedCards().map(placeOf));
  const named = cards.filter((card) => !isNameless(card.title));
  const again = named.filter((card) => saved.has(placeOf(card)));
  replaceSavedCards([...savedCards(), ...named.filter((card) => !again.includes(card))]);
  replaceRedescribed([...redescribed(), ...again.map((card) => ({ game, seq, at: Date.now(), card }))]);
  noteOffered(null);
}
