// A party's games on the start page: the one being played, the last table, and those before.

import { setListed } from "../party/changes.js";
import { knownGame, knownGames, updateGame } from "../storage/known_games.js";
import { button, folded, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Remote } from "../ui/remote.js";
import { dayAndTime, listed } from "../ui/words.js";
import { gameLine } from "./recent_games.js";
import { seatButton, sit } from "./seats.js";
import { rematchInParty } from "./start_game.js";

/** @typedef {Api["PartyGame"]} PartyGame */

/** A game that nobody ended is not tonight's after this long. */
const ABANDONED_MS = 12 * 60 * 60 * 1000;
const IN_SIGHT = 3;

export class PartyGames {
  /** @type {Map<string, PartyGame>} Those removed on this visit. */
  #removed = new Map();
  #party;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
    this.remote = new Remote(async () => (await party.get("/games")).games).keptFresh();
  }

  get #listed() {
    return this.remote.value ?? [];
  }

  get ids() {
    return [...this.#listed.map(({ id }) => id), ...this.#removed.keys()];
  }

  /** The one last played in, so that a game started by mistake does not hide it for long. */
  latest() {
    const [game] = [...this.#listed].sort((a, b) => b.updated.localeCompare(a.updated));
    if (!game) return null;
    const running = isRunning(game);
    return h(
      "section.latest.stack",
      { key: game.id },
      h("h2", null, running ? "Playing now" : "The last table"),
      row(listed(namesOf(game)), this.#factsOf(game).join(" · "), () => open(game), running ? "playing" : ""),
      running
        ? !isIn(game) && seats(game)
        : button([icon("redo"), "Same table again"], () => rematchInParty(game), "primary big"),
    );
  }

  all() {
    const removed = this.#removed.values();
    const games = [...new Map([...removed, ...this.#listed].map((game) => [game.id, game])).values()];
    const lines = games
      .sort((a, b) => b.created.localeCompare(a.created) || b.number - a.number)
      .map(this.#line);
    return (
      lines.length > 0 && [
        h("h2", null, "Our games"),
        h("ul.stack", { key: "ours" }, lines.slice(0, IN_SIGHT)),
        lines.length > IN_SIGHT && folded("Earlier games", h("ul.stack", null, lines.slice(IN_SIGHT))),
      ]
    );
  }

  #line = (/** @type {PartyGame} */ game) =>
    gameLine({
      id: game.id,
      names: namesOf(game),
      facts: this.#listed.includes(game) ? this.#factsOf(game) : ["Out of the list and the standings"],
      open: () => open(game),
      again: !isRunning(game) && (() => rematchInParty(game)),
      remove: () => this.#remove(game),
      putBack: !this.#listed.includes(game) && (() => this.putBack(game.id)),
    });

  /** @param {PartyGame} game */
  #factsOf({ number, rematch_of, players, over, turn, created }) {
    const first = this.#listed.find(({ id }) => id === rematch_of);
    const winners = players.filter(({ won }) => won).map(({ name }) => name);
    return [
      `Game ${number}${first ? `, a rematch of ${first.number}` : ""}`,
      over ? (winners.length ? `${listed(winners)} won` : "Finished") : `Turn ${turn}`,
      dayAndTime(created),
    ];
  }

  /** @param {PartyGame} game */
  async #remove(game) {
    if (!(await setListed(this.#party, game.id, false)))
      throw new Error("That game is too far back in the party's changes to be removed.");
    this.#removed.set(game.id, game);
    updateGame(game.id, { removed: true });
    await this.remote.load();
  }

  /** @param {string} id */
  async putBack(id) {
    await setListed(this.#party, id, true);
    updateGame(id, { removed: false });
    await this.remote.load();
  }
}

/** @param {PartyGame} game */
const namesOf = ({ players }) => players.map(({ name }) => name);

/** @param {PartyGame} game */
const isRunning = ({ over, updated }) => !over && Date.now() - Date.parse(updated) < ABANDONED_MS;

/** @param {PartyGame} game */
const isIn = ({ id }) => !!knownGame(id) && !knownGame(id)?.shutOut;

/**
 * A phone that is new to a game takes the seat with its usual name, if that is free.
 * @param {PartyGame} game
 */
async function open(game) {
  if (isIn(game)) return void (location.hash = `#/game/${game.id}`);
  const usual = knownGames().find(({ role }) => role !== "watcher")?.name;
  if (game.over) await sit(game.code, { table: true });
  else if (game.players.some(({ name, taken }) => name === usual && !taken))
    await sit(game.code, { player: usual });
  else location.hash = `#join=${game.code}`;
}

/** @param {PartyGame} game */
const seats = ({ code, players }) => [
  hint("Tap your name to join."),
  h(
    "div.grid.three",
    { role: "group", "aria-label": "Seats" },
    players.map((seat) => seatButton(seat, seat.taken && "taken", () => sit(code, { player: seat.name }))),
    button("The whole table", () => sit(code, { table: true }), "quiet whole"),
  ),
];
