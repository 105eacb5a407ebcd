// What every screen of a game shares: the connection's state, Undo, and the tabs.

import { resendUnsent, write } from "../play/log_writes.js";
import { disputeBanner } from "../replay/dispute.js";
import { entriesScreen } from "../replay/entries.js";
import { logScreen } from "../replay/log.js";
import { recapScreen } from "../replay/recap.js";
import { turnScreen } from "../replay/turn.js";
import { rulesScreen } from "../rules/rules_screen.js";
import { chooseSeat } from "../start/seats.js";
import { button, hint, page } from "../ui/controls.js";
import { act, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { moreScreen } from "./more.js";
import { rematchBanner } from "./rematch.js";
import { headlines } from "./ruling.js";
import { tableScreen } from "./table_screen.js";
import { promptOf } from "./turn_header.js";

/** @type {Record<string, [tab: string, build: (game: Game, detail: string) => View]>} */
const SCREENS = {
  table: ["table", tableScreen],
  log: ["log", logScreen],
  entries: ["log", entriesScreen],
  turn: ["log", turnScreen],
  recap: ["log", recapScreen],
  rules: ["rules", rulesScreen],
  more: ["more", moreScreen],
};
const SHUT_OUT = "Its token was revoked, or the game is no longer on this server.";
const TABS = [
  ["table", "alcohol", "Table"],
  ["log", "log", "Log"],
  ["rules", "rules", "Rules"],
  ["more", "more", "More"],
];

/**
 * @param {Game} game
 * @param {string[]} address
 * @returns {View}
 */
export function gameScreen(game, [name, detail]) {
  const [tab, build] = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.table;
  /** @type {View | undefined} */
  let screen;
  game.onChange = () => {
    announce([...headlines(game).map((said) => said.text), promptOf(game.state)].join(" "));
    act(() => resendUnsent(game));
  };
  return () => {
    if (game.shutOut) return joinAgain(game, "This phone is not let in", SHUT_OUT);
    if (!game.loaded) return page("The Referee", "#/", hint("Looking for the table…"));
    if (game.known.player && !game.state.players.some(({ id }) => id === game.known.player))
      return joinAgain(game, "This phone's seat has gone", "The move that seated its player was undone.");
    screen ??= build(game, detail);
    return h(
      "div.game",
      { "data-seq": game.state.seq, "data-sending": !!game.sending, "data-stale": game.stale },
      screen(),
      h(
        "footer.dock",
        null,
        rematchBanner(game) ?? disputeBanner(game),
        connection(game),
        undoBar(game),
        tabs(game, tab),
      ),
    );
  };
}

/** @param {Game} game @param {string} title @param {string} why */
function joinAgain(game, title, why) {
  return page(
    title,
    "#/",
    h("p", null, why),
    button("Join again", () => chooseSeat(game.known.id), "primary"),
  );
}

/** @param {Game} game */
function connection(game) {
  if (!game.stale && !game.sending) return null;
  const stale = game.stale && "Out of touch with the referee, so this may be out of date. ";
  return h(
    "div.connection",
    { role: "status" },
    icon("warning"),
    h("span", null, stale, game.sending ? `Still sending: ${game.sending.label}` : "Reconnecting…"),
    game.sending && button("Give up", () => game.giveUp()),
  );
}

/** @param {Game} game */
function undoBar(game) {
  const { undo, redo } = game.state;
  if (game.watching) return null;
  return h(
    "div.undo-bar",
    null,
    button(
      [icon("undo"), h("span", null, h("b", null, "Undo"), " ", undo)],
      () => write(game, "/undo", {}, "Undo"),
      "undo",
      { disabled: !undo },
    ),
    redo &&
      button([icon("redo"), "Redo"], () => write(game, "/redo", {}, "Redo"), "redo", {
        "aria-label": `Redo ${redo}`,
      }),
  );
}

/** @param {Game} game @param {string} current */
function tabs(game, current) {
  return h(
    "nav",
    { "aria-label": "This game" },
    TABS.map(([tab, picture, label]) =>
      h(
        "a",
        { href: `${game.link}/${tab}`, "aria-current": tab === current ? "page" : null },
        icon(picture),
        label,
      ),
    ),
  );
}
