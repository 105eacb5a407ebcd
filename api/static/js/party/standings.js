// How each player and each character has fared. Every bar's figures are also given in words.

import { chips, hint, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { counted, named } from "../ui/words.js";

const WAYS_OUT = /** @type {const} */ (["passed_out", "broke", "left"]);
const LEGEND = {
  wins: "Won",
  ...Object.fromEntries(WAYS_OUT.map((way) => [way, named(way)])),
  rest: "Still in",
};
/** @type {Choice<"players" | "characters">[]} */
const GROUPS = [
  { value: "players", label: "By player" },
  { value: "characters", label: "By character" },
];

/** @param {Party} party @returns {View} */
export function standingsScreen(party) {
  const standings = new Remote(() => party.get("/standings")).keptFresh();
  let group = GROUPS[0].value;
  const pick = (/** @type {typeof group} */ value) => (group = value);
  return () =>
    page(
      "Standings",
      "#/",
      h(
        "div.tabs",
        null,
        chips("Whose standings", GROUPS, (value) => value === group, pick),
      ),
      standings.show((all) =>
        all.games
          ? [
              chart(all[group]),
              hint(`From ${counted(all.games, "finished game")}. A player is known by their name.`),
            ]
          : hint("No game has finished yet. One that stops early counts once it is ended, under More."),
      ),
    );
}

/** @param {Api["PartyStanding"][]} standings */
function chart(standings) {
  const most = Math.max(...standings.map(({ games = 0 }) => games));
  const used = Object.entries(LEGEND).filter(([part]) => standings.some((one) => partsOf(one)[part]));
  return [
    h(
      "ul.ways",
      { "aria-hidden": true },
      used.map(([part, label]) => h("li", null, h("span.way", { class: part }), label)),
    ),
    h(
      "ol.stack.standings",
      null,
      standings.map((one) => line(one, most)),
    ),
  ];
}

/** @param {Api["PartyStanding"]} standing @returns {Record<string, number>} */
function partsOf({ games = 0, wins = 0, passed_out = 0, broke = 0, left = 0 }) {
  return { wins, passed_out, broke, left, rest: Math.max(0, games - wins - passed_out - broke - left) };
}

/** @param {Api["PartyStanding"]} standing @param {number} most */
function line(standing, most) {
  const { id, name, games = 0, wins = 0 } = standing;
  const parts = partsOf(standing);
  const outs = WAYS_OUT.filter((way) => parts[way]).map((way) => `${named(way)}: ${parts[way]}`);
  return h(
    "li.chart",
    { key: id },
    h(
      "div.line",
      null,
      h("h2", null, name),
      h("span", null, h("b", null, counted(wins, "win")), ` in ${counted(games, "game")}`),
    ),
    h(
      "div.results",
      { "aria-hidden": true, vars: { share: `${(100 * games) / most}%` } },
      Object.entries(parts).map(
        ([part, count]) => count > 0 && h("span.way", { class: part, key: part, vars: { count } }),
      ),
    ),
    h("small", null, outs.join(" · ") || "Never went out"),
  );
}
