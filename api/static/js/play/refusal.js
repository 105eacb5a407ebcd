import { button, footer, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { nameOf } from "../ui/words.js";
import { whyButton } from "../views/citations.js";
import { lateCard } from "./late_card.js";
import { write } from "./log_writes.js";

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
      skipping(game, move, refusal, () => done(move)),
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

/**
 * A card that is played anyway leaves the turn where it was, which is wrong if the table has moved on.
 * @param {Playable} game
 * @param {Move} move
 * @param {Partial<Refusal>} refusal
 * @param {() => void} skipped
 */
export function skipping(game, move, { code }, skipped) {
  const { state } = game;
  if (move.type !== "play" && move.type !== "drink") return null;
  if (code !== "not_yet" || state.round || state.turn.players.includes(move.player)) return null;
  const label = `Skip to ${nameOf(state, move.player)}'s turn`;
  /** @type {Move} */
  const sync = { type: "sync", turn: { player: move.player, phase: "action" } };
  async function skip() {
    if (state.stack.length) await write(game, "/moves", { type: "settle" }, "Nobody responds");
    if (await write(game, "/moves", sync, label)) skipped();
  }
  return row(label, "Whatever was not entered is left out.", skip);
}
