// The address bar's fragment picks a screen. A screen is built once for each visit, and drawn often.

import { Game } from "./net/game.js";
import { Problem } from "./net/http.js";
import { currentParty } from "./net/party.js";
import {
  isFailedImport,
  keepAppAtHand,
  lookForRelease,
  reloadWhenQuiet,
  watchReleases,
} from "./net/release.js";
import { knownGame, knownGames } from "./storage/known_games.js";
import { storedTaps } from "./storage/taps.js";
import { gameScreen } from "./table/game_screen.js";
import { keepAwake } from "./ui/awake.js";
import { mount, redraw } from "./ui/dom.js";
import { dropDoubleTap } from "./ui/double_taps.js";
import { later, loaded } from "./ui/later.js";
import { closeSheets, complain, sheetsAndNotice } from "./ui/sheets.js";
import { followTheme } from "./views/theme.js";

const cardsScreen = later(async () => (await import("./start/cards_screen.js")).cardsScreen);
const homeScreen = later(async () => (await import("./start/home.js")).homeScreen);
const joinScreen = later(async () => (await import("./start/join.js")).joinScreen);
const partyScreen = later(async () => (await import("./party/party_screen.js")).partyScreen);
const rulesScreen = later(async () => (await import("./rules/rules_screen.js")).rulesScreen);
const sceneScreen = later(async () => (await import("./scene/scene_screen.js")).sceneScreen);
const setupScreen = later(async () => (await import("./start/setup.js")).setupScreen);
const standingsScreen = later(async () => (await import("./party/standings.js")).standingsScreen);

const TONIGHT_MS = 12 * 60 * 60 * 1000;
const FIRST_SCREEN_MS = 1000;

/** @type {Game | undefined} */
let game;
/** @type {View} */
let screen;

/** @param {KnownGame | undefined} known */
function keepOpen(known) {
  if (known?.token === game?.known.token) return;
  game?.close();
  const opened = (game = known && new Game(known));
  if (!opened) return;
  opened.taps.loadAsker = async () => (await loaded(import("./play/halted.js"))).settleHalted;
  opened.onReconnect = lookForRelease;
}

/** Its taps are sent whatever screen is showing. */
const gameWithTaps = () =>
  knownGames().find(({ id, shutOut, removed }) => !shutOut && !removed && storedTaps(id).length);

function screenForAddress() {
  const [, name, id, ...rest] = location.hash.split("/");
  const known = name === "game" ? knownGame(id) : undefined;
  keepOpen(known ?? gameWithTaps());
  keepAwake(!!known);
  if (known && game) return rest[0] === "scene" ? sceneScreen(game, rest[1]) : gameScreen(game, rest);
  if (name === "scene") return sceneScreen(undefined, id);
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

/** An installed app always starts at the bare address, even when the phone closed it in mid-game. */
function backToTheTable() {
  const [last] = knownGames();
  if (location.hash || !last || last.over || last.removed || last.shutOut) return;
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (!navigator.onLine || (installed && Date.now() - last.seen < TONIGHT_MS)) {
    history.replaceState(null, "", "#/");
    history.pushState(null, "", `#/game/${last.id}`);
  }
}

/** @param {unknown} error */
function report(error) {
  if (isFailedImport(error)) {
    reloadWhenQuiet();
    return complain("That part of the app has not come yet. It will load when the referee is in reach.");
  }
  if (!(error instanceof Problem)) console.error(error);
  // A game is the first to know when the referee is in reach again.
  const outOfTouch = error instanceof Problem && error.passing && game?.stale;
  complain(/** @type {Error} */ (error).message, () => !outOfTouch || !!game?.stale);
}

/** The rest of the app waits until the first screen has all that it needs. */
function fetchTheRest() {
  if (document.querySelector(".loading")) setTimeout(fetchTheRest, FIRST_SCREEN_MS);
  else setTimeout(keepAppAtHand, FIRST_SCREEN_MS);
}

// boot.js takes this away in a browser that is too old.
const root = document.getElementById("app");
if (root) {
  followTheme();
  addEventListener("hashchange", navigate);
  addEventListener("click", dropDoubleTap, true);
  backToTheTable();
  navigate();
  mount(root, () => [screen(), sheetsAndNotice()], report);
  watchReleases(() => !!game?.taps.busy);
  queueMicrotask(fetchTheRest);
}
