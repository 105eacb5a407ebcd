// The log, the latest turn first, with the ways to put each line right.

import { write } from "../play/log_writes.js";
import { button, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Remote } from "../ui/remote.js";
import { isOneOf } from "../ui/words.js";
import { saidList } from "../views/citations.js";
import { lateResponse, wrongCard } from "./corrections.js";
import { showDispute } from "./dispute.js";
import { moveLines } from "./move_summary.js";

/** @param {Game} game @returns {View} */
export function logScreen(game) {
  const disputes = new Remote(async () => /** @type {Dispute[]} */ ((await game.get("/disputes")).disputes));
  const thenReload = (/** @type {() => Promise<unknown>} */ work) => async () => {
    await work();
    await disputes.load();
  };

  function actions(/** @type {Entry} */ entry) {
    if (game.watching || entry.undone || isOneOf(entry.kind, ["undo", "redo"])) return null;
    const last = !game.entries.some(
      (each) => each.seq > entry.seq && !each.undone && isOneOf(each.kind, ["move", "correction"]),
    );
    return h(
      "div.grid.three",
      null,
      !last && button("Undo to here", () => write(game, "/undo", { to: entry.seq }, "Undo")),
      entry.kind === "move" &&
        button(
          "Wrong card",
          thenReload(() => wrongCard(game, entry)),
        ),
      entry.kind === "move" &&
        button(
          "Wait, I respond",
          thenReload(() => lateResponse(game, entry)),
        ),
    );
  }

  function line(/** @type {Entry} */ entry) {
    return h(
      "details.entry",
      { key: entry.seq, class: entry.undone && "undone" },
      h(
        "summary",
        null,
        moveLines(
          entry,
          entry.undone ? h("em", null, "Undone") : entry.warnings.length > 0 && icon("warning"),
        ),
      ),
      h("div.stack", null, actions(entry), saidList(entry.events, entry.warnings)),
    );
  }

  const disputeRow = (/** @type {Dispute} */ dispute) =>
    row(
      dispute.claim,
      dispute.accepted ? "Accepted" : dispute.verdict || "Being worked out",
      thenReload(() => showDispute(game, dispute.id)),
    );

  return () =>
    page(
      "Log",
      null,
      h("a.button.quiet.beside-title", { href: `${game.link}/recap` }, "Recap"),
      !!disputes.value?.length && [h("h2", null, "Disputes"), disputes.value.map(disputeRow)],
      byTurn(game.entries).map((entries) =>
        h(
          "section.stack.turn-log",
          { key: entries[0].seq },
          turnHeading(game, entries[0].turn),
          entries.map(line),
        ),
      ),
      game.entries[0]?.seq > 1 && button("Earlier", () => game.readEarlierEntries()),
    );
}

/** @param {Game} game @param {number} turn */
function turnHeading(game, turn) {
  return h(
    "div.line",
    null,
    h("h2", null, `Turn ${turn}`),
    turn <= game.state.turn.number &&
      h(
        "a.button.quiet",
        { href: `${game.link}/turn/${turn}`, "aria-label": `Replay turn ${turn}` },
        "Replay",
      ),
  );
}

/**
 * Runs of entries from one turn: the latest run first, and each in the order played.
 * @param {Entry[]} entries
 */
function byTurn(entries) {
  /** @type {Entry[][]} */
  const runs = [];
  for (const entry of entries) {
    if (runs[0]?.[0].turn === entry.turn) runs[0].push(entry);
    else runs.unshift([entry]);
  }
  return runs;
}
