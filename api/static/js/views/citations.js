// Rules as they are cited: an id that opens with a tap, and says how well the rule is attested.

import { get } from "../net/http.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";

/** @type {Record<Standing, string>} */
export const STANDINGS = {
  official: "Official",
  second_hand: "Second-hand",
  inferred: "Inferred",
  default: "Our default, not an official rule",
};

/** @param {string[]} ids */
export function ruleLinks(ids) {
  const link = (/** @type {string} */ id) =>
    button(h("span", null, id), () => showRules([id]), "cite", { "aria-label": `Rule ${id}` });
  return ids.length > 0 && h("span.cites", null, [...new Set(ids)].map(link));
}

/** @param {Pick<Said, "rules">[]} said */
export function whyButton(said) {
  const ids = [...new Set(said.flatMap(({ rules }) => rules))];
  return ids.length > 0 && button("Why?", () => showRules(ids), "quiet");
}

/** @param {string[]} texts */
export const sentenceList = (texts) =>
  h(
    "ul.said",
    null,
    texts.map((text) => h("li", null, text)),
  );

/** @param {string[]} ids */
export function showRules(ids) {
  return openSheet(ids.length > 1 ? "The rules" : `Rule ${ids[0]}`, () => rulesInFull(ids));
}

/** @param {string[]} ids @returns {View} */
export function rulesInFull(ids) {
  const rules = new Remote(() => Promise.all(ids.map((id) => get("/rules/{rule}", { rule: id }))));
  return () => rules.show((all) => all.map(ruleView));
}

/** @param {Rule} rule */
export function ruleView(rule) {
  return h(
    "article.rule",
    { key: rule.id },
    h("h3", null, rule.title),
    h("p", null, rule.text),
    h("p.source", null, h("b", null, STANDINGS[rule.standing]), ` · ${rule.source} · ${rule.id}`),
    !!rule.related?.length && h("div.related", null, "See also", ruleLinks(rule.related)),
  );
}

/**
 * Sentences, each with its rules.
 * @param {(Said & Pick<GameEvent, "assumed">)[]} events
 * @param {Said[]} [warnings]
 */
export function saidList(events, warnings = []) {
  const line = (/** @type {Said} */ said, /** @type {Child} */ mark, style = "") =>
    h(
      "li",
      { class: style },
      h("span", null, mark, said.text, said.default && h("em", null, " Our default.")),
      ruleLinks(said.rules),
    );
  return h(
    "ul.said",
    null,
    events.map((event) =>
      event.assumed ? line(event, h("em", null, "Assumed: "), "assumed") : line(event, null),
    ),
    warnings.map((warning) =>
      line(warning, [icon("warning"), h("span.unseen", null, "Warning: ")], "warning"),
    ),
  );
}
