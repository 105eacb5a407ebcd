import { call, query } from "./http.js";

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
