// Playing a card that is not among the options.

import { describeCard } from "../cards/editor.js";
import { nameFor } from "../cards/identity.js";
import { heldBy } from "../cards/list.js";
import { askMissingFacts } from "../cards/missing_facts.js";
import { send, teach } from "./moves.js";
import { withPowerUps } from "./runes.js";

/**
 * The referee will ask about it, or say why not.
 * @param {Playable} game
 * @param {Player} holder
 * @param {Card} card
 * @param {Pick<Play, "power_ups">} more
 * @returns {Promise<unknown>}
 */
export async function playCard(game, holder, card, more) {
  if (!card.id) return playUnknownCard(game, holder, { title: card.title, type: card.type });
  if (card.when === "attached" && !card.effects)
    return askMissingFacts(game.home, card, ["effects"], (facts) => teach(game, facts));
  return send(game, { type: "play", player: holder.id, card: nameFor(card, holder), ...more }, card.title);
}

/**
 * @param {Playable} game
 * @param {Player} holder
 * @param {Pick<Description, "title" | "type">} start
 */
export function playUnknownCard(game, holder, start) {
  return askUnknownPlay(
    game,
    holder,
    start,
    (move, label) => send(game, move, label),
    (card) => playCard(game, holder, card, {}),
  );
}

/**
 * Describe a card, and ask about its power-ups. The sheet stays open until `take` or `takeKnown` gives true.
 * @param {Playable} game
 * @param {Player} holder
 * @param {Pick<Description, "title" | "type">} start
 * @param {(move: Play, label: string) => Promise<unknown>} take
 * @param {(card: Card) => Promise<unknown>} takeKnown
 */
export function askUnknownPlay(game, holder, start, take, takeKnown) {
  /** @param {Description} card */
  async function use(card) {
    const move = await withPowerUps({ type: "play", player: holder.id, card }, card);
    return move && take(move, card.title ?? `${holder.name}'s card`);
  }
  return describeCard({
    game: game.home,
    heading: `${holder.name}'s card`,
    action: "Play it",
    start: { ...start, owner: holder.character },
    use,
    known: { cards: heldBy(game.cards, holder), pick: takeKnown },
  });
}
