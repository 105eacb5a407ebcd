// "How did I get to 9?"

import { hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { capitalised, isScoring, named } from "../ui/words.js";
import { ruleLinks } from "../views/citations.js";
import { live } from "./live.js";

/**
 * @param {Game} game
 * @param {Player | null} player
 * @param {string} field
 */
export function showHistory(game, player, field) {
  const history = live(game, () => game.get("/history", { field, player: player?.id }));
  return openSheet(
    player ? `${player.name}'s ${named(field)}` : "The pot",
    () => () =>
      history().show(({ start, now, changes: all }) => {
        const changes = all.filter((each) => !each.undone).reverse();
        return [
          hint(
            changes.length
              ? `It began at ${start}, and is now ${now}. The latest change comes first.`
              : `It has been ${now} all along.`,
          ),
          h(
            "ul.said.history",
            null,
            changes.map((each) => change(game.state, each)),
          ),
        ];
      }),
  );
}

/** @param {State} state @param {Api["NumberChange"]} change */
function change(state, { turn, text, rules, cause, corrected }) {
  return h(
    "li",
    null,
    h(
      "span",
      null,
      h(
        "small",
        null,
        corrected && h("em.mark", null, "Corrected "),
        !isScoring(state, turn) && `Turn ${turn} · `,
        `${capitalised(cause)} `,
      ),
      h("b", null, text),
    ),
    ruleLinks(rules),
  );
}
