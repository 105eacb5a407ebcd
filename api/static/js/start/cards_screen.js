// The cards that come along to every new game: a party's, or with none this phone's.

import { describeCard } from "../cards/editor.js";
import { partyCards, phoneCards } from "../net/card_stores.js";
import { characters } from "../net/http.js";
import { currentParty } from "../net/party.js";
import { findCards } from "../net/queries.js";
import { showChanges } from "../party/changes.js";
import { pickDeck } from "../scan/deck_picker.js";
import { deckOf, knownOf } from "../scan/decks.js";
import { placeOf, replaceSavedCards, savedCards } from "../storage/saved_cards.js";
import { button, hint, iconButton, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { downloadJson, fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { Remote } from "../ui/remote.js";
import { lastPartOf, counted, named } from "../ui/words.js";
import { askToReplace, cardsOffer, offerCards, ownerChoices, upload } from "./packs.js";
import { ALLIES } from "./plan.js";

/** With more cards than this, each character's are folded. */
const FEW = 12;

/** @param {boolean} phonesOwn even in a party @returns {View} */
export function cardsScreen(phonesOwn) {
  const party = currentParty();
  const shared = phonesOwn ? undefined : party;
  const cards = new Cards(shared ? partyCards(shared) : phoneCards);
  const reload = () => cards.remote.load();
  const offer = shared && cardsOffer(shared, reload);
  if (shared) cards.remote.keptFresh();
  const about = shared
    ? "All that anyone in the party has scanned or described. Each new game starts with them."
    : party
      ? "Cards kept on this phone alone. The party's games do not have them until they are shared."
      : "Cards described on this phone, here or in a game. They come along to every game that it starts.";
  return () =>
    page(
      shared ? "Our cards" : "My cards",
      party && phonesOwn ? "#/deck" : "#/",
      hint(about),
      party && phonesOwn
        ? button("Share them with the party", () => offerCards(party), "primary big")
        : [
            button([icon("camera"), "Scan a deck"], () => cards.scan(), "primary big"),
            button("Describe a card", () => cards.edit()),
          ],
      offer?.(),
      cards.remote.show(({ decks, broken }) => [
        cards.owners.map((owner) => deckView(cards, owner, decks.get(owner))),
        brokenView(broken, reload),
      ]),
      h("h2", { key: "packs" }, "Packs"),
      h(
        "div.grid",
        null,
        fileButton("Upload a pack", (file) => cards.upload(file)),
        button("Download a pack", () => downloadJson("cards.json", cards.descriptions), "", {
          disabled: !cards.kept.length,
        }),
      ),
      hint("A pack may be a spreadsheet, saved as CSV or TSV, with columns for title, type and text."),
      shared && [
        row("Changes", "What was added, changed and removed, with Undo.", () =>
          showChanges(shared).then(reload),
        ),
        savedCards().length > 0 && h("a.button.quiet", { href: "#/deck/phone" }, "This phone's own cards"),
      ],
    );
}

class Cards {
  /** @type {Map<string, Kept>} Those removed on this visit. */
  removed = new Map();
  /** @type {Set<string>} The owners whose cards were changed on this visit. */
  touched = new Set();
  #owner = "halden";
  #store;

  /** @param {CardStore} store */
  constructor(store) {
    this.#store = store;
    this.remote = new Remote(() => this.#read());
  }

  /** @returns {Promise<CardList & {decks: Map<string, import("../scan/decks.js").Deck>}>} */
  async #read() {
    const [list, everyone] = await Promise.all([this.#store.list(), characters()]);
    if (list.kept === this.remote.value?.kept) return this.remote.value;
    const taught = () => list.kept.map(({ card }) => card);
    const owners = everyone.filter(
      ({ id, deck_size }) => deck_size && taught().some((card) => card.owner === id),
    );
    const decks = await Promise.all(owners.map((character) => deckOf({ taught }, character)));
    return { ...list, decks: new Map(decks.map((deck) => [deck.character.id, deck])) };
  }

  get kept() {
    return this.remote.value?.kept ?? [];
  }

  get descriptions() {
    return this.kept.map(({ card }) => card);
  }

  /** A removed card keeps its place, until it is put back or described again. */
  get shown() {
    const all = new Map([...this.removed.values(), ...this.kept].map((one) => [one.id, one]));
    return [...all.values()].sort((a, b) => a.title.localeCompare(b.title));
  }

  get owners() {
    return [...new Set(this.shown.map(({ card }) => card.owner ?? ""))].sort();
  }

  /** @param {Description[]} cards @param {string[]} [remove] */
  async change(cards, remove) {
    await this.#store.change(cards, remove);
    await this.#changed(cards);
    return true;
  }

  /** @param {Description[]} cards */
  #changed(cards) {
    for (const card of cards) this.touched.add(card.owner ?? "");
    return this.remote.load();
  }

  /** @param {Kept} one */
  remove(one) {
    this.removed.set(one.id, one);
    return this.change([], [one.id]);
  }

  /** Someone else may have described it again meanwhile. @param {Kept} one */
  async putBack({ id, card }) {
    const { kept } = await this.#store.list();
    await this.change(kept.some((each) => each.id === id) ? [] : [card]);
  }

  /** @param {Kept} [old] */
  async edit(old) {
    const [owners, cards] = await Promise.all([ownerChoices(), findCards(undefined)]);
    const start = old ? { owner: undefined, ...old.card } : { owner: this.#owner };
    const use = (/** @type {Description} */ card) => this.#save(card, old);
    await describeCard({ start, editing: !!old, owners, cards, action: "Save", use });
  }

  /** Under another title or owner it is another card, so the old one goes. @param {Description} card @param {Kept} [old] */
  async #save(card, old) {
    const preview = await this.#store.preview([card]);
    const isOld = preview.replaced[0] ? preview.replaced[0].id === old?.id : !preview.added.length;
    if (preview.replaced.length && !isOld && !(await askToReplace(preview))) return false;
    this.#owner = card.owner ?? this.#owner;
    return this.change([card], old && !isOld ? [old.id] : []);
  }

  async scan() {
    const everyone = await characters();
    const isLikely = (/** @type {Character} */ { id }) => ALLIES.includes(id) || this.owners.includes(id);
    await pickDeck(
      { taught: () => this.descriptions, accept: (cards) => this.change(cards) },
      everyone.filter(isLikely),
      everyone.filter((each) => !isLikely(each)),
    );
  }

  /** @param {File} file */
  async upload(file) {
    await this.#changed((await upload(this.#store, file)) ?? []);
  }
}

/**
 * @param {Cards} cards
 * @param {string} owner
 * @param {import("../scan/decks.js").Deck} [deck]
 */
function deckView(cards, owner, deck) {
  const own = cards.shown.filter(({ card }) => (card.owner ?? "") === owner);
  const line = (/** @type {Kept} */ one) =>
    cards.kept.includes(one)
      ? h(
          "li.line",
          { key: one.id },
          row(one.title, one.summary, () => cards.edit(one), `card ${one.card.type}`),
          iconButton("close", `Remove ${one.title}`, () => cards.remove(one)),
        )
      : h(
          "li.line.removed",
          { key: one.id },
          h("b", null, one.title),
          button("Put back", () => cards.putBack(one), "quiet", { "aria-label": `Put back ${one.title}` }),
        );
  return h(
    "details.deck",
    { key: owner, open: cards.shown.length <= FEW || cards.touched.has(owner) },
    h(
      "summary",
      null,
      h("b", null, deck?.character.short_name ?? (owner ? named(owner) : "Anyone's")),
      h(
        "small",
        null,
        " ",
        deck ? knownOf(deck) : counted(own.filter((one) => cards.kept.includes(one)).length, "card"),
      ),
    ),
    h("ul.stack", null, own.map(line)),
  );
}

/** @param {CardList["broken"]} broken @param {() => unknown} reload */
function brokenView(broken, reload) {
  function drop(/** @type {Description} */ card) {
    replaceSavedCards(savedCards().filter((each) => placeOf(each) !== placeOf(card)));
    return reload();
  }
  const line = (/** @type {CardList["broken"][0]} */ { card, field, detail }) =>
    h(
      "li.line",
      null,
      h(
        "p",
        null,
        h("b", null, card.title ?? "Untitled card"),
        h("small", null, ` Its ${lastPartOf(field)} ${detail}`),
      ),
      button("Delete it", () => drop(card), "quiet"),
    );
  const download = () =>
    downloadJson(
      "cards-to-mend.json",
      broken.map(({ card }) => card),
    );
  return (
    broken.length > 0 && [
      h("h2.warning", null, "Cards that do not load"),
      hint("Games start without these. Describe them again, or download them to mend as a pack."),
      h("ul.stack", null, broken.map(line)),
      button("Download these", download, "quiet"),
    ]
  );
}
