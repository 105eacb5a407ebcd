// Finding a card by its title.

import { findCards } from "../net/queries.js";
import { hint, row, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { listed, named } from "../ui/words.js";

/**
 * @param {Game | undefined} game
 * @param {(card: Card) => unknown} pick
 * @returns {View}
 */
export function cardSearch(game, pick) {
  let typed = "";
  const found = new Remote(async () => (typed.trim() ? findCards(game, typed) : []));
  const owners = (/** @type {Card} */ card) =>
    card.owners.length > 2 ? `${card.owners.length} decks` : listed(card.owners.map(named));
  return () => [
    searchField("Find a card by its title", typed, (text) => ((typed = text), found.load())),
    found.show((cards) =>
      cards.length || !typed.trim()
        ? cards.map((card) =>
            row(
              card.title,
              [owners(card) && `${owners(card)} · `, card.summary],
              () => pick(card),
              `card ${card.type}`,
              { key: card.id },
            ),
          )
        : hint("No card that the referee knows has that title."),
    ),
  ];
}

/**
 * @param {string} title
 * @param {Game | undefined} game
 * @returns {Promise<Card | undefined>}
 */
export function pickKnownCard(title, game) {
  return openSheet(title, (done) => {
    const search = cardSearch(game, done);
    return () => h("div.stack.tall", null, search());
  });
}
