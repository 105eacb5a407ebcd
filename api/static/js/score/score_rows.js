// One row for each player: the name and tokens, and three numbers whose halves are − and +.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { MAIN_VALUES, named, signed, valueAt } from "../ui/words.js";
import { changeIn, sideOf, tokenMarks, track } from "../views/players.js";
import { showPlayer } from "./player_sheet.js";
import { unanswered } from "./scores.js";

/**
 * @typedef {object} RowControls
 * @property {(player: Player, field: MainValue, by: number) => unknown} step
 * @property {(player: Player) => boolean} hasFolded
 * @property {Aim} [aim]
 * @property {(deed: Deed) => unknown} carryOut
 */

/** @param {Game} game @param {Scores} scores @param {RowControls} controls */
export function scoreRows(game, { players }, controls) {
  return h(
    "ul.score-rows",
    { "aria-label": "Players", vars: { players: players.length } },
    players.map((player) => scoreRow(game, player, controls)),
  );
}

export const columnHeads = () =>
  h(
    "div.score-heads",
    { "aria-hidden": true },
    h("span"),
    MAIN_VALUES.map((field) => h("span", { class: field }, icon(field), named(field))),
  );

/** @param {Game} game @param {Player} player @param {RowControls} controls */
function scoreRow(game, player, controls) {
  const { aim, carryOut, step } = controls;
  const fixed = game.watching || game.state.over || player.out || aim;
  const who = nameAndTokens(game, player, controls.hasFolded(player));
  return h(
    "li.score-row",
    {
      key: player.id,
      class: player.out ? "out" : valueAt(game.outlook.going_out, player.id) && "going",
      "data-player": player.id,
    },
    game.watching || aim
      ? h("div.score-name", null, who)
      : button(who, () => showPlayer(game, player.id), "score-name"),
    MAIN_VALUES.map((field) => number(game, player, field, fixed ? undefined : step)),
    track(player),
    aim && !player.out && target(aim, player, carryOut),
  );
}

/** @param {Game} game @param {Player} player @param {boolean} folded */
function nameAndTokens({ state }, player, folded) {
  const notes = [sideOf(player), folded && "Folded"].map((note) => note && h("span.badge", null, note));
  return [
    h("b", null, state.winners.includes(player.id) && icon("crown"), player.name),
    " ",
    player.out ? h("small", null, named(player.out)) : h("span.score-marks", null, notes, tokenMarks(player)),
  ];
}

/**
 * @param {Game} game
 * @param {Player} player
 * @param {MainValue} field
 * @param {RowControls["step"]} [step]
 */
function number(game, player, field, step) {
  const label = `${player.name}'s ${named(field)}`;
  const half = (/** @type {number} */ by, /** @type {boolean} */ possible) =>
    step &&
    button(by < 0 ? "−" : "+", () => possible && step(player, field, by), by < 0 ? "less" : "more", {
      "aria-label": `${label}: ${by < 0 ? "less" : "more"}`,
      "aria-disabled": !possible,
      "data-repeats": true,
    });
  return h(
    "div.score-number",
    { class: field },
    half(-1, player[field] > 0),
    h("span.unseen", null, `${label}: `),
    h("b", null, player[field]),
    runningTotal(game, player, field),
    half(1, field !== "fortitude" || player.fortitude < player.max_fortitude),
  );
}

/**
 * What has been tapped and not yet answered, or else what is waiting, or else what the last entry did.
 * @param {Game} game
 * @param {Player} player
 * @param {MainValue} field
 */
function runningTotal(game, player, field) {
  const shifts = unanswered(game);
  const own = shifts.filter((each) => each.player === player.id);
  const tapped = own.reduce((sum, { by }) => sum + (by?.[field] ?? 0), 0);
  if (tapped) return h("i.tapped", null, signed(tapped));
  const waiting = player[field] - (game.state.players.find(({ id }) => id === player.id)?.[field] ?? 0);
  if (waiting) return h("i", null, signed(waiting), h("small", null, " waits"));
  const changes = game.entries.at(-1)?.events.flatMap((event) => event.changes ?? []) ?? [];
  const last = shifts.length ? 0 : changeIn(changes, player, field);
  return last !== 0 && h("i", null, h("span.unseen", null, " just now "), signed(last));
}

/** The whole row is the target, so a tap beside the name changes no number. @param {Aim} aim @param {Player} player @param {RowControls["carryOut"]} carryOut */
function target(aim, player, carryOut) {
  const [on, off] = [aim.on(player), aim.off?.(player)];
  return h(
    "div.score-target",
    null,
    on && button(null, () => carryOut(on), "on", { "aria-label": on.label }),
    off && button("Take off", () => carryOut(off), "off", { "aria-label": off.label }),
  );
}
