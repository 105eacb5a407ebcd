// Picking a character, and who plays it.

import { button, hint, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { matches, plain } from "../ui/words.js";
import { ALLIES } from "./plan.js";

const MOST_NAMES = 6;

/**
 * @param {(character: Character) => number} placeOf 0 for one that is not picked
 * @param {(character: Character) => unknown} pick
 */
export function characterPicker(placeOf, pick) {
  let typed = "";
  let showAll = false;
  const rank = (/** @type {Character} */ { id, whole_deck }) =>
    ALLIES.includes(id) ? 0 : whole_deck ? 1 : 2;
  const tile = (/** @type {Character} */ character) =>
    button(
      [
        character.short_name,
        placeOf(character) > 0 && h("span.place", { "aria-hidden": true }, placeOf(character)),
      ],
      () => pick(character),
      "chip character",
      { key: character.id, title: character.name, "aria-pressed": placeOf(character) > 0 },
    );

  return (/** @type {Character[]} */ everyone) => {
    const shown = everyone.filter((each) =>
      typed ? matches(typed, each.name, each.box) : showAll || rank(each) < 2 || placeOf(each),
    );
    return [
      searchField("Find a character", typed, (text) => (typed = text)),
      h(
        "div.grid.three",
        { role: "group", "aria-label": "Characters" },
        shown.sort((a, b) => rank(a) - rank(b)).map(tile),
        !typed && !showAll && button("Everyone else…", () => (showAll = true), "quiet rest"),
      ),
      !shown.length && hint("No character has that name."),
    ];
  };
}

/** @param {Party | undefined} party */
export const regularsOf = async (party) => (await party?.summary())?.regulars ?? [];

/**
 * Whoever last played the character comes first.
 * @param {string} label
 * @param {Api["PartySeat"][]} regulars
 * @param {string[]} seated
 * @param {Character | undefined} character
 * @param {(name: string) => void} pick
 */
export function regularNames(label, regulars, seated, character, pick) {
  const playedIt = (/** @type {Api["PartySeat"]} */ regular) => Number(regular.character === character?.id);
  const names = regulars
    .filter(({ name }) => !seated.some((other) => plain(other.trim()) === plain(name)))
    .sort((a, b) => playedIt(b) - playedIt(a))
    .slice(0, MOST_NAMES)
    .map(({ name }) => button(name, () => pick(name), "chip quiet", { key: name }));
  return names.length > 0 && h("div.chips.regulars", { role: "group", "aria-label": label }, names);
}
