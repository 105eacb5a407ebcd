// A player's cards as buttons: the legal ones, those that the referee must ask about, and the rest.

import { hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { matches } from "../ui/words.js";
import { isCard } from "./identity.js";
import { HAND_TYPES } from "./vocabulary.js";

/**
 * @typedef {{cards: Card[], offers: Offer[], holder: Player, typed: string}} Search
 * @typedef {{card: Card, label: string, more: Pick<Play, "power_ups">}} Unoffered
 */

/**
 * The cards that a player may mean, apart from those that are legal now.
 * @param {Search} search with that player's plays as `offers`
 * @returns {Record<"unknown" | "rest" | "borrowed", Unoffered[]>}
 */
export function otherCards({ cards, offers, holder, typed }) {
  const held = heldBy(cards, holder).filter((card) => matches(typed, card.title, card.summary));
  const others = held.filter(
    (card) =>
      !offers.some((offer) => isCard(card, offer.card) || (card.staple && card.title === offer.title)),
  );
  const listed = [...held, ...offers].map(({ title }) => title);
  const plain = (/** @type {Card} */ card) => ({ card, label: card.title, more: {} });
  const poweredUp = held.flatMap((card) =>
    unpricedPowerUps(card).map((number) => ({
      card,
      label: `${card.title} + power-up ${number}`,
      more: { power_ups: [{ number }] },
    })),
  );
  return {
    unknown: [...others.filter(isKnownInPart).map(plain), ...poweredUp],
    rest: others.filter((card) => !isKnownInPart(card)).map(plain),
    borrowed: typed.length > 2 ? borrowable(cards, typed, listed).map(plain) : [],
  };
}

/**
 * @param {Search & {byEffect: Offer[], onOffer: (offer: Offer) => unknown, onCard: (card: Card, more: Unoffered["more"]) =>
 *   unknown}} list
 */
export function cardList({ cards, offers, holder, typed, byEffect, onOffer, onCard }) {
  const own = offers.filter(({ move }) => move.type === "play" && move.player === holder.id);
  const legal = own.filter((offer) => matches(typed, offer.label, offer.preview));
  const unnamed = byEffect.filter((offer) => matches(typed, offer.label));
  const { unknown, rest, borrowed } = otherCards({ cards, offers: own, holder, typed });
  const offerRow = (/** @type {Offer} */ offer) =>
    row(offer.label, offer.preview, () => onOffer(offer), "card", { key: JSON.stringify(offer.move) });
  const cardRow = (/** @type {Unoffered} */ { card, label, more }) =>
    row(label, card.summary, () => onCard(card, more), `card faint ${card.type}`, { key: card.id + label });
  const group = (/** @type {string} */ title, /** @type {Unoffered[]} */ some) =>
    some.length > 0 && [h("h2", null, title), h("div.cards", { key: title }, some.map(cardRow))];
  return [
    h("div.cards", { role: "group", "aria-label": "Legal now" }, legal.map(offerRow)),
    !legal.length && hint(typed ? "No legal card matches that." : `${holder.name} had no legal card then.`),
    unnamed.length > 0 && [h("h2", null, "By what it does"), h("div.tiles", null, unnamed.map(offerRow))],
    group("Known only in part", unknown),
    group("Not legal now", rest),
    group("From other decks", borrowed),
  ];
}

/**
 * A gap in a power-up does not stop the card's plain use.
 * @param {Card} card
 */
const isKnownInPart = (card) => card.missing.some((path) => !path.startsWith("power_ups"));

/** @param {Card} card */
const isHandCard = (card) => !card.type || HAND_TYPES.includes(card.type);

/**
 * @param {Card[]} cards
 * @param {Player} holder
 * @returns {Card[]}
 */
export function heldBy(cards, holder) {
  const inDeck = (/** @type {Card} */ card) =>
    card.malediction
      ? holder.maledictions > 0
      : card.owner
        ? card.owners.includes(holder.character)
        : card.evidence === "described";
  /** @returns {Card} */
  const prize = (/** @type {string} */ title) =>
    cards.find((card) => card.type === "prize" && card.title === title) ?? {
      id: "",
      title,
      owner: null,
      owners: [],
      type: "prize",
      summary: "Prize.",
      brief: "Prize",
      nameless: false,
      status: "incomplete",
      evidence: "partial",
      missing: ["effects"],
    };
  const own = cards.filter((card) => isHandCard(card) && inDeck(card));
  // A deck that is known only in part may have any of them.
  const staples = cards.filter(
    ({ staple, owners, title }) => staple && owners.length > 1 && !own.some((card) => card.title === title),
  );
  return [...holder.prizes.map(prize), ...own, ...oneOfEachTitle(staples)];
}

/**
 * One of each title that is not listed yet.
 * @param {Card[]} cards
 * @param {string} typed
 * @param {(string | null)[]} listed
 */
function borrowable(cards, typed, listed) {
  const found = cards.filter(
    (card) => isHandCard(card) && !listed.includes(card.title) && matches(typed, card.title),
  );
  return oneOfEachTitle(found).slice(0, 8);
}

/** @param {Card[]} cards */
const oneOfEachTitle = (cards) => [...new Map(cards.map((card) => [card.title, card])).values()];

/** @param {Card} card @returns {number[]} */
function unpricedPowerUps(card) {
  return (card.power_ups ?? []).flatMap(({ cost, effects }, at) =>
    cost && effects && effects.every((effect) => effect.do !== "unknown") ? [] : [at + 1],
  );
}
