// Rules questions, with a game or without one.

import { cardSearch, pickKnownCard } from "../cards/search.js";
import { DEBUFFS } from "../cards/vocabulary.js";
import { get } from "../net/http.js";
import { lookUp, postQuery } from "../net/queries.js";
import {
  anyOf,
  chips,
  folded,
  form,
  hint,
  oneOf,
  page,
  row,
  searchField,
  setterOf,
  submitButton,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf } from "../ui/words.js";
import { ruleLinks, ruleView, STANDINGS } from "../views/citations.js";
import { showCard } from "./card_facts.js";

const NOT_SAID = { value: undefined, label: "Any" };
const TABLE_SIZES = [NOT_SAID, { value: 2, label: "Two" }, { value: 4, label: "More" }];
/** @type {Choice<Api["Circumstances"]["role"]>[]} */
const ROLES = [NOT_SAID, { value: "target", label: "Me" }, { value: "bystander", label: "Someone else" }];

/** @param {Game} [game] @returns {View} */
export function rulesScreen(game) {
  /** @type {Record<string, () => View>} */
  const parts = {
    Ask: () => questionBox(game),
    "Two cards": () => twoCardCheck(game),
    Cards: () => cardSearch(game, (card) => showCard(game, card)),
    Topics: topics,
  };
  /** @type {Record<string, View>} */
  const built = {};
  let current = "Ask";
  return () =>
    page(
      "Rules",
      game ? null : "#/",
      h(
        "div.tabs",
        null,
        chips(
          "Ways to ask",
          Object.keys(parts).map((label) => ({ value: label, label })),
          (part) => part === current,
          (part) => (current = part),
        ),
      ),
      h("div.stack", { key: current }, (built[current] ??= parts[current]())()),
    );
}

/** @param {Game | undefined} game @returns {View} */
function questionBox(game) {
  let q = "";
  /** @type {Remote<Api["Replies"]> | undefined} */
  let reply;
  const ask = () => (reply = new Remote(() => lookUp(game, "/queries/ask", { q })));
  return () => [
    form(
      ask,
      h(
        "div.line",
        null,
        searchField("Ask in your own words", q, (text) => (q = text)),
        submitButton("Ask", !!q.trim()),
      ),
    ),
    h(
      "div.stack",
      { "aria-live": "polite" },
      reply?.show(({ answers }) =>
        answers.length
          ? answers.map(answerView)
          : h("p.verdict", null, "Nothing that the referee knows covers that."),
      ) ?? hint("For example: “Marah's out, what about my curses?”"),
    ),
  ];
}

/** @param {Api["Reply"]} answer */
function answerView({ title, text, standing, source, rules, interaction }) {
  if (interaction) return interactionView(interaction);
  return h(
    "article.rule",
    null,
    h("h2", null, title),
    h("p", null, text),
    attested(standing, source),
    ruleLinks(rules),
  );
}

/** @param {Standing | null} standing @param {string} [source] */
const attested = (standing, source) =>
  h("p.source", null, standing && h("b", null, STANDINGS[standing]), standing && source && " · ", source);

/** @param {Game | undefined} game @returns {View} */
function twoCardCheck(game) {
  /** @type {Record<string, Card | undefined>} */
  const pair = {};
  /** @type {Api["Circumstances"]} */
  const circumstances = { debuffs: [], against_debuffs: [] };
  /** @type {Remote<Api["Interaction"]> | undefined} */
  let ruling;
  function check() {
    const { card, against } = pair;
    if (card && against)
      ruling = new Remote(() =>
        postQuery(game, "/queries/interaction", { card: card.id, against: against.id, circumstances }),
      );
  }
  const slot = (/** @type {string} */ name, /** @type {string} */ label) =>
    row(
      label,
      pair[name]?.title ?? "Pick a card",
      async () => {
        pair[name] = (await pickKnownCard(label, game)) ?? pair[name];
        check();
      },
      "slot",
    );
  /** @type {ReturnType<typeof setterOf<Api["Circumstances"]>>} */
  const given = (name) => (value) => ((circumstances[name] = value), check());
  return () => [
    slot("against", "They play"),
    slot("card", "Can I answer with"),
    h("div.stack", { "aria-live": "polite" }, ruling?.show(interactionView)),
    folded(
      "Circumstances",
      oneOf("Players left", circumstances.players, TABLE_SIZES, given("players")),
      oneOf("It is aimed at", circumstances.role, ROLES, given("role")),
      anyOf("My Debuffs", circumstances.debuffs ?? [], choicesOf(DEBUFFS), given("debuffs")),
      anyOf(
        "Their Debuffs",
        circumstances.against_debuffs ?? [],
        choicesOf(DEBUFFS),
        given("against_debuffs"),
      ),
    ),
  ];
}

/** @param {Api["Interaction"]} interaction */
function interactionView(interaction) {
  const { verdict, answer, reasons, assumed, example, rules, standing } = /** @type {Interaction} */ (
    interaction
  );
  return [
    h(
      "div.verdict",
      { class: verdict },
      answer,
      [...reasons, ...assumed].map((text) => h("p", null, text)),
    ),
    attested(standing),
    ruleLinks(rules),
    example.length > 0 &&
      folded(
        "How it would play out",
        example.map((text) => h("p", null, text)),
      ),
  ];
}

/** @returns {View} */
function topics() {
  const book = new Remote(() => get("/rules"));
  return () =>
    book.show(({ topics }) =>
      h(
        "div.grid",
        null,
        topics.map(({ title, rules }) =>
          row(title, null, () => openSheet(title, () => () => rules.map(ruleView))),
        ),
      ),
    );
}
