// Everyone's values at once, after play that nobody entered.

import { send } from "../play/moves.js";
import { button, folded, footer, hint, numberField, oneOf, select, typedStepper } from "../ui/controls.js";
import { numberGrid } from "../ui/number_grid.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf, MAIN_VALUES, PHASES, playerChoices } from "../ui/words.js";
import { countedCards, knownTotems, tokensEditor } from "../views/values_editor.js";

/** @param {Game} game */
export function catchUp(game) {
  /** @type {Record<string, Values>} */
  const changes = Object.create(null); // A player's id may be "constructor".
  const changesOf = (/** @type {string} */ id) => (changes[id] ??= {});
  /** @type {Pick<Api["SyncMove"], "turn" | "pot" | "sea_counters">} */
  const middle = {};

  const grid = (/** @type {Player[]} */ players, /** @type {readonly (keyof Amounts)[]} */ fields) =>
    numberGrid(players, fields, (label, player, field) => {
      const values = changesOf(player.id);
      return typedStepper(label, player[field], values[field], (value) => (values[field] = value));
    });

  return openSheet("Catch up with the table", (done) => () => {
    const { state } = game;
    const players = state.players.filter((player) => !player.out);
    const changed = players.flatMap((player) => differing(player, changesOf(player.id)));
    // Naming its pot keeps a Round going.
    const pot = middle.turn ? 0 : game.outlook.pot;
    /** @type {Move} */
    const move = { type: "sync", players: changed, ...(pot > 0 && { pot }), ...middle };
    const [totems, cards] = [knownTotems(game.cards), !state.settings.keep_score];
    return [
      hint(
        "Tap or type the numbers that differ from the table's.",
        state.stack.length > 0 && " The cards that are waiting to resolve are dropped.",
      ),
      grid(players, MAIN_VALUES),
      folded(
        "Debuffs, runes and totems",
        players.map((player) => folded(player.name, tokensEditor(player, changesOf(player.id), totems))),
      ),
      folded("Hidden cards", grid(players, countedCards(state.settings))),
      cards && turnEditor(players, middle.turn ?? state.turn, (turn) => (middle.turn = turn)),
      numberField("The pot", middle.pot ?? pot, (gold) => (middle.pot = gold)),
      state.sea_counters !== null &&
        numberField(
          "Sea Event counters",
          middle.sea_counters ?? state.sea_counters,
          (left) => (middle.sea_counters = left),
        ),
      footer(
        button("Catch up", async () => (await send(game, move, "Catching up")) && done(true), "primary", {
          disabled: !changed.length && !Object.keys(middle).length && !state.stack.length,
        }),
      ),
    ];
  });
}

/** @param {Player} player @param {Values} values @returns {Api["Synced"][]} */
function differing(player, values) {
  const now = /** @type {Fields} */ (player);
  const fields = Object.entries(values).filter(
    ([field, value]) => value !== undefined && String(value) !== String(now[field]),
  );
  return fields.length ? [{ id: player.id, ...Object.fromEntries(fields) }] : [];
}

/**
 * @param {Player[]} players
 * @param {Api["TurnAt"]} turn
 * @param {(turn: Api["TurnAt"]) => void} set
 */
function turnEditor(players, { player, phase }, set) {
  return [
    select("Whose turn is it?", player, playerChoices(players), (id) => set({ player: id, phase: "draw" })),
    oneOf("Phase", phase, choicesOf(PHASES), (picked) => set({ player, phase: picked })),
  ];
}
