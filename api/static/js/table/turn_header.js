// Whose turn it is, and what the referee is waiting for.

import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed, named, nameOf, PHASES } from "../ui/words.js";
import { showRules } from "../views/citations.js";

/** @param {State} state */
export function promptOf(state) {
  if (state.waiting) return state.waiting.prompt;
  const winners = state.winners.map((id) => nameOf(state, id));
  return winners.length ? `${listed(winners)} ${winners.length > 1 ? "win" : "wins"}!` : "The game is over.";
}

/** @param {State} state */
export function turnHeader(state) {
  const { turn, waiting } = state;
  const prompt = promptOf(state);
  return h(
    "header.sign",
    null,
    h(
      "div.turn",
      null,
      h("span", null, `Turn ${turn.number} · ${listed(turn.players.map((id) => nameOf(state, id)))}`),
      waiting &&
        h(
          "ol",
          { "aria-label": "Phases" },
          PHASES.map((phase) =>
            h("li", { "aria-current": phase === turn.phase ? "step" : null }, named(phase)),
          ),
        ),
    ),
    h("h1", { class: prompt.length > 90 ? "longest" : prompt.length > 44 && "long" }, prompt),
    waiting && iconButton("rules", "The rules behind this prompt", () => showRules(waiting.rules)),
  );
}
