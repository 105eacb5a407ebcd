// What a scene comes to, and the steps that lead there.

import { button, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { capitalised, counted, MAIN_VALUES, named, signed } from "../ui/words.js";
import { ruleLinks, saidList } from "../views/citations.js";
import { isPreparation } from "./scene.js";

/** @import { Scene } from "./scene.js" */

const TOKENS = /** @type {const} */ (["debuffs", "runes", "totems", "in_play"]);

/** @param {string[]} items @param {string[]} gone */
function without(items, gone) {
  const left = [...items];
  for (const item of gone) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

/**
 * @param {Player} before
 * @param {Player} after
 * @param {string} [going]
 * @returns {string[]}
 */
function differences(before, after, going) {
  const tokens = (/** @type {string} */ sign, /** @type {Player} */ more, /** @type {Player} */ fewer) =>
    TOKENS.flatMap((field) => without(more[field], fewer[field])).map((token) => `${sign}${named(token)}`);
  const drawn = after.maledictions - before.maledictions;
  const out = going ?? (after.out !== before.out && after.out);
  return [
    ...MAIN_VALUES.map(
      (field) => after[field] !== before[field] && `${signed(after[field] - before[field])} ${named(field)}`,
    ),
    ...tokens("+ ", after, before),
    ...tokens("− ", before, after),
    drawn !== 0 && `${drawn > 0 ? "+" : "−"}${counted(Math.abs(drawn), "Malediction")}`,
    ...Object.entries(after.counters).map(
      ([name, count]) => count !== before.counters[name] && `${named(name)} ${count}`,
    ),
    out && named(out).toLowerCase(),
  ].filter((text) => typeof text === "string");
}

/**
 * A line for each player who does not end as they began.
 * @param {Player[]} before
 * @param {Outlook} outlook
 */
export function resultsOf(before, { players, going_out: going }) {
  return players.flatMap((after) => {
    const said = differences(before.find(({ id }) => id === after.id) ?? after, after, going[after.id]);
    return said.length ? [`${after.name}: ${said.join(", ")}.`] : [];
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
  if (!scene.hasBegun) return hint("Tap the cards in order. Tap a name for that player's cards and tokens.");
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
