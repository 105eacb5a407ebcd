// The game as played beside the game as claimed.

import { folded } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, isOneOf } from "../ui/words.js";
import { sentenceList, whyButton } from "../views/citations.js";

const LONG = 120;

/**
 * A move, and below it what came of it.
 * @param {Api["ToldMove"]} move
 */
export const told = ({ text, results }) => [
  h("b", null, text),
  " ",
  results.map((result) => h("small", null, result, " ")),
];

/** @param {Comparison} comparison */
export function comparisonView({ verdict, legal, refusal, differences, fallen, rules_changed, rows }) {
  const sentences = (/** @type {{text: string}[]} */ items) => sentenceList(items.map(({ text }) => text));
  const lost = fallen
    .filter(({ move }) => !isOneOf(move.type, ["resolve", "settle"]))
    .map(({ label, detail, rules }) => ({ text: `${capitalised(label)}: ${detail}`, rules }));
  return [
    h(
      "p.verdict",
      { class: `${legal === false ? "no" : "yes"} ${verdict.length > LONG ? "long" : ""}` },
      verdict,
    ),
    refusal && whyButton([refusal]),
    rows.length > 0 &&
      h(
        "table.sides",
        null,
        h("thead", null, h("tr", null, h("th", null, "As played"), h("th", null, "As claimed"))),
        h("tbody", null, rows.map(rowView)),
      ),
    lost.length > 0 && [
      h("h3", null, "Later moves that would no longer fit"),
      sentences(lost),
      whyButton(lost),
    ],
    differences.length > 0 && folded("All that would differ now", sentences(differences)),
    rules_changed.length > 0 && [
      h("h3", null, "Differences from rules changed since"),
      sentences(rules_changed),
    ],
  ];
}

/** @param {Api["Row"]} row */
function rowView({ played, claimed, differs }) {
  if (!differs && played)
    return h("tr.same", null, h("td", { colspan: 2 }, h("span.unseen", null, "Either way: "), told(played)));
  const cell = (/** @type {Api["Row"]["played"]} */ move) =>
    move ? h("td.differs", null, told(move)) : h("td", null, h("span.unseen", null, "Nothing"));
  return h("tr", null, cell(played), cell(claimed));
}
