// Can this card answer that one? Either may be described on the spot, and a combo is a row of totems.

import { describeCard } from "../cards/editor.js";
import { cardSearch } from "../cards/search.js";
import { DEBUFFS } from "../cards/vocabulary.js";
import { findCards, postQuery } from "../net/queries.js";
import { anyOf, button, folded, oneOf, row, setterOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf } from "../ui/words.js";
import { interactionView } from "./answers.js";

/** @typedef {{title: string, isTotem: boolean, ref: string | Description}} Picked */

const NOT_SAID = { value: undefined, label: "Any" };
const TABLE_SIZES = [NOT_SAID, { value: 2, label: "Two" }, { value: 4, label: "More" }];
/** @type {Choice<Api["Circumstances"]["role"]>[]} */
const ROLES = [NOT_SAID, { value: "target", label: "Me" }, { value: "bystander", label: "Someone else" }];

/** @param {Game | undefined} game @returns {View} */
export function twoCardCheck(game) {
  /** @type {Picked[]} One card, or the totems of a combo. */
  let theirs = [];
  /** @type {Picked | undefined} */
  let mine;
  /** @type {Api["Circumstances"]} */
  const circumstances = { debuffs: [], against_debuffs: [] };
  /** @type {Remote<Api["Interaction"]> | undefined} */
  let ruling;
  function check() {
    if (!mine || !theirs.length) return;
    const refs = theirs.map(({ ref }) => ref);
    const query = { card: mine.ref, against: theirs[0].isTotem ? refs : refs[0], circumstances };
    ruling = new Remote(() => postQuery(game, "/queries/interaction", query));
  }
  /** @param {Promise<Picked | undefined>} picking @param {(card: Picked) => unknown} use */
  async function take(picking, use) {
    const card = await picking;
    if (card) (use(card), check());
  }
  /** @param {string} label @param {string | undefined} title @param {(card: Picked) => unknown} use */
  const slot = (label, title, use) =>
    row(label, title || "Pick a card", () => take(pickCard(label, game), use), "slot");
  return () => [
    slot("They play", theirs.map(({ title }) => title).join(" → "), (card) => (theirs = [card])),
    theirs[0]?.isTotem &&
      h(
        "div.line",
        null,
        button("Add a totem", () => take(pickTotem(game, theirs), (card) => theirs.push(card))),
        theirs.length > 1 && button("Take one off", () => (theirs.pop(), check()), "quiet"),
      ),
    slot("Can I answer with", mine?.title, (card) => (mine = card)),
    h("div.stack", { "aria-live": "polite" }, ruling?.show(interactionView)),
    circumstancesView(circumstances, check),
  ];
}

/** @param {Api["Circumstances"]} circumstances @param {() => void} changed */
function circumstancesView(circumstances, changed) {
  /** @type {ReturnType<typeof setterOf<Api["Circumstances"]>>} */
  const given = (name) => (value) => ((circumstances[name] = value), changed());
  const { players, role, debuffs = [], against_debuffs: theirDebuffs = [] } = circumstances;
  return folded(
    "Circumstances",
    oneOf("Players left", players, TABLE_SIZES, given("players")),
    oneOf("It is aimed at", role, ROLES, given("role")),
    anyOf("My Debuffs", debuffs, choicesOf(DEBUFFS), given("debuffs")),
    anyOf("Their Debuffs", theirDebuffs, choicesOf(DEBUFFS), given("against_debuffs")),
  );
}

/** @param {Card} card @returns {Picked} */
const known = ({ id, title, type }) => ({ title, isTotem: type === "totem", ref: id });

/** @param {Game | undefined} game @param {Description} start @param {(card: Picked) => unknown} done */
function describeButton(game, start, done) {
  async function describe() {
    const ref = await describeCard({ game, start, action: "Use this card" });
    if (ref) done({ title: String(ref.title || "The described card"), isTotem: ref.type === "totem", ref });
  }
  return button(`Describe another ${start.type ?? "card"}`, describe, "quiet");
}

/** @param {string} title @param {Game | undefined} game @returns {Promise<Picked | undefined>} */
function pickCard(title, game) {
  return openSheet(title, (done) => {
    const search = cardSearch(game, (card) => done(known(card)));
    return () => h("div.stack.tall", null, search(), describeButton(game, {}, done));
  });
}

/** @param {Game | undefined} game @param {Picked[]} soFar @returns {Promise<Picked | undefined>} */
function pickTotem(game, soFar) {
  const cards = new Remote(() => findCards(game));
  const isFree = (/** @type {Card} */ { id, type }) =>
    type === "totem" && !soFar.some(({ ref }) => ref === id);
  return openSheet("The next totem", (done) => () => [
    cards.show((all) =>
      all.filter(isFree).map((card) => row(card.title, card.summary, () => done(known(card)), "card totem")),
    ),
    describeButton(game, { type: "totem" }, done),
  ]);
}
