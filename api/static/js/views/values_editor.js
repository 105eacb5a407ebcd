// A player's tracked values, edited by hand: for a starting position, and to put a player right.

import { DEBUFFS, NAMELESS_TOTEM, RUNES } from "../cards/vocabulary.js";
import { isNameless } from "../storage/saved_cards.js";
import { anyOf, button, folded, numberField, setterOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { askText, pickOne } from "../ui/sheets.js";
import { choicesOf, MAIN_VALUES, named } from "../ui/words.js";

const TRAITS = ["orc", "troll", "ogre", "half-ogre"];

/**
 * The hidden cards that the referee counts under these settings.
 * @param {Api["Settings"]} settings
 * @returns {(keyof Amounts)[]}
 */
export function countedCards({ keep_score, track_drink_piles }) {
  if (keep_score) return ["maledictions"];
  return track_drink_piles ? ["drink_me", "hand", "maledictions"] : ["hand", "maledictions"];
}

/** @typedef {Values & {othersCompanions?: Player["companions"]}} Now */

/**
 * Shows `now` with `changes` over it, and writes to `changes`.
 * @param {Now} now
 * @param {Values} changes
 * @param {{prizes?: string[], totems: string[], counts: (keyof Amounts)[]}} offered
 */
export function valuesEditor(now, changes, { prizes = [], totems, counts }) {
  /** @type {<Field extends keyof Values>(field: Field) => Values[Field]} */
  const value = (field) => changes[field] ?? now[field];
  const list = (/** @type {"traits" | "prizes" | "in_play"} */ field) => value(field) ?? [];
  const set = setterOf(changes);
  const number = (/** @type {keyof Amounts} */ field) =>
    numberField(named(field), value(field), set(field), field === "gold" ? { most: 9999, from: 10 } : {});
  return [
    [...MAIN_VALUES, ...counts].map(number),
    folded("Debuffs, runes and totems", tokensEditor(now, changes, totems)),
    folded("Gizmos, Minions and counters", companions(now, changes), counters(now, changes)),
    folded(
      "Traits, Prizes and cards in play",
      anyOf("Traits", list("traits"), choicesOf([...new Set([...TRAITS, ...list("traits")])]), set("traits")),
      titlesEditor("Prizes held", "Prize", list("prizes"), set("prizes"), () =>
        askTitle("Prize", prizes, list("prizes")),
      ),
      titlesEditor("Cards in play", "card in play", list("in_play"), set("in_play"), () =>
        askTitle("card in play", [], []),
      ),
    ),
  ];
}

/**
 * @param {Values} now
 * @param {Values} changes
 * @param {string[]} totems the titles to offer
 */
export function tokensEditor(now, changes, totems) {
  const list = (/** @type {"debuffs" | "runes" | "totems"} */ kind) => changes[kind] ?? now[kind] ?? [];
  const set = setterOf(changes);
  return [
    DEBUFFS.map((debuff) => tokenCount(named(debuff), debuff, list("debuffs"), set("debuffs"), 2)),
    RUNES.map((rune) => tokenCount(`${named(rune)} runes`, rune, list("runes"), set("runes"), 12)),
    titlesEditor("Totems face up", "totem", list("totems"), set("totems"), () =>
      pickOne(
        "Add a totem",
        [...totems, NAMELESS_TOTEM].map((title) => ({ value: title, label: title })),
      ),
    ),
  ];
}

/** @param {Pick<Card, "type" | "title">[]} cards */
export function knownTotems(cards) {
  const titles = cards
    .filter(({ type, title }) => type === "totem" && !isNameless(title))
    .map(({ title }) => title);
  return [...new Set(titles)].sort();
}

/**
 * @param {string} label
 * @param {string} token
 * @param {string[]} tokens
 * @param {(tokens: string[]) => void} set
 * @param {number} most
 */
function tokenCount(label, token, tokens, set, most) {
  const others = tokens.filter((each) => each !== token);
  const setCount = (/** @type {number} */ count) => set([...others, ...Array(count).fill(token)]);
  return numberField(label, tokens.length - others.length, setCount, { most });
}

/**
 * @param {string} label
 * @param {string} noun
 * @param {string[]} titles
 * @param {(titles: string[]) => void} set
 * @param {() => Promise<string | undefined>} ask
 */
export function titlesEditor(label, noun, titles, set, ask) {
  async function add() {
    const title = await ask();
    if (title) set([...titles, title]);
  }
  const held = (/** @type {string} */ title, /** @type {number} */ at) =>
    button([title, icon("close")], () => set(titles.filter((_, index) => index !== at)), "chip", {
      "aria-label": `Remove ${title}`,
    });
  return h(
    "div.field",
    null,
    h("span", null, label),
    h("div.chips", null, titles.map(held), button(`Add a ${noun}`, add, "quiet")),
  );
}

/**
 * @param {string} noun
 * @param {string[]} likely
 * @param {string[]} taken
 */
export async function askTitle(noun, likely, taken) {
  const offered = likely
    .filter((title) => !taken.includes(title))
    .map((title) => ({ value: title, label: title }));
  const picked = offered.length
    ? await pickOne(`Add a ${noun}`, [...offered, { value: "", label: "Type its title" }])
    : "";
  return picked === "" ? askText(`Add a ${noun}`, "Title", "Add") : picked;
}

/**
 * In `counters` and `companions`, null removes an item.
 * @param {Now} now
 * @param {Values} changes
 * @param {"counters" | "companions"} field
 */
function namedNumbers(now, changes, field) {
  /** @type {NonNullable<Values[typeof field]>} */
  const all = { ...now[field], ...changes[field] };
  const set = (/** @type {string} */ name, /** @type {number | null} */ value) =>
    (changes[field] = { ...changes[field], [name]: value });
  const lines = Object.keys(all)
    .filter((name) => all[name] !== null)
    .map((name) =>
      h(
        "div.line.removable",
        { key: name },
        numberField(named(name), all[name], (value) => set(name, value)),
        button(icon("close"), () => set(name, null), "square quiet", {
          "aria-label": `Remove ${named(name)}`,
        }),
      ),
    );
  return { all, set, lines };
}

/** @param {Now} now @param {Values} changes */
function companions(now, changes) {
  const { all, set, lines } = namedNumbers(now, changes, "companions");
  function add(/** @type {string} */ kind) {
    let number = 1;
    while (`${kind}-${number}` in { ...all, ...now.othersCompanions }) number++;
    set(`${kind}-${number}`, 1);
  }
  return [
    lines,
    h(
      "div.grid",
      null,
      button("Add a Gizmo", () => add("gizmo")),
      button("Add a Minion", () => add("minion")),
    ),
  ];
}

/** @param {Now} now @param {Values} changes */
function counters(now, changes) {
  const { set, lines } = namedNumbers(now, changes, "counters");
  async function add() {
    const name = await askText("Add a counter", "Its name, such as Piety or Marks", "Add");
    if (name) set(name.toLowerCase(), 1);
  }
  return [lines, button("Add a counter", add)];
}
