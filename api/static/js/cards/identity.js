// Which known card an id, a title or a move means.

/**
 * Several characters' copies of a card are listed once, under one of their ids.
 * @param {Card} card
 * @param {string | null | undefined} id
 */
export function isCard(card, id) {
  const [owner, name] = id?.split("/") ?? [];
  return card.id === id || (card.owners?.includes(owner) && card.id.endsWith(`/${name}`));
}

/**
 * The card that a move names or describes.
 * @param {Card[]} cards
 * @param {Move} move
 * @returns {Card | Description | undefined}
 */
export function cardOf(cards, move) {
  const card = "card" in move ? move.card : undefined;
  if (!card) return undefined;
  return typeof card === "object" ? card : cards.find((each) => isCard(each, card) || each.title === card);
}

/**
 * How to name a card in this player's move, so that it is their own copy.
 * @param {Card} card
 * @param {Player} holder
 */
export const nameFor = (card, holder) =>
  card.owner !== holder.character && card.owners?.includes(holder.character)
    ? card.title
    : card.id || card.title;
