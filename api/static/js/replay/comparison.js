// The game as played beside the game as claimed.

import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";
import { ruleLinks, saidList } from "../views/citations.js";
import { moveLines } from "./move_summary.js";

/** @param {Comparison} comparison */
export function comparisonView({
  verdict,
  legal,
  refusal,
  differences,
  fallen,
  rules_changed,
  moves_played,
  moves_claimed,
}) {
  const sentences = (/** @type {string} */ title, /** @type {{text: string, rules?: string[]}[]} */ items) =>
    items.length > 0 && [h("h3", null, title), saidList(items.map((item) => ({ rules: [], ...item })))];
  return [
    h("p.verdict", { class: legal === false ? "no" : "yes" }, verdict),
    refusal && ruleLinks(refusal.rules),
    moves_played.length + moves_claimed.length > 0 &&
      h("div.sides", null, side("As played", moves_played), side("As claimed", moves_claimed)),
    sentences("What would differ now", differences),
    sentences(
      "Later moves that would no longer fit",
      fallen.map(({ label, detail, rules }) => ({ text: `${capitalised(label)}: ${detail}`, rules })),
    ),
    sentences("Differences from rules changed since", rules_changed),
  ];
}

/** @param {string} title @param {Api["ReplayedMove"][]} moves */
function side(title, moves) {
  const line = (/** @type {Api["ReplayedMove"]} */ move) =>
    h(
      "li",
      { class: move.seq === null && "inserted" },
      moveLines(move, move.seq === null && h("em", null, "New")),
    );
  return h("section", { "aria-label": title }, h("h3", null, title), h("ol", null, moves.map(line)));
}
