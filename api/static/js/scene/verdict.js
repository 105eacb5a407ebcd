// What a scene comes to, and the steps that lead there.

import { without } from "../score/shifts.js";
import { button, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { capitalised, counted, listed, MAIN_VALUES, named, valueAt } from "../ui/words.js";
import { ruleLinks, saidList } from "../views/citations.js";
import { tally } from "../views/players.js";
import { isPreparation } from "./scene.js";

/** @import { Scene } from "./scene.js" */

const GOES = { passed_out: "passes out", broke: "is broke, and out", left: "goes home" };

/** @param {string[]} tokens */
const countedEach = (tokens) => tally(tokens).map(([token, count]) => counted(count, token));

/**
 * What one has and the other lacks.
 * @param {Player} one
 * @param {Player} other
 */
function surplus(one, other) {
  const more = (/** @type {MainValue | "maledictions"} */ field) => Math.max(0, one[field] - other[field]);
  return [
    ...MAIN_VALUES.filter(more).map((field) => `${more(field)} ${named(field)}`),
    ...countedEach(without(one.debuffs, other.debuffs).map(named)),
    ...countedEach(without(one.runes, other.runes).map((rune) => `${named(rune)} rune`)),
    ...(more("maledictions") ? [counted(more("maledictions"), "Malediction")] : []),
    ...without([...one.totems, ...one.in_play], [...other.totems, ...other.in_play]).map(
      (each) => `“${each}”`,
    ),
    ...Object.entries(one.counters)
      .filter(([name, count]) => count > (valueAt(other.counters, name) ?? 0))
      .map(([name, count]) => `${count - (valueAt(other.counters, name) ?? 0)} ${named(name)}`),
  ];
}

/**
 * @param {Player} before
 * @param {Player} after
 * @param {Player["out"]} [going]
 */
function differences(before, after, going) {
  const [lost, gained] = [surplus(before, after), surplus(after, before)];
  const out = going ?? (after.out !== before.out && after.out);
  return [
    ...(lost.length ? [`loses ${listed(lost)}`] : []),
    ...(gained.length ? [`gains ${listed(gained)}`] : []),
    ...(out ? [GOES[out]] : []),
  ];
}

/**
 * A line for each player who does not end as they began.
 * @param {Player[]} before
 * @param {Outlook} outlook
 */
export function resultsOf(before, { players, going_out: going }) {
  return players.flatMap((after) => {
    const said = differences(
      before.find(({ id }) => id === after.id) ?? after,
      after,
      valueAt(going, after.id),
    );
    return said.length ? [`${after.name} ${said.join(", and ")}.`] : [];
  });
}

/** @param {Scene} scene */
export function verdictOf(scene) {
  const refused = scene.rulings.find(({ legal }) => !legal);
  if (refused) return `Not allowed. ${refused.detail}`;
  const first = scene.script.moves.findIndex((move) => !isPreparation(move));
  const { players } = scene.rulings[first - 1]?.state ?? scene.opening;
  return resultsOf(players, scene.outlook).join(" ") || "Nothing changes.";
}

/** @param {Scene} scene */
export function verdictView(scene) {
  if (!scene.hasBegun)
    return hint("Tap the cards in order. Tap a name for that player's cards, tokens and numbers.");
  const words = [h("span", null, h("b", null, "Verdict "), verdictOf(scene)), h("u", null, "Why?")];
  return button(words, () => showSteps(scene), "scene-verdict");
}

/** @param {Scene} scene */
function showSteps(scene) {
  const played = new Remote(() => scene.playedOut());
  async function remove(/** @type {number} */ at) {
    await scene.rewrite((script) => ({ ...script, moves: script.moves.filter((_, each) => each !== at) }));
    await played.load();
  }
  /** @param {Api["Rulings"]["rulings"][number]} ruling @param {number} at */
  function step({ legal, label, detail, rules, events, warnings }, at) {
    const told = scene.rulings[at];
    const name = told ? capitalised(told.label ?? label ?? "") : "If nobody else responds";
    return [
      h(
        "div.line",
        null,
        h("h3", null, name),
        told && iconButton("close", `Take out ${name}`, () => remove(at)),
      ),
      legal ? saidList(events, warnings) : h("p.verdict.no", null, detail, ruleLinks(rules)),
    ];
  }
  return openSheet("Step by step", () => () => [
    h("p.verdict", null, verdictOf(scene)),
    played.show(({ rulings }) => rulings.map(step)),
  ]);
}
