// Each player as one track. Alcohol fills it from the left, lost Fortitude eats it from the right, and the
// player passes out where they meet.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, named, signed } from "../ui/words.js";

const NEARLY_OUT = 4;
const MOST_TOTEMS_NAMED = 6;

/**
 * @typedef {{changes?: Change[], onNumber?: (player: Player, field: string) => unknown, onName?: (player:
 *   Player) => unknown}} Extras
 */

/**
 * With no handlers it is only a picture, as in a replay.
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
function playerRow(state, player, extras) {
  const active = !state.over && state.turn.players.includes(player.id);
  const { onName } = extras;
  const summary = [
    h(
      "span.who",
      null,
      active && h("span.unseen", null, "To play: "),
      state.winners.includes(player.id) && icon("crown"),
      h("b", null, player.name),
      " ",
      asides(player),
    ),
    track(player),
  ];
  const badges = player.out ? [] : badgesOf(state, player);
  return h(
    "li.player",
    { key: player.id, class: player.out ? "out" : active && "active", "data-player": player.id },
    number(player, "alcohol", extras),
    onName ? button(summary, () => onName(player), "summary") : h("div.summary", null, summary),
    number(player, "fortitude", extras),
    number(player, "gold", extras),
    badges.length > 0 && h("ul.badges", null, badges),
  );
}

/**
 * @param {Player} player
 * @param {"alcohol" | "fortitude" | "gold"} field
 * @param {Extras} extras
 */
function number(player, field, { changes = [], onNumber }) {
  const by = changeIn(changes, player, field);
  const content = [
    icon(field),
    h("span.unseen", null, `${player.name}'s ${named(field)}: `),
    h("b", null, player[field]),
    by !== 0 && h("i", null, h("span.unseen", null, " just now "), signed(by)),
  ];
  return onNumber
    ? button(content, () => onNumber(player, field), `number ${field}`)
    : h("div.number", { class: field }, content);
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

/** @param {Player} player */
function asides(player) {
  if (player.out) return h("small", null, named(player.out));
  const left = Math.max(0, player.fortitude - player.alcohol);
  const side = player.boss ? "Boss" : player.team && teamName(player.team);
  const character = named(player.character);
  return [
    left <= NEARLY_OUT && h("small.near", null, icon("warning"), left ? `${left} from out` : "Going out"),
    side
      ? h("small.side.team", null, side)
      : left > NEARLY_OUT && character !== player.name && h("small.side", null, character),
    h("small.pile", null, icon("pile"), h("span.unseen", null, " Drink Me! Pile: "), player.drink_me),
  ];
}

/** @param {string} team */
const teamName = (team) => (team.length > 2 ? named(team) : `Team ${named(team)}`);

/** @param {Player} player */
function track({ alcohol, fortitude, max_fortitude: top }) {
  const label = `${Math.max(0, fortitude - alcohol)} from passing out`;
  return h(
    "span.track",
    {
      role: "img",
      "aria-label": label,
      vars: { steps: top, "alcohol-steps": Math.min(alcohol, top), "lost-steps": top - fortitude },
    },
    h("span.drunk"),
    h("span.hurt"),
  );
}

/** @param {State} state @param {Player} player */
function badgesOf({ round }, player) {
  const badge = (/** @type {Child} */ text, style = "") => h("li", { class: style }, text);
  const totem = (/** @type {string} */ title) =>
    badge([icon("totem"), title.replace(/ Totem$/, ""), h("span.unseen", null, " (totem)")]);
  const gambling = () => {
    if (!round?.gamblers.includes(player.id)) return "Out of the Round";
    return round.controller === player.id ? "In control" : round.passed.includes(player.id) && "Passed";
  };
  return [
    round && gambling() && badge(gambling(), round.controller === player.id ? "strong" : ""),
    ...player.debuffs.map((debuff) => badge(named(debuff), "curse")),
    player.maledictions > 0 && badge(counted(player.maledictions, "Malediction"), "curse"),
    ...[...new Set(player.runes)].sort().map((rune) => {
      const count = player.runes.filter((each) => each === rune).length;
      return badge([icon(rune), named(rune), count > 1 && ` ×${count}`]);
    }),
    ...(player.totems.length > MOST_TOTEMS_NAMED
      ? [badge(counted(player.totems.length, "totem"))]
      : player.totems.map(totem)),
    ...player.in_play.map((title) => badge(title)),
    ...player.prizes.map((title) => badge([icon("crown"), title])),
    ...Object.entries(player.counters).map(([name, count]) => badge(`${named(name)} ${count}`)),
    ...Object.entries(player.companions).map(([name, left]) =>
      badge([named(name), icon("fortitude"), h("span.unseen", null, " Fortitude "), left]),
    ),
  ].filter(Boolean);
}
