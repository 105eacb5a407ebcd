// What every screen of a game shares: the connection's state, Undo, and the tabs.

import { undoBar } from "../play/undo.js";
import { button, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { later, loaded } from "../ui/later.js";
import { announce } from "../ui/notice.js";
import { valueAt } from "../ui/words.js";
import { disputeBanner, rematchBanner } from "./banners.js";
import { tableScreen } from "./game_table.js";
import { sentences } from "./line.js";
import { queueStrip } from "./queue_strip.js";

/** @type {Record<string, [tab: string, build: (game: Game, detail: string) => View]>} */
const SCREENS = {
  table: ["table", tableScreen],
  log: ["log", later(async () => (await import("../replay/log.js")).logScreen)],
  entries: ["log", later(async () => (await import("../replay/entries.js")).entriesScreen)],
  turn: ["log", later(async () => (await import("../replay/turn.js")).turnScreen)],
  recap: ["log", later(async () => (await import("../replay/recap.js")).recapScreen)],
  rules: ["rules", later(async () => (await import("../rules/rules_screen.js")).rulesScreen)],
  more: ["more", later(async () => (await import("./more.js")).moreScreen)],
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
  const [tab, build] = valueAt(SCREENS, name) ?? SCREENS.table;
  /** @type {View | undefined} */
  let screen;
  game.onChange = () => announce(sentences(game).join(". "));
  return () => {
    if (game.shutOut) return joinAgain(game, "This phone is not let in", SHUT_OUT);
    if (!game.loaded) return page("The Referee", "#/", h("p.hint.loading", null, "Looking for the table…"));
    if (game.known.player && !game.state.players.some(({ id }) => id === game.known.player))
      return joinAgain(game, "This phone's seat has gone", "The move that seated its player was undone.");
    screen ??= build(game, detail);
    return h(
      "div.game",
      { "data-seq": game.state.seq, "data-sending": game.taps.busy, "data-stale": game.stale },
      screen(),
      h(
        "footer.dock",
        null,
        queueStrip(game) ?? rematchBanner(game) ?? disputeBanner(game),
        !game.watching && undoBar(game),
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
    button(
      "Join again",
      async () => (await loaded(import("../start/seats.js"))).chooseSeat(game.known.id),
      "primary",
    ),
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
