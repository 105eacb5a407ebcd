// What lies in the middle of the table: the stack, the pot, and the variants' pieces.

import { showHistory } from "../replay/number_history.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted } from "../ui/words.js";
import { stackView } from "../views/stack.js";

/** @type {Record<State["prizes"][string], string>} */
const PLACES = { inn: "at the Inn", pot: "in the pot", bin: "in the Bin" };

/** @param {Game} game */
export function potAndStack(game) {
  const { state } = game;
  const pieces = [
    state.tavern && `Tavern: ${state.tavern}`,
    state.sea_counters !== null && `Sea Events: ${counted(state.sea_counters, "counter")}`,
    ...Object.entries(state.prizes).map(([title, place]) => `${title} is ${PLACES[place]}`),
  ].filter(Boolean);
  return [
    pieces.length > 0 &&
      h(
        "ul.badges.pieces",
        null,
        pieces.map((text) => h("li", null, text)),
      ),
    (state.round || state.pot > 0) &&
      button([icon("gold"), `The pot: ${state.pot} Gold`], () => showHistory(game, null, "pot"), "pot"),
    stackView(state),
  ];
}
