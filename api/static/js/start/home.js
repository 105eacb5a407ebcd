import { forgetGame, knownGames } from "../storage/known_games.js";
import { hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { listed } from "../ui/words.js";
import { themePicker } from "../views/theme.js";
import { rematch, startGame } from "./start_game.js";

/** @returns {View} */
export const homeScreen = () => () =>
  h(
    "main.page.stack.home",
    null,
    h(
      "header.signboard",
      null,
      h("img", { src: "/static/icon.svg", alt: "", width: 104, height: 104 }),
      h("h1", null, "The Referee"),
      h("p", null, "for The Red Dragon Inn"),
    ),
    h("a.button.primary.big", { href: "#/new" }, "New game"),
    h(
      "div.grid",
      null,
      h("a.button", { href: "#/join" }, "Join a game"),
      h("a.button", { href: "#/rules" }, "Ask the rules"),
      h("a.button", { href: "#/deck" }, "My cards"),
      fileButton("Import a game", (file) => startGame("/games/import", file)),
    ),
    knownGames().length > 0 && [
      h("h2", null, "Recent games"),
      h("ul.stack", null, knownGames().map(recentGame)),
    ],
    themePicker(),
    hint("An unofficial aid. It deals no cards, so you need the real game on the table."),
  );

/** @param {KnownGame} game */
function recentGame(game) {
  const when = new Date(game.seen).toLocaleDateString([], { day: "numeric", month: "short" });
  const names = listed(game.names);
  return h(
    "li.recent",
    { key: game.id },
    h(
      "a.button.row",
      { href: `#/game/${game.id}` },
      h("b", null, names),
      " ",
      h("small", null, `${game.over ? "Finished" : `Turn ${game.turn}`} · ${when}`),
    ),
    game.role !== "watcher" &&
      h("button.again", { type: "button", onclick: () => rematch(game) }, icon("redo"), "Same table again"),
    iconButton("close", `Forget the game of ${names}`, () => forgetGame(game.id)),
  );
}
