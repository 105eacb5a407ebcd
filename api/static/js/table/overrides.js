// The table has the last word: one player's values, or everyone's at once.

import { send } from "../play/moves.js";
import { button, folded, footer, hint, numberField, oneOf, select } from "../ui/controls.js";
import { numberGrid } from "../ui/number_grid.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf, counted, listed, MAIN_VALUES, named, PHASES, playerChoices } from "../ui/words.js";
import { valuesEditor } from "../views/values_editor.js";

/** @type {Choice<Player["out"]>[]} */
const STANDINGS = [{ value: null, label: "In the game" }, ...choicesOf(["passed_out", "broke", "left"])];

/** @param {Game} game @param {string} id */
export function showPlayer(game, id) {
  const current = () => /** @type {Player} */ (game.state.players.find((player) => player.id === id));
  /** @type {Values} */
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
 * Catch up after play that nobody entered.
 * @param {Game} game
 */
export function catchUp(game) {
  /** @type {Map<string, Api["Synced"]>} */
  const changes = new Map();
  /** @type {Api["TurnAt"]} */
  const turn = { player: game.state.turn.player, phase: game.state.turn.phase };
  let [turnMoved, pot, seaCounters] = [false, game.state.pot, game.state.sea_counters];
  const seat = (/** @type {string} */ id) =>
    /** @type {Player} */ (game.state.players.find((player) => player.id === id));
  const grid = (
    /** @type {Choice[]} */ rows,
    /** @type {readonly (typeof MAIN_VALUES[number] | "drink_me" | "hand" | "maledictions")[]} */ fields,
  ) =>
    numberGrid(
      rows,
      fields,
      (id, field) => changes.get(id)?.[field] ?? seat(id)[field],
      (id, field, value) => changes.set(id, { ...changes.get(id), id, [field]: value }),
      { most: 200 },
    );
  return openSheet("Catch up with the table", (done) => () => {
    const rows = playerChoices(game.state.players.filter((player) => !player.out));
    /** @type {Move} */
    const move = {
      type: "sync",
      players: [...changes.values()],
      pot,
      turn: turnMoved ? turn : undefined,
      sea_counters: seaCounters,
    };
    return [
      hint("Set the numbers to what is on the table. Whatever is waiting to resolve is dropped."),
      grid(rows, MAIN_VALUES),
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
