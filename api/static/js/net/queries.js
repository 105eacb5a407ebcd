// Questions about cards and rules. Inside a game they know that game's described cards.

import { call, pathOf } from "./http.js";

/** @import { GameGets, GamePosts, Gets, Posts } from "./routes.js" */

/**
 * @template {keyof Gets & keyof GameGets} Route
 * @param {Game | undefined} game
 * @param {Route} route
 * @param {Gets[Route]["parameters"]} parameters
 * @returns {Promise<Gets[Route]["answer"]>}
 */
export function lookUp(game, route, parameters) {
  return call((game?.path ?? "") + pathOf(route, parameters), { headers: game?.headers });
}

/**
 * @template {keyof Posts & keyof GamePosts} Route
 * @param {Game | undefined} game
 * @param {Route} route
 * @param {Posts[Route]["body"]} body
 * @returns {Promise<Posts[Route]["answer"]>}
 */
export function postQuery(game, route, body) {
  return call((game?.path ?? "") + route, { body, headers: game?.headers });
}

/**
 * @param {Game | undefined} game
 * @param {string} [q] with none, every card
 * @returns {Promise<Card[]>}
 */
export async function findCards(game, q) {
  const { cards } = await lookUp(game, "/cards", { q });
  return cards.map(({ description, ...row }) => ({ ...description, ...row }));
}
