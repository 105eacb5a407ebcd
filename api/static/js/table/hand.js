// One player's cards: those that are legal now, then the rest.

import { cardList } from "../cards/list.js";
import { choose } from "../play/moves.js";
import { playCard, playUnknownCard } from "../play/play_card.js";
import { button, chips, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bringUp } from "../ui/sheets.js";
import { playerChoices } from "../ui/words.js";

/** @param {Game} game @returns {View} */
export function handView(game) {
  /** @type {string | undefined} Picked by a tap. It holds until this phone plays or the turn moves on. */
  let picked;
  let typed = "";
  let pickedIn = 0;
  return () => {
    if (game.taps.busy || pickedIn !== game.state.turn.number) picked = undefined;
    if (game.taps.busy) typed = "";
    const holder = game.seats.find((seat) => seat.id === (picked ?? likelyNext(game))) ?? game.seats[0];
    if (!holder) return null;
    const hold = (/** @type {string} */ id) => ([picked, pickedIn] = [id, game.state.turn.number]);
    // Under a full table the cards are off the screen, or behind the keyboard.
    const pick = (/** @type {string} */ id) => (hold(id), bringUp(".finding", "nearest"));
    function search(/** @type {string} */ text) {
      if (!typed) bringUp(".hand", "start");
      typed = text;
      hold(holder.id);
    }
    return h(
      "section.hand.stack",
      { "aria-label": `${holder.name}'s cards`, class: typed && "searching" },
      game.seats.length > 1 &&
        h(
          "div.tabs",
          null,
          chips("Whose cards", playerChoices(game.seats), (id) => id === holder.id, pick),
        ),
      h(
        "div.line.finding",
        null,
        searchField(`Find ${holder.name}'s card`, typed, search),
        button("Another card", () => playUnknownCard(game, holder, { title: typed })),
      ),
      cardList({
        cards: game.cards,
        offers: game.options,
        holder,
        typed,
        onOffer: (offer) => choose(game, offer),
        onCard: (card, more) => playCard(game, holder, card, more),
      }),
    );
  };
}

/**
 * Who will most likely play the next card.
 * @param {Game} game
 */
function likelyNext({ state, options }) {
  const first = (/** @type {Move["type"]} */ type) =>
    options.find(({ move }) => move.type === type && move.player)?.move.player;
  const top = state.stack.at(-1);
  const threatened = top?.kind !== "drink" ? top?.targets?.find((id) => id !== top.player) : undefined;
  return threatened ?? first("pass") ?? first("draw") ?? state.waiting?.player;
}
