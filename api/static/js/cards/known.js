// The cards that the referee knows, as the API lists them.

import { call, query } from "../net/http.js";

/**
 * A question about cards or rules. Inside a game it knows that game's described cards.
 * @param {Game | undefined} game
 * @param {string} path
 * @param {Fields} [body]
 */
export function lookUp(game, path, body) {
  return call((game?.path ?? "") + path, { body, headers: game?.headers });
}

/**
 * @param {Game | undefined} game
 * @param {string} [q] with none, every card
 * @returns {Promise<Card[]>}
 */
export async function findCards(game, q) {
  const { cards } = await lookUp(game, `/cards${q ? query({ q }) : ""}`);
  return cards.map((/** @type {Fields} */ { description, ...row }) => ({ ...description, ...row }));
}

/**
 * Several characters' copies of a card are listed once, under one of their ids.
 * @param {Card} card
 * @param {string | null | undefined} id
 */
export function isCard(card, id) {
  const [owner, name] = id?.split("/") ?? [];
  return card.id === id || (card.owners?.includes(owner) && card.id.endsWith(`/${name}`));
}

/**
 * The card that a move names or describes.
 * @param {Card[]} cards
 * @param {Move} move
 * @returns {Fields | undefined}
 */
export function cardOf(cards, { card }) {
  return typeof card === "object" ? card : cards.find((each) => isCard(each, card) || each.title === card);
}

/**
 * How to name a card in this player's move, so that it is their own copy.
 * @param {Card} card
 * @param {Player} holder
 */
export const nameFor = (card, holder) =>
  card.owner !== holder.character && card.owners?.includes(holder.character)
    ? card.title
    : card.id || card.title;
