// Playing a card that is not among the options.

import { describeCard } from "../cards/editor.js";
import { nameFor } from "../cards/identity.js";
import { askMissingFacts } from "../cards/missing_facts.js";
import { send } from "./moves.js";

/**
 * The referee will ask about it, or say why not.
 * @param {Game} game
 * @param {Player} holder
 * @param {Card} card
 * @param {Pick<Play, "power_ups">} more
 */
export async function playCard(game, holder, card, more) {
  if (!card.id) return playUnknownCard(game, holder, card.title, card.type);
  if (card.when === "attached" && !card.effects) {
    const facts = await askMissingFacts(card, ["effects"]);
    return facts && send(game, { type: "describe", card: facts }, `Describing ${card.title}`);
  }
  return send(game, { type: "play", player: holder.id, card: nameFor(card, holder), ...more }, card.title);
}

/**
 * @param {Game} game
 * @param {Player} holder
 * @param {string} title
 * @param {CardType | null} [type]
 */
export async function playUnknownCard(game, holder, title, type) {
  const card = await describeCard({ game, start: { title, type }, action: "Play it" });
  return card && send(game, { type: "play", player: holder.id, card }, card.title ?? `${holder.name}'s card`);
}
