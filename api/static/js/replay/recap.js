// The story of the game, in a few lines and in numbers.

import { finished } from "../net/http.js";
import { hint, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isScoring } from "../ui/words.js";
import { live } from "./live.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, EDGE] = [320, 100, 22, 8, 8];
/** @type {[field: "gold" | "alcohol" | "fortitude", label: string][]} */
const SERIES = [
  ["gold", "Gold"],
  ["alcohol", "Alcohol"],
  ["fortitude", "Fortitude"],
];

/** @param {Game} game @returns {View} */
export function recapScreen(game) {
  const recap = live(game, () =>
    finished(
      async () => /** @type {Recap} */ (await game.get("/recap")),
      () => location.hash.endsWith("/recap"),
    ),
  );
  return () =>
    page(
      "Recap",
      `${game.link}/log`,
      recap().show(({ story, players, turns, hits, winners }) => {
        const top = Math.max(
          1,
          ...players.flatMap((player) => SERIES.map(([field]) => Math.max(...player[field]))),
        );
        const scoring = isScoring(game.state, turns[turns.length - 1]);
        return [
          h("p.verdict", null, story[0]),
          h(
            "ul.story",
            null,
            story.slice(1).map((line) => h("li", null, line)),
          ),
          hits.length > 0 && [h("h2", null, "Who hit whom"), hitGrid(players, hits)],
          h("h2", null, scoring ? "As the game went" : "Turn by turn"),
          h(
            "ul.legend",
            null,
            [...SERIES]
              .reverse()
              .map(([field, label]) =>
                h(
                  "li",
                  null,
                  h(
                    "svg",
                    { viewBox: "0 0 28 8", "aria-hidden": true },
                    h("polyline", { class: field, points: "0,4 28,4" }),
                  ),
                  label,
                ),
              ),
          ),
          h(
            "div.charts",
            null,
            players.map((player) =>
              h(
                "section.chart",
                null,
                h("h3", null, winners.includes(player.id) && icon("crown"), player.name),
                chart(player, top, scoring ? "Now" : `Turn ${turns.at(-1)}`),
                player.out &&
                  hint(
                    !isScoring(game.state, player.out.turn) && `Turn ${player.out.turn}: `,
                    player.out.text,
                  ),
              ),
            ),
          ),
        ];
      }),
    );
}

/**
 * Fortitude lost, with a row for each attacker and a column for each victim.
 * @param {Api["PlayerRecap"][]} players
 * @param {Api["Hits"][]} hits the hardest first
 */
function hitGrid(players, hits) {
  const among = (/** @type {"attacker" | "victim"} */ role) =>
    players.filter(({ id }) => hits.some((hit) => hit[role] === id));
  function cell(/** @type {string} */ attacker, /** @type {string} */ victim) {
    const lost = hits.find((hit) => hit.attacker === attacker && hit.victim === victim)?.fortitude;
    return h("td", { vars: { share: (lost ?? 0) / hits[0].fortitude } }, lost);
  }
  const heading = (/** @type {string} */ scope, /** @type {string} */ name) => h("th", { scope }, name);
  return h(
    "table.hits",
    null,
    h("caption.hint", null, "The hitter is on the left. The name on top lost this much Fortitude."),
    h(
      "tbody",
      null,
      h(
        "tr",
        null,
        h("td"),
        among("victim").map(({ name }) => heading("col", name)),
      ),
      among("attacker").map(({ id, name }) =>
        h(
          "tr",
          null,
          heading("row", name),
          among("victim").map((victim) => cell(id, victim.id)),
        ),
      ),
    ),
  );
}

/**
 * All players' charts share one scale.
 * @param {Api["PlayerRecap"]} player
 * @param {number} top
 * @param {string} end
 */
function chart(player, top, end) {
  const x = (/** @type {number} */ at) => LEFT + ((WIDTH - LEFT - RIGHT) * at) / (player.gold.length - 1);
  const y = (/** @type {number} */ value) => HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * value) / top;
  const points = (/** @type {number[]} */ values) =>
    values.map((value, at) => `${x(at).toFixed(1)},${y(value).toFixed(1)}`);
  const told = SERIES.map(
    ([field, label]) => `${label} from ${player[field][0]} to ${player[field].at(-1)}`,
  ).join(", ");
  return h(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT + 10}`, role: "img", "aria-label": `${player.name}: ${told}` },
    [0, Math.round(top / 2), top].map((value) => [
      h("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
      h("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, value),
    ]),
    h("polygon", { points: [...points(player.fortitude), ...points(player.alcohol).reverse()].join(" ") }),
    SERIES.map(([field]) => h("polyline", { class: field, points: points(player[field]).join(" ") })),
    h("text", { x: LEFT, y: HEIGHT + 7 }, "Start"),
    h("text", { x: WIDTH - RIGHT, y: HEIGHT + 7, "text-anchor": "end" }, end),
  );
}
