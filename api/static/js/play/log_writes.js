// Writing to the log: one write at a time, and never on a position that its player has not seen.

import { Problem } from "../net/http.js";
import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { openSheet } from "../ui/sheets.js";
import { capitalised } from "../ui/words.js";

/**
 * Gives the answer, or undefined if nothing was written.
 * @param {Game} game
 * @param {string} path
 * @param {Fields} body
 * @param {string} label
 */
export async function write(game, path, body, label) {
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
    if (!(error instanceof Problem && error.status === 412)) throw error;
    return (await stillMeant(draft, error.body.missed))
      ? write(game, draft.path, draft.body, draft.label)
      : undefined;
  }
}

/**
 * Two phones often enter the same thing, so only the player can tell.
 * @param {Write} draft
 * @param {Entry[]} missed
 */
function stillMeant(draft, missed) {
  return openSheet("Another phone got in first", (done) => () => [
    h(
      "ul.said",
      null,
      missed.slice(-5).map((entry) => h("li", null, capitalised(entry.label))),
    ),
    h("p", null, "Yours has not been entered: ", h("b", null, draft.label)),
    footer(
      button("Drop mine", () => done(false)),
      button("Enter mine too", () => done(true), "primary"),
    ),
  ]);
}
