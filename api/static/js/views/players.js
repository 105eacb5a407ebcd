// The scoreboard: one slim row for each player. Along its foot Alcohol fills a track from the left, lost
// Fortitude eats it from the right, and the player passes out where they meet.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, MAIN_VALUES, named, signed, valueAt } from "../ui/words.js";

const NEARLY_OUT = 4;
const GOING = { passed_out: "Passing out", broke: "Going broke" };

/**
 * @typedef {object} Extras
 * @property {Change[]} [changes] what the last move did
 * @property {Outlook} [outlook] what is waiting, which shows at once
 * @property {(player: Player) => {onclick: () => unknown} & Fields} [control] makes each row a button
 */

/**
 * With no `control` it is only a picture, as in a replay.
 * @param {State} state
 * @param {Extras} extras
 */
export function playersView(state, extras) {
  return h(
    "ul.players",
    { "aria-label": "Players" },
    state.players.map((player) => playerRow(state, player, extras)),
  );
}

/**
 * @param {State} state
 * @param {Player} player
 * @param {Extras} extras
 */
function playerRow(state, player, { changes = [], outlook, control }) {
  const soon = outlook?.players.find(({ id }) => id === player.id) ?? player;
  const active = !state.over && !state.settings.keep_score && state.turn.players.includes(player.id);
  const content = [
    h(
      "span.who",
      null,
      state.winners.includes(player.id) && icon("crown"),
      h("b", null, player.name),
      active && h("span.unseen", null, " (to play)"),
      " ",
      standing(soon, outlook?.round ?? state.round, outlook && valueAt(outlook.going_out, player.id)),
    ),
    h("span.badges", null, !player.out && [aside(state, soon), tokenMarks(soon)]),
    MAIN_VALUES.map((field) => number(field, player, soon[field], changeIn(changes, player, field))),
    track(soon),
  ];
  const { onclick, ...props } = control?.(player) ?? {};
  return h(
    "li.player",
    { key: player.id, class: player.out ? "out" : active && "active", "data-player": player.id },
    onclick ? button(content, onclick, "summary", props) : h("div.summary", null, content),
  );
}

/**
 * @param {typeof MAIN_VALUES[number]} field
 * @param {Player} player
 * @param {number} soon
 * @param {number} justNow
 */
function number(field, player, soon, justNow) {
  const unseen = (/** @type {string} */ text) => h("span.unseen", null, text);
  const waits = soon !== player[field];
  const note = waits ? `${player[field]} → ` : justNow !== 0 && [signed(justNow), unseen(" just now, to ")];
  return h(
    "span.number",
    { class: waits ? `${field} waits` : field },
    unseen(` ${named(field)} `),
    note ? h("i", null, note) : icon(field),
    h("b", null, soon),
  );
}

/**
 * @param {Change[]} changes
 * @param {Player} player
 * @param {string} field
 */
export function changeIn(changes, player, field) {
  const own = changes.filter((change) => change.player === player.id && change.field === field);
  return own.reduce((sum, change) => sum + Number(change.after) - Number(change.before), 0);
}

/**
 * The one thing that matters most about a player just now.
 * @param {Player} player
 * @param {State["round"]} round
 * @param {keyof GOING} [going]
 */
function standing({ id, out, fortitude, alcohol }, round, going) {
  const warning = (/** @type {string} */ text) => h("small.near", null, icon("warning"), text);
  if (out) return h("small", null, named(out));
  if (going) return warning(GOING[going]);
  if (round?.controller === id) return h("small.strong", null, "In control");
  if (round && !round.gamblers.includes(id)) return h("small", null, "Left the Round");
  if (round?.passed.includes(id)) return h("small", null, "Passed");
  return fortitude - alcohol <= NEARLY_OUT && warning(`${Math.max(0, fortitude - alcohol)} from out`);
}

/** @param {Player} player */
export const sideOf = ({ team, boss }) =>
  boss ? "Boss" : team && (team.length > 2 ? named(team) : `Team ${named(team)}`);

/** @param {State} state @param {Player} player */
function aside({ settings }, player) {
  const { name, character, drink_me: pile } = player;
  const who = sideOf(player) || (named(character) !== name && named(character));
  return [
    who && h("small.side", null, who),
    settings.track_drink_piles &&
      !settings.keep_score &&
      badge([icon("pile"), pile], `${pile} in the Drink Me! Pile`),
  ];
}

/** @param {Player} player */
export function track({ alcohol, fortitude, max_fortitude: top }) {
  const vars = { steps: top, "alcohol-steps": Math.min(alcohol, top), "lost-steps": top - fortitude };
  return h("span.track", { vars }, h("span.drunk"), h("span.hurt"));
}

/** @param {Child} shown @param {string} said */
const badge = (shown, said, style = "") =>
  h("span.badge", { role: "img", "aria-label": said, title: said, class: style }, shown);

/**
 * @param {string[]} tokens
 * @returns {[string, number][]}
 */
export const tally = (tokens) =>
  [...new Set(tokens)].sort().map((token) => [token, tokens.filter((each) => each === token).length]);

/**
 * All that lies before a player, small enough for one line.
 * @param {Player} player
 */
export function tokenMarks(player) {
  const { maledictions, totems } = player;
  const times = (/** @type {number} */ count) => count > 1 && `×${count}`;
  return [
    tally(player.debuffs).map(([debuff, count]) =>
      badge([named(debuff).split(" ").at(-1), times(count)], counted(count, named(debuff)), "curse"),
    ),
    maledictions > 0 && badge(["Mal", times(maledictions)], counted(maledictions, "Malediction"), "curse"),
    tally(player.runes).map(([rune, count]) =>
      badge([icon(rune), count > 1 && count], counted(count, `${named(rune)} rune`)),
    ),
    totems.length > 0 && badge([icon("totem"), totems.length], counted(totems.length, "totem")),
    player.in_play.map((title) => badge(title, `In play: ${title}`, "title")),
    player.prizes.map((title) => badge([icon("crown"), title], `Prize: ${title}`, "title")),
    Object.entries(player.counters).map(([name, count]) =>
      badge(`${named(name)} ${count}`, `${named(name)} ${count}`),
    ),
    Object.entries(player.companions).map(([name, left]) =>
      badge([named(name), icon("fortitude"), left], `${named(name)}, with ${left} Fortitude`),
    ),
  ];
}
