// The table has the last word: one player's values, everyone's at once, and a card's outcome.

import { send } from "../play/moves.js";
import { button, folded, footer, hint, numberField, oneOf, select, stepper } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf, counted, listed, named, PHASES, playerChoices, signed } from "../ui/words.js";
import { valuesEditor } from "./values.js";

const MAIN = ["fortitude", "alcohol", "gold"];
const STANDINGS = [{ value: null, label: "In the game" }, ...choicesOf(["passed_out", "broke", "left"])];

/** @param {Game} game @param {string} id */
export function showPlayer(game, id) {
  const current = () => /** @type {Player} */ (game.state.players.find((player) => player.id === id));
  /** @type {Fields} */
  const changes = {};
  return openSheet(current().name, (done) => () => {
    const player = current();
    const facts = [named(player.character), `${counted(player.hand, "card")} in hand`, listed(player.totems)];
    const about = hint(facts.filter(Boolean).join(" · "));
    if (game.watching) return about;
    const othersCompanions = Object.assign({}, ...game.state.players.map((each) => each.companions));
    const apply = async (/** @type {Move} */ move) =>
      (await send(game, move, `Putting ${player.name} right`)) && done();
    return [
      about,
      valuesEditor({ ...player, othersCompanions }, changes, Object.keys(game.state.prizes)),
      folded(
        "Leaving and coming back",
        oneOf(
          "Standing",
          "out" in changes ? changes.out : player.out,
          STANDINGS,
          (out) => (changes.out = out),
        ),
        game.seats.includes(player) &&
          button(`${player.name} goes home`, () => apply({ type: "leave", player: id })),
      ),
      footer(
        button("Put it right", () => apply({ type: "adjust", player: id, set: changes }), "primary", {
          disabled: !Object.keys(changes).length,
        }),
      ),
    ];
  });
}

/**
 * A stepper for each player and field.
 * @param {Choice[]} rows
 * @param {string[]} fields
 * @param {(id: string, field: string) => number} get
 * @param {(id: string, field: string, value: number) => void} set
 * @param {Parameters<typeof stepper>[3]} range
 */
function numberGrid(rows, fields, get, set, range) {
  return h(
    "div.number-grid",
    null,
    rows.map(({ value: id, label }) => [
      h("h3", null, label),
      fields.map((field) =>
        h(
          "div",
          { class: field },
          h("small", { "aria-hidden": true }, named(field)),
          stepper(`${label}'s ${named(field)}`, get(id, field), (value) => set(id, field, value), range),
        ),
      ),
    ]),
  );
}

/**
 * Catch up after play that nobody entered.
 * @param {Game} game
 */
export function catchUp(game) {
  /** @type {Map<string, Fields>} */
  const changes = new Map();
  const turn = { player: game.state.turn.player, phase: game.state.turn.phase };
  let [turnMoved, pot, seaCounters] = [false, game.state.pot, game.state.sea_counters];
  const seat = (/** @type {string} */ id) =>
    /** @type {Fields} */ (game.state.players.find((player) => player.id === id));
  const grid = (/** @type {Choice[]} */ rows, /** @type {string[]} */ fields) =>
    numberGrid(
      rows,
      fields,
      (id, field) => changes.get(id)?.[field] ?? seat(id)[field],
      (id, field, value) => changes.set(id, { ...changes.get(id), id, [field]: value }),
      { most: 200 },
    );
  return openSheet("Catch up with the table", (done) => () => {
    const rows = playerChoices(game.state.players.filter((player) => !player.out));
    const move = {
      type: "sync",
      players: [...changes.values()],
      pot,
      turn: turnMoved ? turn : undefined,
      sea_counters: seaCounters,
    };
    return [
      hint("Set the numbers to what is on the table. Whatever is waiting to resolve is dropped."),
      grid(rows, MAIN),
      folded("Piles and hands", grid(rows, ["drink_me", "hand", "maledictions"])),
      select(
        "Whose turn is it?",
        turn.player,
        rows,
        (player) => ([turn.player, turn.phase, turnMoved] = [player, "draw", true]),
      ),
      oneOf("Phase", turn.phase, choicesOf(PHASES), (phase) => ([turn.phase, turnMoved] = [phase, true])),
      numberField("The pot", pot, (gold) => (pot = gold)),
      seaCounters !== null && numberField("Sea Event counters", seaCounters, (left) => (seaCounters = left)),
      footer(
        button("Catch up", async () => (await send(game, move, "Catching up")) && done(true), "primary"),
      ),
    ];
  });
}

/**
 * What a card did, as gains and losses.
 * @param {State} state
 * @param {string} prompt
 * @returns {Promise<Fields[] | undefined>}
 */
export function askOutcome(state, prompt) {
  /** @type {Map<string, Fields>} */
  const results = new Map();
  const players = state.players.filter((player) => !player.out);
  const companions = choicesOf(players.flatMap((player) => Object.keys(player.companions)));
  const grid = (/** @type {Choice[]} */ rows, /** @type {string[]} */ fields) =>
    numberGrid(
      rows,
      fields,
      (id, field) => results.get(id)?.[field] ?? 0,
      (id, field, value) => results.set(id, { ...results.get(id), player: id, [field]: value }),
      { least: -99, show: signed },
    );
  return openSheet(prompt, (done) => () => [
    grid(playerChoices(players), MAIN),
    grid(companions, ["fortitude"]),
    folded("Cards drawn or discarded", grid(playerChoices(players), ["hand", "maledictions"])),
    footer(button("That is all", () => done([...results.values()]), "primary")),
  ]);
}
