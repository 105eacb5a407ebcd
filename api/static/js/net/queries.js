// Questions about cards and rules. They know the game's described cards, or outside a game the party's.

import { call, pathOf, post } from "./http.js";
import { currentParty } from "./party.js";

/** @import { GameGets, GamePosts, Gets, Posts } from "./routes.js" */

/**
 * @template {keyof Gets & keyof GameGets} Route
 * @param {Game | undefined} game
 * @param {Route} route
 * @param {Gets[Route]["parameters"]} parameters
 * @returns {Promise<Gets[Route]["answer"]>}
 */
export function lookUp(game, route, parameters) {
  return ask(game, pathOf(route, parameters));
}

/**
 * @template {keyof Posts & keyof GamePosts} Route
 * @param {Game | undefined} game
 * @param {Route} route
 * @param {Posts[Route]["body"]} body
 * @returns {Promise<Posts[Route]["answer"]>}
 */
export function postQuery(game, route, body) {
  return ask(game, route, body);
}

/** @param {Game | undefined} game @param {string} path @param {unknown} [body] */
function ask(game, path, body) {
  const party = !game && currentParty();
  if (party) return party.call(path.replace(/^\/cards/, "/catalogue"), { body });
  return call((game?.path ?? "") + path, { body, headers: game?.headers });
}

/**
 * @param {Game | undefined} game
 * @param {string} [q] with none, every card
 * @param {string} [character] only those that come with them
 * @returns {Promise<Card[]>}
 */
export async function findCards(game, q, character) {
  const { cards } = await lookUp(game, "/cards", { q, character });
  return cards.map(cardFrom);
}

/** @param {Api["CardRow"]} row @returns {Card} */
export const cardFrom = ({ description, ...row }) => /** @type {Card} */ ({ ...description, ...row });

/** @param {Description[]} cards */
export const checkCards = (cards) => post("/packs/check", { text: JSON.stringify(cards) });
