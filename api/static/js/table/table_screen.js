// Three fixed zones: the scoreboard, one line, and the tray.

import { scoresOf } from "../score/scores.js";
import { h } from "../ui/dom.js";
import { playersView } from "../views/players.js";
import { Entering } from "./entering.js";
import { showPlayer } from "./hand.js";
import { lineView } from "./line.js";
import { moment } from "../views/moments.js";
import { queueSign } from "./queue_strip.js";
import { trayView } from "./tray.js";

/**
 * @param {Playable} game
 * @param {object} around
 * @param {View} around.above in the tray, before the next moves
 * @param {View} around.below after them
 * @param {(holder: Player) => Child} [around.inHand] before a player's cards
 * @param {(player: Player) => unknown} [around.onName]
 * @returns {View}
 */
export function tableView(game, { above, below, inHand, onName }) {
  const entering = new Entering(game);
  const tray = trayView(entering, inHand);
  function onkeydown(/** @type {KeyboardEvent} */ { key }) {
    if (key === "Escape") entering.question ? entering.question.close() : entering.showHand(undefined);
  }
  return () => {
    const { state, entries, watching } = game;
    const outlook = { ...game.outlook, ...(game.home === game && scoresOf(game.home)) };
    const { question, holder } = entering;
    const changes = entries.at(-1)?.events.flatMap((event) => event.changes ?? []);
    const idle = !question && !holder;
    // A new key scrolls the tray back to its top. Another phone's move must not do that to a search.
    const key = `tray ${holder ?? [state.seq, game.lagging && game.queue.length]} ${question?.slot.prompt}`;
    return h(
      "main.table",
      { class: watching ? "watching" : question && "asking", "data-lagging": game.lagging, onkeydown },
      playersView(state, { changes, outlook, control: (player) => rowControl(entering, player, onName) }),
      game.lagging && game.home && !question ? queueSign(game.home) : lineView(game, question),
      h(
        "div.tray.stack",
        { key, tabindex: 0, role: "region", "aria-label": "What happens next" },
        idle && [moment(game), above()],
        !state.over && !watching && tray(),
        idle && below(),
      ),
    );
  };
}

/**
 * A name answers the question, or else turns the tray to that player's cards.
 * @param {Entering} entering
 * @param {Player} player
 * @param {(player: Player) => unknown} [onName]
 */
function rowControl(entering, player, onName) {
  const { game, question, holder } = entering;
  const { id } = player;
  if (question) {
    const offered = question.offersPlayer(id);
    return { onclick: () => question.tap(id), disabled: !offered, ...(offered && question.marks(id)) };
  }
  if (game.state.over || !game.seats.includes(player)) return { onclick: () => showPlayer(game, player) };
  return {
    onclick: () => (entering.showHand(holder === id ? undefined : id), onName?.(player)),
    "aria-pressed": holder === id,
  };
}
