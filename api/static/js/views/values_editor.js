// A player's tracked values, edited by hand: for a starting position, and to put a player right.

import { DEBUFFS, RUNES } from "../cards/vocabulary.js";
import { anyOf, button, folded, numberField, setterOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { askText, pickOne } from "../ui/sheets.js";
import { choicesOf, MAIN_VALUES, named } from "../ui/words.js";

const TRAITS = ["orc", "troll", "ogre", "half-ogre"];
const NUMBERS = /** @type {const} */ ([...MAIN_VALUES, "drink_me", "hand", "maledictions"]);

/** @typedef {Values & {othersCompanions?: Player["companions"]}} Now */

/**
 * Shows `now` with `changes` over it, and writes to `changes`.
 * @param {Now} now
 * @param {Values} changes
 * @param {string[]} [prizes]
 */
export function valuesEditor(now, changes, prizes = []) {
  /** @type {<Field extends keyof Values>(field: Field) => Values[Field]} */
  const value = (field) => changes[field] ?? now[field];
  const list = (/** @type {"debuffs" | "runes" | "totems" | "traits" | "prizes" | "in_play"} */ field) =>
    value(field) ?? [];
  const set = setterOf(changes);
  const number = (/** @type {typeof NUMBERS[number]} */ field) =>
    numberField(named(field), value(field), set(field), field === "gold" ? { most: 9999, from: 10 } : {});
  return [
    NUMBERS.map(number),
    folded(
      "Debuffs, runes and totems",
      anyOf("Debuffs", list("debuffs"), choicesOf(DEBUFFS), set("debuffs")),
      RUNES.map((rune) => runeCount(rune, list("runes"), set("runes"))),
      titlesEditor("Totems face up", "totem", list("totems"), ["Unnamed totem"], set("totems")),
    ),
    folded("Gizmos, Minions and counters", companions(now, changes), counters(now, changes)),
    folded(
      "Traits, Prizes and cards in play",
      anyOf("Traits", list("traits"), choicesOf([...new Set([...TRAITS, ...list("traits")])]), set("traits")),
      titlesEditor("Prizes held", "Prize", list("prizes"), prizes, set("prizes")),
      titlesEditor("Cards in play", "card in play", list("in_play"), [], set("in_play")),
    ),
  ];
}

/**
 * @param {string} rune
 * @param {string[]} runes
 * @param {(runes: string[]) => void} set
 */
function runeCount(rune, runes, set) {
  const others = runes.filter((each) => each !== rune);
  return numberField(
    `${named(rune)} runes`,
    runes.length - others.length,
    (count) => set([...others, ...Array(count).fill(rune)]),
    { most: 12 },
  );
}

/**
 * @param {string} label
 * @param {string} noun
 * @param {string[]} titles
 * @param {string[]} likely
 * @param {(titles: string[]) => void} set
 */
export function titlesEditor(label, noun, titles, likely, set) {
  async function add() {
    const offered = likely
      .filter((title) => !titles.includes(title))
      .map((title) => ({ value: title, label: title }));
    const picked = offered.length
      ? await pickOne(`Add a ${noun}`, [...offered, { value: "", label: "Type its title" }])
      : "";
    const title = picked === "" ? await askText(`Add a ${noun}`, "Title", "Add") : picked;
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
