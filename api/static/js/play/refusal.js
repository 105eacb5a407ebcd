import { rulesInFull } from "../rules/rule.js";
import { button, footer, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { write } from "./writing.js";

const ONLY_ASKS = /^(needs_|card_incomplete)/;

/**
 * Say why not. Gives the move to try next, if the table wants one.
 * @param {Game} game
 * @param {Move} move
 * @param {Refusal} refusal
 */
export function showRefusal(game, move, refusal) {
  const forced = { ...move, overrule: "The table agreed" };
  // A card that is refused before it has a target can be overruled too, once it is given one.
  const canForce = new Remote(
    async () =>
      !move.overrule && (refusal.can_overrule || ONLY_ASKS.test((await game.post("/validate", forced)).code)),
  );
  const { code, detail, instead, suggestions = [], undo_to: to } = refusal;
  const rules = rulesInFull(refusal.rules ?? []);
  const wrongName = code === "unknown_card" || code === "ambiguous_card";
  return openSheet(code === "too_late" ? "Too late" : "The rules say no", (done) => {
    const goBack = async () => (await write(game, "/undo", { to }, "Undo")) && done(move);
    return () => [
      h("p.verdict.no", null, detail),
      instead && hint(instead),
      wrongName &&
        typeof move.card === "string" &&
        suggestions.map((card) => row(card, null, () => done({ ...move, card }))),
      rules(),
      footer(
        to && button("Undo back, and play it", goBack),
        canForce.value && button("Play it anyway", () => done(forced)),
        button("Fair enough", () => done(), "primary"),
      ),
    ];
  });
}
