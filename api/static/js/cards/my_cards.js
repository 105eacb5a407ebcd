// Describe cards before game night, and keep or share them as a pack.

import { characters, post, Problem } from "../net/http.js";
import { replaceSavedCards, saveCards, savedCards } from "../storage/saved_cards.js";
import { button, hint, iconButton, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { downloadJson, fileButton, textOf } from "../ui/files.js";
import { notify } from "../ui/notice.js";
import { openSheet } from "../ui/sheets.js";
import { counted, named } from "../ui/words.js";
import { describeCard } from "./editor.js";
import { kindOf } from "./vocabulary.js";

/** @returns {View} */
export function myCardsScreen() {
  let owner = "halden";
  /** @type {{card: Description, at: number} | undefined} */
  let removed;

  async function edit(/** @type {Description} */ start, at = savedCards().length) {
    const owners = (await characters()).map(({ id, short_name }) => ({ value: id, label: short_name }));
    owners.sort((a, b) => a.label.localeCompare(b.label));
    const withCard = (/** @type {Description} */ card) => Object.assign(savedCards(), { [at]: card });
    const card = await describeCard({
      start,
      editing: at < savedCards().length,
      owners,
      action: "Save",
      check: (draft) => check(withCard(draft), at),
    });
    if (!card) return;
    replaceSavedCards(withCard(card));
    owner = card.owner ?? owner;
  }

  function remove(/** @type {number} */ at) {
    const cards = savedCards();
    removed = { card: cards.splice(at, 1)[0], at };
    replaceSavedCards(cards);
  }

  function putBack() {
    const cards = savedCards();
    if (removed) cards.splice(removed.at, 0, removed.card);
    replaceSavedCards(cards);
    removed = undefined;
  }

  const line = (/** @type {Description} */ card, /** @type {number} */ at) =>
    h(
      "li.line",
      null,
      row(titleOf(card), outline(card), () => edit({ owner: undefined, ...card }, at), `card ${card.type}`),
      iconButton("close", `Remove ${titleOf(card)}`, () => remove(at)),
    );

  return () => {
    const cards = savedCards();
    const owners = [...new Set(cards.map((card) => card.owner ?? ""))].sort();
    return page(
      "My cards",
      "#/",
      hint("Cards described on this phone, here or in a game. They come along to every game that it starts."),
      button("Describe a card", () => edit({ owner }), "primary big"),
      h(
        "div.grid",
        null,
        fileButton("Upload a pack", upload),
        button("Download a pack", () => downloadJson("cards.json", cards), "", { disabled: !cards.length }),
      ),
      removed && button(`Put back ${titleOf(removed.card)}`, putBack, "quiet"),
      owners.map((each) => [
        h("h2", null, each ? named(each) : "Anyone's"),
        h(
          "ul.stack",
          null,
          cards.map((card, at) => (card.owner ?? "") === each && line(card, at)),
        ),
      ]),
    );
  };
}

/** @param {Description} card */
const titleOf = (card) => String(card.title ?? "Untitled card");

/** @param {Description} card */
function outline(card) {
  /** @type {Effect[]} */
  const effects = [card.effects ?? []].flat();
  const parts = effects.map((effect) => {
    const size = Math.abs(effect.by ?? effect.amount ?? 0);
    return `${kindOf(effect)?.[0] ?? named(String(effect.do))} ${size || ""}`.trim();
  });
  return [card.type && named(String(card.type)), ...parts, card.like && `Like ${card.like}`]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Description[]} cards @param {number} at the card being edited */
async function check(cards, at) {
  const { mistakes } = await post("/packs/check", { text: JSON.stringify(cards) });
  const mistake = mistakes.find(({ number }) => number === null || number > at);
  if (mistake) throw new Problem(400, { detail: mistake.text });
}

/** @param {File} file */
async function upload(file) {
  const { cards, mistakes } = await post("/packs/check", { text: await textOf(file) });
  if (mistakes.length) {
    return openSheet(
      "Nothing was loaded",
      () => () =>
        h(
          "ul.said",
          null,
          mistakes.map(({ text }) => h("li", null, text)),
        ),
    );
  }
  saveCards(cards);
  notify(`Loaded ${counted(cards.length, "card")}.`);
}
