// Everything that a table does only now and then.

import { describeCard } from "../cards/editor.js";
import { send, teach } from "../play/moves.js";
import { catchUp } from "../score/catch_up.js";
import { changeHouseRules, switchMode } from "../score/settings.js";
import { chooseSeat } from "../start/seats.js";
import { rematch } from "../start/start_game.js";
import { anyOf, button, footer, page, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download, downloadJson } from "../ui/files.js";
import { loaded } from "../ui/later.js";
import { askText, openSheet, pickOne } from "../ui/sheets.js";
import { counted, nameOf, playerChoices } from "../ui/words.js";
import { showInvitation } from "../views/invitation.js";
import { themePicker } from "../views/theme.js";
import { scanForGame, takePartysCards } from "./decks.js";
import { showGuide } from "./guide.js";
import { renamePlayer, seatLatecomer } from "./seating.js";

/** @param {Game} game @returns {View} */
export function moreScreen(game) {
  const exportGame = async () =>
    download(`game-${game.known.id}.json`, await loaded(game.getFile("/export")));
  const changeSeat = async () => (location.hash = `#join=${(await loaded(game.get("/invite"))).code}`);
  return () =>
    page(
      "More",
      null,
      game.watching && row("Take a seat", "This phone is only watching.", () => chooseSeat(game.known.id)),
      !game.watching && [
        row("Invite other phones", "By QR code, link or code.", () => showInvitation(game)),
        row(
          "Change this phone's seat",
          `It plays for ${game.known.player ? nameOf(game.state, game.known.player) : "the whole table"}.`,
          changeSeat,
        ),
        h("h2", null, "At the table"),
        atTheTable(game),
      ],
      h("h2", null, "Keep"),
      row("Export the game", "One file, which any referee can import.", exportGame),
      row("Download this game's cards", "A pack of all that the table has described.", async () =>
        downloadJson("cards.json", await loaded(game.get("/pack"))),
      ),
      !game.watching &&
        row("Same table again", "A new game with these seats and cards.", () => rematch(game.known)),
      row("How it works", "What to tap, and how to read the table.", showGuide),
      themePicker(),
      h("a.button.quiet", { href: "#/" }, "Start page"),
    );
}

/** @param {Game} game */
function atTheTable(game) {
  const { state } = game;
  const thenToTable = (/** @type {() => Promise<unknown>} */ work) => async () => {
    if (await work()) location.hash = game.link;
  };
  const scoring = game.keepsScore;
  return [
    !state.over &&
      row(
        scoring ? "Enter the cards" : "Just keep score",
        scoring
          ? "The referee follows the turns, and rules on each card."
          : "Tap − and + on the numbers, with no cards and no turns.",
        thenToTable(() => switchMode(game)),
      ),
    row(
      "Settle an argument",
      "Play it through from these numbers, and change nothing.",
      () => (location.hash = `${game.link}/scene`),
    ),
    row(
      "Catch up",
      "Set everyone's numbers after play that nobody entered.",
      thenToTable(() => catchUp(game)),
    ),
    !state.over &&
      row(
        "House rules",
        "Change them for the rest of the game.",
        thenToTable(() => changeHouseRules(game)),
      ),
    row("Scan a deck", "Photograph its cards, and the referee knows them all.", () => scanForGame(game)),
    row(
      "Describe a card",
      "Teach the referee a card before it is played.",
      thenToTable(() => describe(game)),
    ),
    game.party &&
      row(
        "Take the party's latest cards",
        "Those scanned or changed since this game began.",
        thenToTable(() => takePartysCards(game)),
      ),
    !scoring &&
      row(
        "The Drink Deck ran out",
        `By the referee's count it has ${counted(state.drink_deck, "card")}.`,
        thenToTable(() => send(game, { type: "reshuffle" }, "Reshuffle")),
      ),
    state.tavern &&
      row(
        "Crawl to another tavern",
        `The party is at ${state.tavern}.`,
        thenToTable(() => crawl(game)),
      ),
    !state.over &&
      row(
        "Seat a latecomer",
        "They join the game as it stands.",
        thenToTable(() => seatLatecomer(game)),
      ),
    row(
      "Put a name right",
      "The standings go by it.",
      thenToTable(() => renamePlayer(game)),
    ),
    !state.over &&
      game.seats.length > 0 &&
      row(
        "Someone goes home",
        "The others play on.",
        thenToTable(() => leave(game)),
      ),
    !state.over &&
      row(
        "End the game",
        "Stop here, with or without a winner.",
        thenToTable(() => endGame(game)),
      ),
  ];
}

/** @param {Game} game */
function describe(game) {
  const owners = game.state.players.map(({ character, name }) => ({ value: character, label: name }));
  return describeCard({
    game,
    owners,
    start: { owner: owners[0].value },
    action: "Teach the referee",
    use: (card) => teach(game, card),
  });
}

/** @param {Game} game */
async function crawl(game) {
  const tavern = await askText("Where to?", "The next tavern", "Crawl");
  return tavern && send(game, { type: "crawl", tavern }, `Crawling to ${tavern}`);
}

/** @param {Game} game */
async function leave(game) {
  const player = await pickOne("Who goes home?", playerChoices(game.seats));
  return player && send(game, { type: "leave", player }, "Going home");
}

/** @param {Game} game */
async function endGame(game) {
  /** @type {string[]} */
  let picked = [];
  /** @type {string[] | undefined} */
  const winners = await openSheet("End the game", (done) => () => [
    anyOf("Who wins, if anyone?", picked, playerChoices(game.state.players), (ids) => (picked = ids)),
    footer(button("End it", () => done(picked), "primary")),
  ]);
  return winners && send(game, { type: "end_game", winners }, "Ending the game");
}
