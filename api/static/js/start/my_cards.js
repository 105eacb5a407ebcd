// Describe cards before game night, and keep or share them as a pack.

import { describeCard } from "../cards/editor.js";
import { HAND_TYPES } from "../cards/vocabulary.js";
import { characters, post, Problem } from "../net/http.js";
import { checkCards, findCards } from "../net/queries.js";
import { pickDeck } from "../scan/deck_picker.js";
import { replaceSavedCards, saveCards, savedCards } from "../storage/saved_cards.js";
import { button, hint, iconButton, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { downloadJson, fileButton, textOf } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { counted, isOneOf, named } from "../ui/words.js";
import { ALLIES } from "./plan.js";

/** @returns {View} */
export function myCardsScreen() {
  let owner = "halden";
  /** @type {{card: Description, at: number} | undefined} */
  let removed;
  const summaryOf = summaries();

  async function edit(/** @type {Description} */ start, at = savedCards().length) {
    async function save(/** @type {Description} */ card) {
      const cards = Object.assign(savedCards(), { [at]: card });
      await check(cards, at);
      replaceSavedCards(cards);
      owner = card.owner ?? owner;
      return true;
    }
    const [owners, cards] = await Promise.all([ownerChoices(), findCards(undefined)]);
    await describeCard({
      start,
      editing: at < savedCards().length,
      owners,
      cards,
      action: "Save",
      use: save,
    });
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
      row(titleOf(card), summaryOf(card), () => edit({ owner: undefined, ...card }, at), `card ${card.type}`),
      iconButton("close", `Remove ${titleOf(card)}`, () => remove(at)),
    );

  return () => {
    const cards = savedCards();
    const owners = [...new Set(cards.map((card) => card.owner ?? ""))].sort();
    return page(
      "My cards",
      "#/",
      hint("Cards described on this phone, here or in a game. They come along to every game that it starts."),
      button([icon("camera"), "Scan a deck"], scan, "primary big"),
      button("Describe a card", () => edit({ owner })),
      h(
        "div.grid",
        null,
        fileButton("Upload a pack", upload),
        button("Download a pack", () => downloadJson("cards.json", cards), "", { disabled: !cards.length }),
      ),
      hint("A pack may be a spreadsheet, saved as CSV or TSV, with columns for title, type and text."),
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

async function ownerChoices() {
  const owners = (await characters()).map(({ id, short_name }) => ({ value: id, label: short_name }));
  return owners.sort((a, b) => a.label.localeCompare(b.label));
}

async function scan() {
  const everyone = await characters();
  const isLikely = (/** @type {Character} */ { id }) =>
    ALLIES.includes(id) || savedCards().some((card) => card.owner === id);
  async function accept(/** @type {Description[]} */ cards) {
    await check([...savedCards(), ...cards], savedCards().length);
    saveCards(cards);
    return true;
  }
  await pickDeck(
    { taught: savedCards, accept },
    everyone.filter(isLikely),
    everyone.filter((each) => !isLikely(each)),
  );
}

/** @param {Description} card */
const titleOf = (card) => String(card.title ?? "Untitled card");

/**
 * Gives a saved card in the referee's words, once the server has said them.
 * @returns {(card: Description) => string | undefined}
 */
function summaries() {
  let asked = "";
  const said = new Remote(async () => {
    const cards = savedCards();
    asked = JSON.stringify(cards);
    const { summaries = [] } = cards.length ? await checkCards(cards) : {};
    return new Map(cards.map((card, at) => [JSON.stringify(card), summaries[at]]));
  });
  return (card) => {
    const key = JSON.stringify(card);
    if (!asked.includes(key)) said.load();
    return said.value?.get(key);
  };
}

/** @param {Description[]} cards @param {number} at the first card that is new */
async function check(cards, at) {
  const { mistakes } = await checkCards(cards);
  const mistake = mistakes.find(({ number }) => number === null || number > at);
  if (mistake)
    throw new Problem(400, { errors: [{ field: `card.${mistake.field}`, detail: mistake.detail }] });
}

/** @param {File} file */
async function upload(file) {
  const text = await textOf(file);
  if (text.includes("\0")) return notify("That file is not text. Save a spreadsheet as CSV or TSV first.");
  const { cards, mistakes } = await post("/packs/check", { text });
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
  const owned = await withOwners(cards);
  if (!owned) return;
  saveCards(owned);
  const unread = owned.filter((card) => card.effects?.some?.((effect) => effect.do === "unknown")).length;
  notify(
    `Loaded ${counted(cards.length, "card")}.${unread ? ` The referee will ask about ${unread} of them.` : ""}`,
  );
}

/**
 * A spreadsheet of one deck seldom says whose it is, and a card with no owner is offered to every player.
 * @param {Description[]} cards
 * @returns {Promise<Description[] | undefined>}
 */
async function withOwners(cards) {
  const isLoose = (/** @type {Description} */ card) =>
    !card.owner &&
    !card.malediction &&
    (card.type ? isOneOf(card.type, [...HAND_TYPES, "totem"]) : !!card.whole);
  const loose = cards.filter(isLoose).length;
  if (!loose) return cards;
  const choices = await ownerChoices();
  choices.sort((a, b) => Number(ALLIES.includes(b.value)) - Number(ALLIES.includes(a.value)));
  const question = loose === 1 ? "Whose card is this?" : `Whose are these ${loose} cards?`;
  const owner = await pickOne(question, [{ value: "", label: "Anyone's" }, ...choices]);
  return owner === undefined
    ? undefined
    : cards.map((card) => (owner && isLoose(card) ? { ...card, owner } : card));
}
