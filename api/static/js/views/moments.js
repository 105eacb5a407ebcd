// Going out of the game, and winning it.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { listed, nameOf } from "../ui/words.js";

const GOES = { passed_out: "passes out!", broke: "is broke, and is thrown out!", left: "goes home." };

/** @param {State} state */
export function endingOf(state) {
  const winners = state.winners.map((id) => nameOf(state, id));
  return winners.length ? `${listed(winners)} ${winners.length > 1 ? "win" : "wins"}!` : "The game is over.";
}

/**
 * It stays until the next move, and stands in nobody's way.
 * @param {Pick<Playable, "state" | "entries">} game
 */
export function moment({ state, entries }) {
  const last = entries.at(-1);
  const gone = last?.kind === "move" ? last.events.filter(({ type }) => type === "player_out") : [];
  const said = state.players
    .filter(({ id }) => gone.some(({ player }) => player === id))
    .map(({ name, out }) => out && h("p", null, `${name} ${GOES[out]}`));
  if (state.over) return h("div.moment.won", null, icon("crown"), h("h2", null, endingOf(state)), said);
  return gone.length > 0 && h("div.moment", { key: `moment ${last?.seq}` }, icon("alcohol"), said);
}
