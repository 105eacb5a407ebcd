// A dispute is a correction kept with its claim, for the table to accept or leave.

import { finished } from "../net/http.js";
import { write } from "../play/log_writes.js";
import { button, footer, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { askText, openSheet } from "../ui/sheets.js";
import { comparisonView } from "./comparison.js";

/** @param {Game} game @param {Amendment} amendment */
export async function openDispute(game, amendment) {
  const claim = await askText("Dispute it", "What do you claim?", "Put it to the referee");
  if (claim) await fileClaim(game, { ...amendment, claim });
}

/** @param {Game} game @param {Required<Api["Claim"]>} claim */
async function fileClaim(game, { seq, insert, drop, answers, claim }) {
  const dispute = await write(game, "/disputes", { seq, insert, drop, answers, claim }, "The dispute");
  if (dispute) await showDispute(game, dispute.id);
}

/** @param {Game} game @param {string} id */
export async function showDispute(game, id) {
  let open = true;
  const report = new Remote(() =>
    finished(
      async () => /** @type {Dispute} */ (await game.get("/disputes/{dispute}", { dispute: id })),
      () => open,
    ),
  );
  /** @type {Dispute | undefined} */
  const again = await openSheet(
    "The dispute",
    (done) => () =>
      report.show((dispute) => {
        const undecided = !dispute.accepted && dispute.legal && !dispute.question && !game.watching;
        const current = dispute.as_of === game.state.seq;
        async function accept() {
          if (await write(game, "/disputes/{dispute}/accept", {}, "Accepting the dispute", { dispute: id }))
            location.hash = game.link;
        }
        return [
          h("blockquote", null, dispute.claim),
          comparisonView(dispute),
          dispute.accepted && hint("The table accepted this."),
          undecided && !current && hint("The game has moved on since this was worked out."),
          undecided &&
            footer(
              button("Leave it", () => done()),
              current
                ? button("Accept the claim", accept, "primary")
                : button("Work it out again", () => done(dispute), "primary"),
            ),
        ];
      }),
  );
  open = false;
  if (again) await fileClaim(game, again);
}
