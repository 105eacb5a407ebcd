// What a table may change about a game that has begun.

import { send } from "../play/moves.js";
import { houseRules } from "../start/variants.js";
import { button, footer } from "../ui/controls.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { playerChoices } from "../ui/words.js";
import { Pot } from "./pot.js";

/**
 * From cards to keeping score, or back. Gives whether it was done.
 * @param {Game} game
 */
export async function switchMode(game) {
  const { players } = game.state;
  if (!game.keepsScore) {
    new Pot(game).takeOver(game.outlook);
    return send(game, { type: "house_rules", set: { keep_score: true } }, "Just keeping score");
  }
  const player = await pickOne(
    "Back to entering cards. Whose turn is it?",
    playerChoices(players.filter((each) => !each.out)),
  );
  if (!player) return false;
  /** @type {Move} */
  const move = { type: "house_rules", set: { keep_score: false }, turn: { player, phase: "draw" } };
  return send(game, move, "Entering the cards");
}

/** @param {Game} game */
export function changeHouseRules(game) {
  /** @type {Api["Settings"]} */
  const set = {};
  return openSheet("House rules", (done) => {
    const change = async () => (await send(game, { type: "house_rules", set }, "House rules")) && done(true);
    return () => [
      houseRules(set, game.state.settings),
      footer(button("Play by these", change, "primary", { disabled: !Object.keys(set).length })),
    ];
  });
}
