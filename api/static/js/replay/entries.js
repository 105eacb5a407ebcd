// Every entry as it was written, the latest first: who tapped what, and when.

import { button, hint, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capitalised, nameOf } from "../ui/words.js";
import { saidList } from "../views/citations.js";

/** @param {Game} game @returns {View} */
export function entriesScreen(game) {
  return () =>
    page(
      "Every tap",
      `${game.link}/log`,
      hint("The latest comes first. Each is as it was entered, whatever was corrected later."),
      h(
        "div.stack.turn-log",
        null,
        [...game.entries].reverse().map((entry) => entryView(game, entry)),
      ),
      game.entries[0]?.seq > 1 && button("Earlier", () => game.readEarlierEntries()),
    );
}

/** @param {Game} game @param {Entry} entry */
function entryView(game, { seq, kind, at, by, label, events, warnings, undone }) {
  const stepping = kind === "undo" || kind === "redo";
  const time = new Date(at).toLocaleTimeString([], { timeStyle: "short" });
  return h(
    "details.entry",
    { key: seq, class: undone ? "undone" : stepping ? "stepping" : kind === "correction" && "corrected" },
    h(
      "summary",
      null,
      undone && h("em.mark", null, "Taken back "),
      stepping
        ? [icon(kind), ` ${kind === "undo" ? "Undid" : "Redid"} ${label}`]
        : h("b", null, capitalised(label)),
      h("small", null, time, by && `, from ${nameOf(game.state, by)}'s phone`),
    ),
    h("div.stack", null, saidList(events, warnings)),
  );
}
