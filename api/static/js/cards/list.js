// A player's cards as buttons: the legal ones, those that the referee must ask about, and the rest.

import { folded, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { matches } from "../ui/words.js";
import { isCard } from "./identity.js";
import { HAND_TYPES } from "./vocabulary.js";

/**
 * @param {{cards: Card[], offers: Offer[], holder: Player, typed: string, onOffer: (offer: Offer) => unknown,
 *   onCard: (card: Card, more: Pick<Play, "power_ups">) => unknown}} list
 */
export function cardList({ cards, offers, holder, typed, onOffer, onCard }) {
  const own = offers.filter(({ move }) => move.type === "play" && move.player === holder.id);
  const offered = new Map(own.map((offer) => [offer, cards.find((card) => isCard(card, offer.card))]));
  const typeOf = (/** @type {Offer} */ offer) => offered.get(offer)?.type;
  // An Anytime Card is nearly always legal, and seldom the one being played.
  const legal = own
    .filter((offer) => matches(typed, offer.label, offer.preview))
    .sort((a, b) => Number(typeOf(a) === "anytime") - Number(typeOf(b) === "anytime"));
  const held = heldBy(cards, holder).filter((card) => matches(typed, card.title, card.summary));
  const others = held.filter((card) => !own.some((offer) => isCard(card, offer.card)));
  const unknown = others.filter(isKnownInPart);
  const rest = others.filter((card) => !isKnownInPart(card));
  const borrowed =
    typed.length > 2
      ? borrowable(
          cards,
          typed,
          [...held, ...offered.values()].map((card) => card?.title),
        )
      : [];

  const cardRow = (/** @type {Card} */ card) =>
    row(card.title, card.summary, () => onCard(card, {}), `card faint ${card.type}`, { key: card.id });
  const powerUps = held.flatMap((card) =>
    unpricedPowerUps(card).map((number) =>
      row(
        `${card.title} + power-up ${number}`,
        null,
        () => onCard(card, { power_ups: [{ number }] }),
        "card faint",
        { key: card.id + number },
      ),
    ),
  );
  const group = (/** @type {string} */ title, /** @type {Child[]} */ rows, open = !!typed) =>
    rows.length > 0 &&
    (open
      ? [h("h2", null, title), h("div.cards", { key: title }, rows)]
      : folded(`${title} (${rows.length})`, h("div.cards", null, rows)));
  return [
    h(
      "div.cards",
      { role: "group", "aria-label": "Legal now" },
      legal.map((offer) =>
        row(offer.label, offer.preview, () => onOffer(offer), `card ${typeOf(offer)}`, {
          key: JSON.stringify(offer.move),
        }),
      ),
    ),
    !legal.length &&
      hint(
        typed
          ? "No legal card matches that."
          : `The referee knows no card that ${holder.name} could play just now.`,
      ),
    group("Known only in part", [...unknown.map(cardRow), ...powerUps], true),
    group("Not legal now", rest.map(cardRow)),
    group("From other decks", borrowed.map(cardRow)),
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
      status: "incomplete",
      evidence: "partial",
      missing: ["effects"],
    };
  return [...holder.prizes.map(prize), ...cards.filter((card) => isHandCard(card) && inDeck(card))];
}

/**
 * One of each title that is not listed yet.
 * @param {Card[]} cards
 * @param {string} typed
 * @param {(string | undefined)[]} listed
 */
function borrowable(cards, typed, listed) {
  const found = cards.filter(
    (card) => isHandCard(card) && !listed.includes(card.title) && matches(typed, card.title),
  );
  return [...new Map(found.map((card) => [card.title, card])).values()].slice(0, 8);
}

/** @param {Card} card @returns {number[]} */
function unpricedPowerUps(card) {
  return (card.power_ups ?? []).flatMap(({ cost, effects }, at) =>
    cost && effects && effects.every((effect) => effect.do !== "unknown") ? [] : [at + 1],
  );
}
