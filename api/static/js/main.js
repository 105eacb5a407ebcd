// The address bar's fragment picks a screen. A screen is built once for each visit, and drawn often.

import { Game } from "./net/game.js";
import { Problem } from "./net/http.js";
import { currentParty } from "./net/party.js";
import { partyScreen } from "./party/party_screen.js";
import { standingsScreen } from "./party/standings.js";
import { rulesScreen } from "./rules/rules_screen.js";
import { cardsScreen } from "./start/cards_screen.js";
import { homeScreen } from "./start/home.js";
import { joinScreen } from "./start/join.js";
import { setupScreen } from "./start/setup.js";
import { knownGame } from "./storage/known_games.js";
import { gameScreen } from "./table/game_screen.js";
import { mount, redraw } from "./ui/dom.js";
import { closeSheets, complain, sheetsAndNotice } from "./ui/sheets.js";
import { followTheme } from "./views/theme.js";

/** @type {Game | undefined} */
let game;
/** @type {View} */
let screen;

function screenForAddress() {
  const [, name, id, ...rest] = location.hash.split("/");
  const known = name === "game" ? knownGame(id) : undefined;
  if (known?.token !== game?.known.token) {
    game?.close();
    game = known && new Game(known);
  }
  if (game) return gameScreen(game, rest);
  if (name === "game" || name === "join") return joinScreen("");
  if (name === "new") return setupScreen();
  if (name === "deck") return cardsScreen(id === "phone");
  if (name === "rules") return rulesScreen();
  const party = currentParty();
  if (party && name === "party") return partyScreen(party);
  if (party && name === "standings") return standingsScreen(party);
  const link = new URLSearchParams(location.hash.slice(1));
  const code = link.get("party") ?? link.get("join");
  // A party's code opens everything, so it is kept out of bookmarks and shared addresses.
  if (link.has("party")) history.replaceState(null, "", "#/join");
  return code === null ? homeScreen() : joinScreen(code, link.has("party"));
}

function navigate() {
  closeSheets();
  screen = screenForAddress();
  scrollTo(0, 0);
  redraw();
}

/**
 * The second half of a double tap would land on whatever the first half brought up.
 * @param {MouseEvent} event
 */
function dropDoubleTap(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.detail > 1 && !target.closest("[data-repeats], input, label, select, summary, a"))
    event.stopPropagation();
}

followTheme();
addEventListener("hashchange", navigate);
addEventListener("click", dropDoubleTap, true);
navigate();
mount(
  /** @type {Element} */ (document.getElementById("app")),
  () => [screen(), sheetsAndNotice()],
  (error) => {
    if (!(error instanceof Problem)) console.error(error);
    // A game is the first to know when the referee is in reach again.
    const outOfTouch = error instanceof Problem && error.passing && game?.stale;
    complain(/** @type {Error} */ (error).message, () => !outOfTouch || !!game?.stale);
  },
);
