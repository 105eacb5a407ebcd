// What can happen next, the likeliest first: a few answers to what is waiting, and then the turn's next step.

import { loaded } from "../ui/later.js";
import { isOneOf, nameOf } from "../ui/words.js";
import { isByEffect } from "./riders.js";
import { goingOut, pickers, stepTile, turnsUp } from "./steps.js";
import { byCard, cardOfOffer, cardTile, section, tile } from "./tiles.js";

/** @import { Entering } from "./entering.js" */

/** Answers above the next step take two rows on a tall screen, and one on a short. */
const firstAnswers = () => (innerHeight > 760 ? 4 : 2);

/** @param {Entering} entering @param {Offer[]} offers */
export function nextView(entering, offers) {
  const { game } = entering;
  const ofType = (/** @type {Move["type"][]} */ ...types) =>
    offers.filter(({ move }) => types.includes(move.type));
  const steps = (/** @type {Offer[]} */ some, /** @type {string} */ style = "quiet") =>
    byCard(some).map((same) => stepTile(entering, same, style));
  const cards = (/** @type {Offer[]} */ some) => byCard(some).map((same) => cardTile(entering, same));

  const plays = likeliestFirst(game, ofType("play"));
  const turnCards = plays.filter((offer) => isTurnCard(game, offer));
  const responses = plays.filter((offer) => offer.kind === "response");
  const anytime = plays.filter((offer) => !turnCards.includes(offer) && !responses.includes(offer));
  const [first, ...others] = cards([...responses, ...anytime.filter((offer) => maySave(game, offer))]);
  const answers = [first, goingOut(game), ...others].filter(Boolean);
  const choices = ofType("choose");
  const onward = [
    section(`${nameOf(game.state, choices[0]?.move.player ?? "")} chooses`, steps(choices, "primary")),
    section(turnHeading(game, turnCards), [
      ...steps(
        ofType("pass").filter(({ move }) => !move.player),
        "primary",
      ),
      ...steps(game.state.settings.assume_passes ? [] : ofType("pass").filter(({ move }) => move.player)),
      ...steps(ofType("order"), "primary"),
      ...comboTiles(entering),
      ...cards(turnCards),
    ]),
    ...pickers(entering, offers),
  ];
  const shown = onward.some(Boolean) ? firstAnswers() : answers.length;
  const minor = offers.filter((offer) => isMinor(game, offer, !onward.some(Boolean) && !goingOut(game)));
  return [
    section(
      game.seats.length > 1 ? "Any answer? For others, tap a name" : "Any answer?",
      answers.slice(0, shown),
    ),
    onward,
    section("More answers", answers.slice(shown)),
    section("Also", [
      ...steps(minor),
      ...cards(anytime.filter((offer) => !isByEffect(offer) && !maySave(game, offer))),
    ]),
  ];
}

/** @param {Playable} game @param {Offer} offer */
const maySave = (game, offer) =>
  Object.hasOwn(game.outlook.going_out, offer.move.player ?? "") &&
  !!cardOfOffer(game, offer).effects?.some((effect) => Object.values(effect).includes("self"));

/** @param {Playable} game @param {Offer} offer */
const isTurnCard = (game, offer) =>
  offer.kind !== "response" && !isOneOf(cardOfOffer(game, offer).type, ["sometimes", "anytime"]);

/**
 * @param {Playable} game
 * @param {Offer} offer
 * @param {boolean} stuck nothing can follow until what waits has resolved
 */
function isMinor({ state, options }, offer, stuck) {
  const { type } = offer.move;
  if (type === "drink")
    return !turnsUp(offer) && !options.some((each) => each.move.type === type && turnsUp(each));
  if (type === "resolve") return state.stack.length > 1;
  return type === "draw" || (type === "settle" && stuck) || (type === "end_turn" && offer.waits === 0);
}

/** @param {Playable} game @param {Offer[]} turnCards */
function turnHeading({ state }, turnCards) {
  const players = new Set(turnCards.map(({ move }) => move.player ?? ""));
  if (turnCards.some(({ kind }) => kind === "gamble") && players.size > 1) return "The Round of Gambling";
  return players.size === 1 ? `${nameOf(state, [...players][0])} plays` : "Next";
}

/**
 * What a threatened player holds, then a known card, then one that is for this moment, then one of many copies.
 * @param {Playable} game
 * @param {Offer[]} plays
 * @param {string[]} [threatened]
 */
export function likeliestFirst(game, plays, threatened = game.state.stack.at(-1)?.targets ?? []) {
  const rank = (/** @type {Offer} */ offer) => {
    const [card, responds] = [cardOfOffer(game, offer), offer.kind === "response"];
    return [
      Number(responds && !threatened.includes(offer.move.player ?? "") && !answersAnAnswer(game, offer)),
      Number(isByEffect(offer)),
      Number(card.type === "anytime"),
      responds && !isByEffect(offer) ? offer.waits : 0,
      -(card.copies ?? 1),
    ];
  };
  const ranked = plays.map((offer) => ({ offer, rank: rank(offer) }));
  ranked.sort(
    (a, b) => a.rank.map((each, at) => each - b.rank[at]).find(Boolean) ?? byTitle(a.offer, b.offer),
  );
  return ranked.map(({ offer }) => offer);
}

/** Plays by effect keep the order of how common they are. @param {Offer} a @param {Offer} b */
const byTitle = (a, b) => (isByEffect(a) ? 0 : a.label.localeCompare(b.label));

/** Anyone is as likely as anyone else to Negate. @param {Playable} game @param {Offer} offer */
const answersAnAnswer = ({ state }, { waits }) => waits === 0 && !!state.stack.at(-1)?.answering;

/**
 * Nameless totems make no row that the referee could offer, so this goes by who may take an Action.
 * @param {Entering} entering
 */
export function comboTiles(entering, seats = entering.game.seats) {
  const { game } = entering;
  const mayAct = (/** @type {Player} */ { id }) =>
    game.lagging ||
    [...game.options, ...game.outlook.plays].some(
      (offer) =>
        offer.move.player === id &&
        (offer.kind === "combo" || (offer.kind === "card" && isTurnCard(game, offer))),
    );
  async function build(/** @type {string} */ player) {
    const { buildCombo } = await loaded(import("../play/combo.js"));
    return buildCombo(game, player, (offer) => entering.begin([offer]));
  }
  return seats
    .filter((seat) => seat.totems.length > 1 && mayAct(seat))
    .map(({ id, name, totems }) =>
      tile("Totem Combo", `${name} has ${totems.length} totems`, () => build(id), "step", {
        key: `combo ${id}`,
      }),
    );
}
