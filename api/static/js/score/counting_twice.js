// A hit that still waits for responses is easily entered again by hand.

import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { listed, MAIN_VALUES, named } from "../ui/words.js";

/**
 * What a waiting card or Drink is about to do that these shifts would do again, in words.
 * @param {Playable} game
 * @param {PlayerShift[]} shifts
 */
export function doneTwice({ state, outlook }, shifts) {
  return shifts.flatMap(({ player: id, by = {} }) => {
    const [now, then] = [state, outlook].map(({ players }) => players.find((each) => each.id === id));
    if (!now || !then) return [];
    return MAIN_VALUES.filter((field) => (then[field] - now[field]) * (by[field] ?? 0) > 0).map(
      (field) => `${now.name}'s ${named(field)} from ${now[field]} to ${then[field]}`,
    );
  });
}

/**
 * Whether to go on with these shifts. It asks only if one would count twice.
 * @param {Playable} game
 * @param {PlayerShift[]} shifts
 */
export async function isMeantAsWell(game, shifts) {
  const twice = doneTwice(game, shifts);
  if (!twice.length) return true;
  return !!(await openSheet("Would this count twice?", (done) => () => [
    h("p.verdict", null, `What is waiting already takes ${listed(twice)}.`),
    footer(
      button("Count both", () => done(true)),
      button("Leave mine out", () => done(false), "primary"),
    ),
  ]));
}
