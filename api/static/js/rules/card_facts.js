// A card's page of facts.

import { describeCard } from "../cards/editor.js";
import { lookUp, postQuery } from "../net/queries.js";
import { teach } from "../play/moves.js";
import { button, folded, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { listed, named } from "../ui/words.js";
import { ruleView } from "../views/citations.js";

/** @type {Record<Card["status"], string>} */
const STATUS = {
  automated: "Automated",
  assumed: "Assumed in part",
  incomplete: "Incomplete: the referee will ask",
};
/** @type {Record<Card["evidence"], string>} */
const EVIDENCE = {
  rulebook: "a rulebook shows it",
  two_sources: "two fan sources agree",
  one_source: "from one fan source",
  partial: "the sources give only part of it",
  described: "as the table described it",
};
/** @type {Partial<Record<Api["Responder"]["verdict"], string>>} */
const VERDICTS = { depends: " (it depends)", unknown: " (not known)" };

/** @param {Game | undefined} game @param {Card} card */
export function showCard(game, { id, title }) {
  const facts = new Remote(() => lookUp(game, "/cards/{card}", { card: id }));
  /** @type {Remote<Api["Responses"]> | undefined} */
  let answers;
  const askForAnswers = () =>
    (answers ??= new Remote(() => postQuery(game, "/queries/responses", { against: id })));
  const fact = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    !!value && h("li", null, h("b", null, `${name}: `), String(value));
  async function correct(/** @type {Game} */ table, /** @type {Description} */ start) {
    const use = (/** @type {Description} */ card) => teach(table, card);
    if (await describeCard({ game, start, editing: true, action: "Teach the referee", use }))
      await facts.load();
  }
  return openSheet(
    title,
    () => () =>
      facts.show((card) => [
        h("div.verdict", null, h("p", null, card.summary)),
        h(
          "ul.fact-list",
          null,
          fact(STATUS[card.status], EVIDENCE[card.evidence]),
          fact("Held by", listed(card.owners.map(named))),
          fact("Copies", card.copies),
          card.caveats?.map((text) => h("li", null, text)),
          fact("Note", card.note),
        ),
        game &&
          !game.watching &&
          button("My card says otherwise", () => correct(game, card.description), "quiet"),
        h(
          "details",
          { ontoggle: askForAnswers },
          h("summary", null, "What can answer it?"),
          h("div.stack", null, answers?.show(answersView)),
        ),
        card.rules.slice(0, 2).map(ruleView),
        card.rules.length > 2 && folded("More rules", card.rules.slice(2).map(ruleView)),
      ]),
  );
}

/** @param {Api["Responses"]} answers */
function answersView({ characters }) {
  if (!characters.length) return hint("No card that the referee knows.");
  return characters.map(({ name, cards }) => [
    h("h3", null, name),
    h(
      "ul",
      null,
      cards.map(({ title, verdict, how }) =>
        h(
          "li",
          null,
          title,
          h("small", null, VERDICTS[verdict] ?? (how === "interrupt" && " (only interrupts)")),
        ),
      ),
    ),
  ]);
}
