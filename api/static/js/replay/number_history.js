// "How did I get to 9?"

import { hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { named } from "../ui/words.js";
import { ruleLinks } from "../views/citations.js";

/**
 * @param {Game} game
 * @param {Player | null} player
 * @param {string} field
 */
export function showHistory(game, player, field) {
  const history = new Remote(() => game.get("/history", { field, player: player?.id }));
  return openSheet(
    player ? `${player.name}'s ${named(field)}` : "The pot",
    () => () =>
      history.show(({ start, now, changes }) => [
        hint(
          changes.length
            ? `It began at ${start}, and is now ${now}. The latest change comes first.`
            : `It has been ${now} all along.`,
        ),
        h("ul.said.history", null, [...changes].reverse().map(change)),
      ]),
  );
}

/** @param {Api["NumberChange"]} change */
function change({ turn, text, rules, cause, undone }) {
  return h(
    "li",
    { class: undone && "undone" },
    h("span", null, h("small", null, undone && "Undone · ", `Turn ${turn} · ${cause} `), h("b", null, text)),
    ruleLinks(rules),
  );
}
