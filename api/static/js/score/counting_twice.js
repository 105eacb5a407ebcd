// A hit that still waits for responses is easily entered again by hand.

import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { isOneOf, listed, MAIN_VALUES, named } from "../ui/words.js";

const MOST_NAMED = 4;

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
 * With no signal the numbers do not show these yet, and the phone cannot know whom they will hit.
 * @param {Playable} game
 */
export const notRuledOn = ({ home }) =>
  (home?.queue ?? []).flatMap(({ label, move }) =>
    move && isOneOf(move.type, ["play", "drink", "reveal", "combo"]) ? [label] : [],
  );

/**
 * Whether to go on with these shifts. It asks only if one would count twice.
 * @param {Playable} game
 * @param {PlayerShift[]} shifts
 */
export async function isMeantAsWell(game, shifts) {
  const twice = doneTwice(game, shifts);
  const cards = notRuledOn(game);
  if (!twice.length && !cards.length) return true;
  const why = twice.length
    ? `What is waiting already takes ${listed(twice)}.`
    : `The referee will still count these, which the numbers do not show yet: ${cards.slice(-MOST_NAMED).join("; ")}.`;
  return !!(await openSheet("Would this count twice?", (done) => () => [
    h("p.verdict", null, why),
    footer(
      button("Count both", () => done(true)),
      button("Leave mine out", () => done(false), "primary"),
    ),
  ]));
}
