// A dispute is a correction kept with its claim, for the table to accept or leave.

import { isUnfinished } from "../net/disputes.js";
import { write } from "../play/log_writes.js";
import { button, folded, footer, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { askText, openSheet } from "../ui/sheets.js";
import { comparisonView } from "./comparison.js";

const IN_SIGHT = 2;

/** @param {Game} game @param {Amendment} amendment */
export async function openDispute(game, amendment) {
  const claim = await askText("Dispute it", "What do you claim?", "Put it to the referee");
  const dispute = claim && (await write(game, "/disputes", { ...amendment, claim }, "The dispute"));
  if (!dispute) return;
  game.disputes.read();
  await showDispute(game, dispute.id);
}

/**
 * The latest first.
 * @param {Game} game
 */
export function disputeList(game) {
  const rows = (/** @type {Dispute[]} */ some) =>
    some.map((dispute) => row(dispute.claim, standing(dispute), () => showDispute(game, dispute.id)));
  const all = [...game.disputes.all].reverse();
  const older = all.slice(IN_SIGHT);
  return (
    all.length > 0 && [
      h("h2", null, "Disputes"),
      rows(all.slice(0, IN_SIGHT)),
      older.length > 0 && folded(`Earlier disputes (${older.length})`, rows(older)),
    ]
  );
}

/** @param {Dispute} dispute */
function standing({ status, accepted, legal }) {
  if (status !== "done")
    return status === "failed" ? "The referee could not work this out" : "Being worked out";
  return accepted ? "Accepted" : legal ? "Open" : "The rules say no";
}

/** @param {Game} game @param {string} id */
export function showDispute(game, id) {
  const parameters = { dispute: id };
  async function accept(/** @type {() => void} */ close) {
    if (!(await write(game, "/disputes/{dispute}/accept", {}, "Accepting the dispute", parameters))) return;
    close();
    location.hash = game.link;
  }
  async function rework() {
    await game.post("/disputes/{dispute}/rework", {}, parameters);
    game.disputes.read();
  }
  return openSheet("The dispute", (done) => () => {
    const dispute = game.disputes.all.find((each) => each.id === id);
    if (dispute) game.disputes.see(dispute);
    if (!dispute || isUnfinished(dispute)) return hint("One moment…");
    const { claim, status, accepted, legal, question, current } = dispute;
    const undecided = !accepted && legal !== false && !question && !game.watching;
    return [
      h("blockquote", null, claim),
      status === "failed" ? h("p.fault", null, standing(dispute)) : comparisonView(dispute),
      accepted &&
        footer(
          hint("The table accepted this."),
          button("Good", () => done(), "primary"),
        ),
      undecided &&
        footer(
          !current && hint("The game has moved on since this was worked out."),
          button("Leave it", () => done()),
          current
            ? button("Accept the claim", () => accept(done), "primary")
            : button("Work it out again", rework, "primary"),
        ),
    ];
  });
}
