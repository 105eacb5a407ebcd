// Carrying a scene's result over to the game.

import { send } from "../play/moves.js";
import { button, footer, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { resultsOf } from "./verdict.js";

/** @import { Scene } from "./scene.js" */

const NUMBERS = /** @type {const} */ (["fortitude", "alcohol", "gold", "maledictions"]);
const HOLDINGS = /** @type {const} */ ([
  "debuffs",
  "runes",
  "totems",
  "in_play",
  "counters",
  "companions",
  "out",
]);

/** @param {Game} game @param {Player} player in the scene */
const seatOf = ({ state }, { name, character }) =>
  state.players.find((each) => each.name === name) ??
  state.players.find((each) => each.character === character);

/**
 * Numbers go over as gains and losses, since the game may have moved on.
 * @param {Player} now
 * @param {Player} before
 * @param {Player} after
 * @returns {Api["Synced"]}
 */
function carriedOver(now, before, after) {
  const differs = (/** @type {keyof Player} */ field) =>
    JSON.stringify(before[field]) !== JSON.stringify(after[field]);
  const numbers = NUMBERS.filter(differs).map((field) => [
    field,
    Math.max(0, now[field] + after[field] - before[field]),
  ]);
  const holdings = HOLDINGS.filter(differs).map((field) => [field, after[field]]);
  return { id: now.id, ...Object.fromEntries([...numbers, ...holdings]) };
}

/** @param {Scene} scene @param {Game} game */
export function applyToGame(scene, game) {
  const { opening, outlook } = scene;
  const results = resultsOf(opening.players, outlook);
  const pairs = outlook.players.flatMap((after) => {
    const before = opening.players.find(({ id }) => id === after.id);
    return before && resultsOf([before], { ...outlook, players: [after] }).length ? [{ before, after }] : [];
  });
  const stranger = pairs.find(({ after }) => !seatOf(game, after))?.after;
  async function apply() {
    const players = pairs.map(({ before, after }) =>
      carriedOver(seatOf(game, after) ?? before, before, after),
    );
    const pot = (game.state.round ? game.outlook.pot : game.state.pot) + outlook.pot;
    if (await send(game, { type: "sync", players, pot, reason: "An argument was settled" }, "The verdict"))
      location.hash = game.link;
  }
  return openSheet("Apply it to the game", () => () => [
    h(
      "ul.said",
      null,
      (results.length ? results : ["Nothing changes."]).map((text) => h("li", null, text)),
    ),
    stranger
      ? hint(`${stranger.name} is not in this game, so it cannot be applied.`)
      : hint(
          game.outlook.line && `It takes the place of what is waiting: ${game.outlook.line}. `,
          "Undo takes it back.",
        ),
    footer(
      button("Apply it", apply, "primary", { disabled: !!stranger || !(pairs.length || game.outlook.line) }),
    ),
  ]);
}
