// The numbers to show: the referee's, and on top of them what this phone has tapped since.

import { heldTaps } from "./held_taps.js";
import { shifted, shiftsIn } from "./shifts.js";

/** @param {Game} game @returns {PlayerShift[]} oldest first */
export const unanswered = (game) => [
  ...game.queue.flatMap(({ move }) => shiftsIn(move)),
  ...heldTaps(game).shifts,
];

/** @param {Game} game @returns {Scores} */
export function scoresOf(game) {
  const { players, pot } = game.outlook;
  const shifts = unanswered(game);
  const potted = game.queue.map(({ move }) => (move?.type === "change" && move.pot) || 0);
  return {
    players: players.map((player) =>
      shifts.filter((each) => each.player === player.id).reduce(shifted, player),
    ),
    pot: potted.reduce((gold, by) => Math.max(0, gold + by), pot),
  };
}
