// Writing to the log. A tap is never refused because another is under way.

import { pathOf } from "../net/http.js";
import { holdControl } from "../ui/double_taps.js";

/** @import { GamePosts } from "../net/routes.js" */

/**
 * Gives the answer, or undefined if nothing was written.
 * @template {keyof GamePosts} Route
 * @param {Pick<Playable, "enter">} game
 * @param {Route} route
 * @param {GamePosts[Route]["body"]} body
 * @param {string} label
 * @param {GamePosts[Route]["parameters"]} [parameters]
 * @returns {Promise<GamePosts[Route]["answer"] | undefined>}
 */
export function write(game, route, body, label, parameters) {
  // A sheet stays open until its write is answered. The table's buttons go on taking taps.
  return holdControl(game.enter({ path: pathOf(route, parameters), body, label }), "dialog button");
}
