// Bringing many cards in at once, from a file or from this phone, and never over others unasked.

import { HAND_TYPES } from "../cards/vocabulary.js";
import { allLoaded, partyCards, phoneCards } from "../net/card_stores.js";
import { characters, post } from "../net/http.js";
import { noteOffered, offeredTo } from "../storage/saved_cards.js";
import { button, footer, hint, iconButton, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { textOf } from "../ui/files.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { counted, isOneOf, listed } from "../ui/words.js";
import { ALLIES } from "./plan.js";

export async function ownerChoices() {
  const owners = (await characters()).map(({ id, short_name }) => ({ value: id, label: short_name }));
  return owners.sort((a, b) => a.label.localeCompare(b.label));
}

/**
 * Gives whether to replace them, or undefined to change nothing.
 * @param {CardPreview} preview
 * @returns {Promise<boolean | undefined>}
 */
export function askToReplace({ added, replaced }) {
  const compared = (/** @type {Api["Replaced"]} */ { title, before, after }) =>
    h(
      "li.rule",
      null,
      h("h3", null, title),
      h("p", null, h("span.mark", null, "Now "), before),
      h(
        "p",
        null,
        h("span.mark", null, "New "),
        after === before ? "The same, but for a detail such as its copies." : after,
      ),
    );
  return openSheet(`This would replace ${counted(replaced.length, "card")}`, (done) => () => [
    h("ul.stack", null, replaced.map(compared)),
    footer(
      added.length
        ? button(`Add only the ${added.length} new`, () => done(false))
        : button(`Keep ${replaced.length === 1 ? "it as it is" : "them as they are"}`, () => done(false)),
      button(added.length ? `Replace, and add ${added.length}` : "Replace", () => done(true), "primary"),
    ),
  ]);
}

/**
 * Gives the cards that were taken, or undefined if the table backed out.
 * @param {CardStore} store
 * @param {Kept[]} cards
 */
async function bring(store, cards) {
  const preview = await store.preview(cards.map(({ card }) => card));
  const replace = !preview.replaced.length || (await askToReplace(preview));
  if (replace === undefined) return undefined;
  const taken = cards.filter(({ id }) => replace || !preview.replaced.some((old) => old.id === id));
  await store.change(taken.map(({ card }) => card));
  return taken.map(({ card }) => card);
}

/**
 * This phone keeps its own copies, whatever the party takes.
 * @param {Party} party
 */
export async function offerCards(party) {
  const { kept, broken } = await phoneCards.list();
  const taken = await bring(partyCards(party), kept);
  if (!taken) return;
  noteOffered(party.known.id);
  const titles = listed(broken.map(({ card }) => `“${card.title ?? "Untitled card"}”`));
  const left =
    titles && ` The referee could not load ${titles}, still under Our cards, This phone's own cards.`;
  notify(`${party.known.name} has ${counted(taken.length, "card")} from this phone.${left}`);
}

/**
 * Shown while this phone has cards that the party lacks or has otherwise, until it is answered.
 * @param {Party} party
 * @param {() => unknown} [afterwards]
 * @returns {View}
 */
export function cardsOffer(party, afterwards) {
  const isOpen = () => offeredTo() !== party.known.id;
  const news = new Remote(async () => {
    const cards = isOpen() ? (await phoneCards.list()).kept.map(({ card }) => card) : [];
    return cards.length && cards.length - (await partyCards(party).preview(cards)).unchanged.length;
  });
  return () =>
    !!news.value &&
    isOpen() &&
    h(
      "div.line",
      { key: "offer" },
      row(
        "Share my cards",
        `This phone has ${counted(news.value, "new or different card")}.`,
        () => offerCards(party).then(afterwards),
        "playing",
      ),
      iconButton("close", "Not now", () => noteOffered(party.known.id)),
    );
}

/**
 * Gives the cards that were loaded.
 * @param {CardStore} store
 * @param {File} file
 */
export async function upload(store, file) {
  const text = await textOf(file);
  if (text.includes("\0")) return notify("That file is not text. Save a spreadsheet as CSV or TSV first.");
  const { cards, mistakes } = await post("/packs/check", { text });
  const said = mistakes.map(({ text }) => h("li", null, text));
  if (said.length)
    return void openSheet("Nothing was loaded", () => () => [
      h("ul.said", null, said),
      hint("Put the file right, and upload it again."),
    ]);
  const owned = await withOwners(cards);
  const taken = owned && (await bring(store, await allLoaded(owned)));
  if (!taken) return;
  const unread = taken.filter((card) => card.effects?.some((effect) => effect.do === "unknown")).length;
  notify(
    `Loaded ${counted(taken.length, "card")}.${unread ? ` The referee will ask about ${unread} of them.` : ""}`,
  );
  return taken;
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
