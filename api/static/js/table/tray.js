// The tray, under the thumb. It is the only part of the table screen that scrolls.

import { lookUp } from "../net/queries.js";
import { write } from "../play/log_writes.js";
import { send, teach } from "../play/moves.js";
import { uncheckedOffers } from "../play/unchecked.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { loaded } from "../ui/later.js";
import { isOneOf } from "../ui/words.js";
import { handView } from "./hand.js";
import { nextView } from "./next.js";
import { questionView } from "./question.js";
import { nameCard, riderChips, ridersFor, withRiders } from "./riders.js";
import { pickers, stepTile } from "./steps.js";
import { byCard, section } from "./tiles.js";

/** @import { Entering } from "./entering.js" */

/** @param {Entering} entering @param {(holder: Player) => Child} [inHand] @returns {View} */
export function trayView(entering, inHand) {
  const { game } = entering;
  const hand = handView(entering);
  return () => {
    if (entering.question) return questionView(entering.question, game.state.players);
    const all =
      game.lagging && game.home ? uncheckedOffers(game.home) : [...game.options, ...game.outlook.plays];
    const offers = all.filter(({ move }) => !move.player || game.seats.some(({ id }) => id === move.player));
    const holder = game.seats.find(({ id }) => id === entering.holder);
    if (holder) return hand(holder, offers, inHand?.(holder));
    if (game.lagging) return [moreRiders(entering), uncheckedView(entering, offers)];
    return [doubt(game), moreRiders(entering), nextView(entering, offers)];
  };
}

/** @param {Entering} entering @param {Offer[]} offers */
function uncheckedView(entering, offers) {
  const steps = offers.filter(({ move }) => isOneOf(move.type, ["order", "pass"]));
  const tiles = byCard(steps).map((same) => stepTile(entering, same));
  return [section("Play on. For a card, tap a name", tiles), pickers(entering, offers)];
}

/**
 * One at a time, about the topmost card, and it can be left unanswered.
 * @param {Playable} game
 */
function doubt(game) {
  const top = game.state.stack.at(-1);
  const ofADrink = (/** @type {string | null | undefined} */ id) =>
    !id || game.cards.some((card) => card.id === id && card.type === "drink");
  const question = game.outlook.questions.find(({ card }) =>
    top?.kind === "drink" ? ofADrink(card) : card === top?.card,
  );
  const warning = game.entries.at(-1)?.warnings.find(({ code }) => code !== "assumed");
  if (!question) return warning && h("p.doubt.warning", null, icon("warning"), h("span", null, warning.text));
  const { text, yes, no, card } = question;
  return h(
    "div.doubt",
    { role: "group", "aria-label": text },
    h("span", null, text),
    button("Yes", () => send(game, yes, text)),
    no
      ? button("No", () => send(game, no, text))
      : button("Change", () => changeCard(game, card ?? ""), "quiet"),
  );
}

/**
 * A card that is waiting keeps the facts that it was played with, so it is played again.
 * @param {Playable} game
 * @param {string} id
 */
async function changeCard(game, id) {
  const [{ describeCard }, { description: start }] = await loaded(
    Promise.all([import("../cards/editor.js"), lookUp(game.home, "/cards/{card}", { card: id })]),
  );
  const last = game.entries.at(-1);
  const waits = game.state.stack.at(-1)?.card === id && last?.kind === "move" && last.move.type === "play";
  const use = (/** @type {Description} */ card) => teach(game, card);
  if (!(await describeCard({ game: game.home, start, editing: true, action: "Teach the referee", use })))
    return;
  if (waits && (await write(game, "/undo", { to: last.seq - 1 }, "Undo")))
    await send(game, last.move, last.label);
}

/** @param {Entering} entering */
function moreRiders(entering) {
  const { game, open: play } = entering;
  if (!play) return null;
  const offered = ridersFor(game, play.offer).filter(({ general }) => !general);
  const chips = riderChips(offered, play.riders, (rider) => entering.addRider(play, rider));
  const name = () => nameCard(game, withRiders(play));
  return chips && h("div.riders", null, chips, button("Name it", name, "quiet"));
}
