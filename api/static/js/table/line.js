// The red sign: what is waiting or what is asked, in one sentence. The reasons are one tap behind it.

import { send } from "../play/moves.js";
import { button, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loaded } from "../ui/later.js";
import { openSheet } from "../ui/sheets.js";
import { counted, listed, named, nameOf } from "../ui/words.js";
import { ruleLinks, saidList } from "../views/citations.js";
import { stackView } from "../views/stack.js";
import { endingOf } from "../views/moments.js";

/** @import { Question } from "./question.js" */

const LONG = 24;
const VERY_LONG = 44;
/** @type {Record<State["prizes"][string], string>} */
const PLACES = { inn: "at the Inn", pot: "in the pot", bin: "in the Bin" };

/**
 * What has just happened, and then what matters now.
 * @param {Playable} game
 */
export function sentences({ state, outlook, entries }) {
  if (state.over) return [`After ${counted(state.turn.number, "turn")}`, endingOf(state)];
  const top = state.stack.at(-1);
  // Drinks that wait together are nobody's in particular.
  const alone = top && !(top.kind === "drink" && state.stack.at(-2)?.kind === "drink");
  const past =
    alone && outlook.line ? `${nameOf(state, top.player)}: ${top.title}` : entries.at(-1)?.headline;
  return [entries.length ? (past ?? "") : "Nothing here changes a game", outlook.line ?? outlook.ask];
}

/** @param {Playable} game @param {Question} [question] */
export function lineView(game, question) {
  const [past, now] = question ? [question.about, question.slot.prompt] : sentences(game);
  const settles = !question && !game.watching && game.options.some(({ move }) => move.type === "settle");
  const length = now.length > VERY_LONG ? "very-long" : now.length > LONG && "long";
  const words = [h("small", null, past), " ", h("b", { class: length }, now)];
  return h(
    "header.sign",
    null,
    h(
      "h1",
      null,
      button(words, () => showWhy(game), "why", { "aria-haspopup": "dialog" }),
    ),
    pot(game),
    settles && iconButton("tick", "Nobody responds", () => send(game, { type: "settle" }, "Nobody responds")),
  );
}

/** @param {Playable} game */
function pot(game) {
  const [now, soon] = [game.state.pot, game.outlook.pot];
  const history = async () =>
    game.home === game
      ? (await loaded(import("../replay/number_history.js"))).showHistory(game.home, null, "pot")
      : showWhy(game);
  const content = [h("i", null, now === soon ? "Pot " : `Pot ${now} → `), h("b", null, icon("gold"), soon)];
  return (now > 0 || soon > 0) && button(content, history, "pot");
}

/** @param {Playable} game */
function showWhy(game) {
  return openSheet("The ruling", () => () => {
    const { state } = game;
    const { turn, waiting } = state;
    const last = game.entries.at(-1);
    const whose = listed(turn.players.map((id) => nameOf(state, id)));
    return [
      hint(`Turn ${turn.number} · ${whose} · ${named(turn.phase)} Phase`, pieces(state)),
      waiting && h("div", null, h("p", null, waiting.prompt), ruleLinks(waiting.rules)),
      stackView(state),
      last && [h("h3", null, "The last move"), saidList(last.events, last.warnings)],
    ];
  });
}

/** @param {State} state */
function pieces({ tavern, sea_counters: counters, prizes }) {
  return [
    tavern && `Tavern: ${tavern}`,
    counters !== null && `Sea Events: ${counted(counters, "counter")}`,
    ...Object.entries(prizes).map(([title, place]) => `${title} is ${PLACES[place]}`),
  ].map((text) => text && ` · ${text}`);
}
