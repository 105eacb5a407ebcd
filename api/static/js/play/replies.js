// What a correction has to ask, because nobody reported it at the time.

import { pickOne } from "../ui/sheets.js";
import { playerChoices } from "../ui/words.js";
import { askOutcome } from "./outcome.js";
import { askCardOfType } from "./reveal.js";

/**
 * @param {Game} game
 * @param {Waiting} waiting
 * @param {State} state
 * @returns {Promise<Move | undefined>}
 */
export async function replyTo(game, { for: kind, what, player, prompt, choices = [] }, state) {
  if (kind === "reveal") return askCardOfType(game, { type: "reveal", player }, what ?? "drink");
  if (kind === "gamble") return { type: "pass", player };
  if (what === "drink") return askCardOfType(game, { type: "drink", player }, what);
  if (what === "outcome")
    return askOutcome(state, prompt).then((results) => results && { type: "choose", player, results });
  const ordering = what === "order";
  const value = await pickOne(
    prompt,
    ordering ? playerChoices(state.players.filter((each) => !each.out && each.id !== player)) : choices,
  );
  if (!value) return undefined;
  const picked = String(value);
  return ordering ? { type: "order", player, target: picked } : { type: "choose", player, option: picked };
}
