// A party's log, where any one change can be taken back.

import { button, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { capitalised, dayAndTime } from "../ui/words.js";

/** @typedef {Api["PartyChange"]} PartyChange */

/** @param {Party} party */
export function showChanges(party) {
  const log = new Remote(async () => (await party.get("/log")).changes);
  const undo = (/** @type {number} */ seq) => party.post("/undo", { seq }).finally(() => log.load());
  return openSheet("Changes", () => () => [
    hint("Undo takes back one change, and leaves the later ones."),
    log.show((changes) =>
      h(
        "ul.said.changes",
        null,
        changes.filter(({ kind }) => kind !== "undo").map((change) => line(change, changes, undo)),
      ),
    ),
  ]);
}

/**
 * An undo is shown on the change that it took back, and putting that back undoes the undo.
 * @param {PartyChange} change
 * @param {PartyChange[]} all
 * @param {(seq: number) => unknown} undo
 */
function line(change, all, undo) {
  const { seq, at, kind, label, game, undone } = change;
  const [action, target] = undone ? ["Put back", undoOf(change, all)] : ["Undo", seq];
  return h(
    "li",
    { key: seq, class: undone && "undone" },
    h(
      "span",
      null,
      h("b", null, capitalised(label)),
      h("small", null, ` ${dayAndTime(at)}`, kind === "cards" && game && " · in a game"),
    ),
    seq > 1 && target && button(action, () => undo(target), "quiet", { "aria-label": `${action}: ${label}` }),
  );
}

/** @param {PartyChange} change @param {PartyChange[]} all */
const undoOf = ({ seq }, all) => all.find(({ undoes, undone }) => undoes === seq && !undone)?.seq;

/**
 * A game leaves the list and the standings when its start is undone. Gives whether its start was found.
 * @param {Party} party
 * @param {string} id
 * @param {boolean} listed
 */
export async function setListed(party, id, listed) {
  const { changes } = await party.get("/log");
  const start = changes.find(({ kind, game }) => kind === "game" && game === id);
  const seq = start?.undone === listed && (listed ? undoOf(start, changes) : start.seq);
  if (seq) await party.post("/undo", { seq });
  return !!start;
}
