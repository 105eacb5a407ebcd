// Writing to the log: one write at a time, and never on a position that its player has not seen.

import { pathOf, Problem } from "../net/http.js";
import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { openSheet } from "../ui/sheets.js";
import { capitalised } from "../ui/words.js";

/** @import { GamePosts } from "../net/routes.js" */

/** @type {Partial<Record<Entry["kind"], string>>} These entries carry the label of another. */
const TAKEN_BACK = { undo: "Undid ", redo: "Redid " };

/**
 * Gives the answer, or undefined if nothing was written.
 * @template {keyof GamePosts} Route
 * @param {Game} game
 * @param {Route} route
 * @param {GamePosts[Route]["body"]} body
 * @param {string} label
 * @param {GamePosts[Route]["parameters"]} [parameters]
 * @returns {Promise<GamePosts[Route]["answer"] | undefined>}
 */
export function write(game, route, body, label, parameters) {
  return writeAfresh(game, { path: pathOf(route, parameters), body, label });
}

/** @param {Game} game @param {Pick<Write, "path" | "body" | "label">} request */
async function writeAfresh(game, { path, body, label }) {
  if (game.sending) return notify(`One moment. Still sending: ${game.sending.label}`);
  notify("");
  return deliver(game, game.draft(path, body, label));
}

/** @param {Game} game */
export async function resendUnsent(game) {
  if (game.unsent && !game.sending) await deliver(game, game.unsent);
}

/**
 * @param {Game} game
 * @param {Write} draft
 * @returns {Promise<any>}
 */
async function deliver(game, draft) {
  try {
    return await game.deliver(draft);
  } catch (error) {
    if (!(error instanceof Problem && error.conflict)) throw error;
    return (await stillMeant(draft, error.conflict.missed)) ? writeAfresh(game, draft) : undefined;
  }
}

/**
 * Two phones often enter the same thing, so only the player can tell.
 * @param {Write} draft
 * @param {Api["LogEntry"][]} missed
 */
function stillMeant(draft, missed) {
  return openSheet("Another phone got in first", (done) => () => [
    h(
      "ul.said",
      null,
      missed
        .slice(-5)
        .map((entry) => h("li", null, capitalised((TAKEN_BACK[entry.kind] ?? "") + entry.label))),
    ),
    h("p", null, "Yours has not been entered: ", h("b", null, draft.label)),
    footer(
      button("Drop mine", () => done(false)),
      button("Enter mine too", () => done(true), "primary"),
    ),
  ]);
}
