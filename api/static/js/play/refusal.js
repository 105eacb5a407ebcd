import { button, footer, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { whyButton } from "../views/citations.js";
import { lateCard } from "./late_card.js";

/** @template {object} Made @param {Made} move */
export const overruled = (move) => ({ ...move, overrule: "The table agreed" });

/**
 * Say why not. Gives the move to try next if the table wants one, or true if the card was slipped in earlier.
 * @param {Playable} game
 * @param {Move} move
 * @param {Refusal} refusal
 * @returns {Promise<Move | true | undefined>}
 */
export function showRefusal(game, move, refusal) {
  const { code, detail, instead, suggestions = [], undo_to: to } = refusal;
  const wrongName = code === "unknown_card" || code === "ambiguous_card";
  return openSheet(code === "too_late" ? "Too late" : "The rules say no", (done) => {
    const late = to && game.home === game ? lateCard(game.home, move, to, () => done(true)) : undefined;
    return () => [
      h("p.verdict.no", null, detail),
      instead && !late && hint(instead),
      wrongName &&
        "card" in move &&
        typeof move.card === "string" &&
        move.type !== "describe" &&
        suggestions.map((card) => row(card, null, () => done({ ...move, card }))),
      whyButton([refusal]),
      late?.effects(),
      footer(
        late?.offer(),
        refusal.can_overrule && button("Play it anyway", () => done(overruled(move))),
        button("Fair enough", () => done(), "primary"),
      ),
    ];
  });
}
