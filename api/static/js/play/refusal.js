import { button, footer, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { rulesInFull } from "../views/citations.js";
import { write } from "./log_writes.js";

/**
 * Say why not. Gives the move to try next, if the table wants one.
 * @param {Game} game
 * @param {Move} move
 * @param {Refusal} refusal
 * @returns {Promise<Move | undefined>}
 */
export function showRefusal(game, move, refusal) {
  /** @type {Move} */
  const forced = { ...move, overrule: "The table agreed" };
  const { code, detail, instead, suggestions = [], undo_to: to } = refusal;
  const rules = rulesInFull(refusal.rules);
  const wrongName = code === "unknown_card" || code === "ambiguous_card";
  return openSheet(code === "too_late" ? "Too late" : "The rules say no", (done) => {
    const goBack = async () => (await write(game, "/undo", { to }, "Undo")) && done(move);
    return () => [
      h("p.verdict.no", null, detail),
      instead && !to && hint(instead),
      wrongName &&
        "card" in move &&
        typeof move.card === "string" &&
        move.type !== "describe" &&
        suggestions.map((card) => row(card, null, () => done({ ...move, card }))),
      rules(),
      footer(
        to && button("Undo back, and play it", goBack),
        refusal.can_overrule && button("Play it anyway", () => done(forced)),
        button("Fair enough", () => done(), "primary"),
      ),
    ];
  });
}
