// Which deck to scan.

import { button, hint, row, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { counted, matches } from "../ui/words.js";
import { deckOf, knownOf } from "./decks.js";
import { unfinishedScan } from "./scan.js";
import { scanDeck } from "./scan_sheet.js";

/**
 * The sheet stays open under each scan, for the next deck.
 * @param {Destination} destination
 * @param {Character[]} likely
 * @param {Character[]} [others]
 */
export function pickDeck(destination, likely, others = []) {
  const decks = new Remote(() => Promise.all(likely.map((character) => deckOf(destination, character))));
  let typed = "";
  return openSheet("Scan a deck", () => {
    const scan = async (/** @type {Character | undefined} */ character) => {
      await scanDeck(destination, character);
      await decks.load();
    };
    const other = (/** @type {Character} */ character) =>
      button(character.short_name, () => scan(character), "character", { key: character.id });
    return () => [
      hint("Photograph a deck once, and its cards are one tap away from then on."),
      decks.show((all) =>
        [...all]
          .sort((a, b) => Number(a.character.whole_deck) - Number(b.character.whole_deck))
          .map((deck) =>
            row(deck.character.short_name, [knownOf(deck), waiting(deck.character.id)], () =>
              scan(deck.character),
            ),
          ),
      ),
      row("Drinks and other cards", ["Any that are nobody's own.", waiting(undefined)], () =>
        scan(undefined),
      ),
      others.length > 0 && [
        searchField("Find another character", typed, (text) => (typed = text)),
        h("div.grid.three", null, others.filter(({ name, box }) => matches(typed, name, box)).map(other)),
      ],
    ];
  });
}

/** @param {string | undefined} owner */
function waiting(owner) {
  const scan = unfinishedScan(owner);
  const count = scan ? scan.ready.length + scan.doubtful.length : 0;
  if (count) return h("span.warning", null, ` ${counted(count, "card")} read, and not accepted yet.`);
  return !!scan?.photos.length && h("span.warning", null, " A photo is waiting.");
}
