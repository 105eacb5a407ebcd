// Rules questions, with a game or without one.

import { cardSearch } from "../cards/search.js";
import { get } from "../net/http.js";
import { chips, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { ruleView } from "../views/citations.js";
import { showCard } from "./card_facts.js";
import { questionBox } from "./question_box.js";
import { twoCardCheck } from "./two_cards.js";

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
  // With no signal, only the topics can be read.
  let current = (game ? game.delayed && game.stale : !navigator.onLine) ? "Topics" : "Ask";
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
