// The moves that need no card from the hand: turning up, choosing, ordering, passing, moving on.

import { buildCombo } from "../play/combo.js";
import { choose, send } from "../play/moves.js";
import { filled } from "../play/slots.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isOneOf, nameOf } from "../ui/words.js";

const MOST_INLINE = 7;
/** @type {Move["type"][]} */
const MINOR = ["draw", "end_turn", "resolve"];

/** @param {Game} game */
export function nextSteps(game) {
  const mine = (/** @type {Offer} */ { move }) =>
    !move.player || game.seats.some((seat) => seat.id === move.player);
  const steps = game.options.filter((offer) => mine(offer) && !isOneOf(offer.move.type, ["play", "combo"]));
  const worthShowing = (/** @type {Offer} */ { move, waits }) =>
    move.type === "resolve" ? game.state.stack.length > 1 : move.type !== "end_turn" || waits === 0;
  const asked = game.state.waiting?.for === "choice";
  const shown = steps.filter((offer) => worthShowing(offer) && (!asked || offer.waits === 0));
  const comboPlayers = game.seats.filter(
    (seat) =>
      seat.totems.length > 1 &&
      game.state.turn.players.includes(seat.id) &&
      isOneOf(game.state.turn.phase, ["draw", "action"]),
  );
  return h(
    "div.steps",
    { role: "group", "aria-label": "Next steps" },
    shown.filter((offer) => !isInline(offer)).map((offer) => stepButton(game, offer)),
    !asked &&
      !game.state.round &&
      comboPlayers.map((seat) =>
        button("Totem Combo", () => buildCombo(game, seat.id), "primary", { key: `combo ${seat.id}` }),
      ),
    shown.filter(isInline).map((offer) => inlineStep(game, offer)),
  );
}

/**
 * One tap does for an order or a rune.
 * @param {Offer} offer
 */
function isInline({ move, slots }) {
  const [slot] = slots;
  const isRune = move.type === "reveal" && !!icon(String(slot?.choices[0]?.value));
  return slots.length === 1 && slot.choices.length <= MOST_INLINE && (move.type === "order" || isRune);
}

/**
 * Says whose step it is, unless the prompt does.
 * @param {Game} game
 * @param {Offer} offer
 */
function labelOf({ state, options }, { move, label }) {
  const shared = options.some((other) => other.label === label && other.move.player !== move.player);
  return move.player && (shared || move.player !== state.waiting?.player)
    ? `${nameOf(state, move.player)}: ${label}`
    : label;
}

/** @param {Game} game @param {Offer} offer */
function stepButton(game, offer) {
  const { type, player } = offer.move;
  const option = offer.move.type === "choose" ? offer.move.option : undefined;
  const leads = isOneOf(type, ["drink", "reveal", "choose"]) || (type === "pass" && !player);
  const label =
    type === "choose" && game.state.waiting?.what === "outcome" ? "Enter the outcome" : labelOf(game, offer);
  return button(label, () => choose(game, offer), leads ? "primary" : MINOR.includes(type) ? "quiet" : "", {
    key: `${type} ${player} ${option}`,
  });
}

/** @param {Game} game @param {Offer} offer */
function inlineStep(game, offer) {
  const [slot] = offer.slots;
  const label = labelOf(game, offer) + (offer.move.type === "order" ? " for" : "");
  const isRune = offer.move.type === "reveal";
  return h(
    "div.inline",
    { role: "group", "aria-label": label, key: `${offer.move.type} ${offer.move.player}` },
    h("span", null, !isRune && icon("alcohol"), " ", label),
    h(
      "div.picks",
      null,
      slot.choices.map(({ value, label }) =>
        button(
          [isRune && icon(String(value)), h("span", null, label)],
          () => send(game, filled(offer.move, slot, [value]), `${offer.label}: ${label}`),
          isRune || offer.waits === 0 ? "primary" : "",
          { key: value },
        ),
      ),
    ),
  );
}
