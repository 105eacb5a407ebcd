// From a tap to a ruling. The app knows no rule: it fills in what an option or a refusal asks for.

import { cardOf, isCard } from "../cards/identity.js";
import { Problem } from "../net/http.js";
import { isNameless } from "../storage/saved_cards.js";
import { loaded } from "../ui/later.js";
import { pickOne } from "../ui/sheets.js";
import { choicesOf, nameOf } from "../ui/words.js";
import { write } from "./log_writes.js";
import { askPayment, hasChoiceOfRunes, withPowerUps } from "./runes.js";
import { askSlot, fillSlots } from "./slots.js";

/** @param {Playable} game @param {Offer} offer */
export async function choose(game, offer) {
  const move = await completed(game, offer, game.state);
  return move && send(game, move, offer.label);
}

/**
 * An option's move, with all that it leaves open.
 * @param {Playable} game
 * @param {Offer} offer
 * @param {State} state
 * @returns {Promise<Move | undefined>}
 */
export async function completed(game, offer, state) {
  if (offer.move.type === "choose" && state.waiting?.what === "outcome") {
    const { askOutcome } = await loaded(import("./outcome.js"));
    const results = await askOutcome(state, state.waiting.prompt);
    return results && { ...offer.move, results };
  }
  const move = await fillSlots(game, offer);
  return move?.type === "play" && hasChoiceOfRunes(game, move, state) ? askPayment(game, move, state) : move;
}

/**
 * Gives whether the move was made in the end, or is waiting for the referee to be reached.
 * @param {Playable} game
 * @param {Move} move
 * @param {string} label
 * @returns {Promise<boolean>}
 */
export async function send(game, move, label) {
  try {
    return !!(await write(game, "/moves", move, label));
  } catch (error) {
    if (!(error instanceof Problem && error.refusal)) throw error;
    const next = await nextTry(game, move, error.refusal);
    return next === true || (!!next && send(game, next, label));
  }
}

/**
 * Put a refusal to the player. Gives the move to try next if they want one, or true if it is in already.
 * @param {Playable} game
 * @param {Move} move
 * @param {Refusal} refusal
 */
const nextTry = async (game, move, refusal) =>
  mend(game, move, refusal, game.state) ??
  (await loaded(import("./refusal.js"))).showRefusal(game, move, refusal);

/** @param {Playable} game @param {Description} card */
export const teach = (game, card) =>
  send(game, { type: "describe", card }, `Describing ${card.title ?? "a card"}`);

/**
 * Where a refusal only asks for something, ask the player, and give the move to try next (none if they back
 * out). Null for any other refusal.
 * @param {Playable} game
 * @param {Move} move
 * @param {Refusal} refusal
 * @param {State} state
 * @returns {Promise<Move | undefined> | null}
 */
export function mend(game, move, refusal, state) {
  const suggestions = refusal.suggestions ?? [];
  /**
   * @template {keyof Play} Field
   * @param {Field} field
   * @param {Choice<Play[Field]>[]} choices
   */
  const ask = async (field, choices) => {
    const value = await pickOne(refusal.detail, choices);
    return value === undefined ? undefined : { ...move, [field]: value };
  };
  switch (refusal.code) {
    case "card_incomplete":
      return supplyFacts(game, move, refusal);
    case "needs_target":
      return supplyTargets(game, move, refusal, state);
    case "needs_payment":
      return move.type === "play" ? askPayment(game, move, state) : null;
    case "needs_mode":
      return suggestions.length ? ask("mode", choicesOf(suggestions)) : null;
    case "needs_count":
      return ask(
        refusal.missing?.includes("discard") ? "discard" : "count",
        Array.from({ length: 13 }, (_, value) => ({ value, label: String(value) })),
      );
    case "needs_answering":
      return ask(
        "answering",
        state.stack
          .filter((item) => suggestions.includes(item.id))
          .map((item) => ({ value: item.id, label: `${nameOf(state, item.player)}'s ${item.title}` })),
      );
    default:
      return null;
  }
}

/**
 * @param {Playable} game
 * @param {Move} move
 * @param {Refusal} refusal
 * @returns {Promise<Move | undefined>}
 */
async function supplyFacts(game, move, refusal) {
  const { id, title, owner } = refusal.card ?? { id: "", title: "", owner: null };
  const inline = "card" in move && typeof move.card === "object" ? move.card : undefined;
  /** @type {Card | Description} */
  const known = game.cards.find((card) => isCard(card, id)) ??
    inline ?? { title, owner, type: isNameless(title) ? "totem" : undefined };
  const use = inline ? undefined : (/** @type {Description} */ card) => teach(game, card);
  const { askMissingFacts } = await loaded(import("../cards/missing_facts.js"));
  const card = await askMissingFacts(game.home, { ...known, title, owner }, refusal.missing ?? [], use);
  if (!card) return undefined;
  if (inline && "card" in move) return { ...move, card: { ...inline, ...card } };
  if (move.type === "play") return withPowerUps(move, card);
  if (move.type !== "combo") return move;
  return { ...move, totems: move.totems.map((each) => (each === title ? (card.title ?? title) : each)) };
}

/**
 * @param {Playable} game
 * @param {Move} move
 * @param {Refusal} refusal
 * @param {State} state
 */
async function supplyTargets(game, move, refusal, state) {
  const everyone = state.players
    .filter((player) => !player.out)
    .flatMap((player) => [player.id, ...Object.keys(player.companions)]);
  const choices = (refusal.suggestions ?? everyone).map((id) => ({ value: id, label: nameOf(state, id) }));
  const card = cardOf(game.cards, move);
  const prompt = move.type === "combo" ? refusal.detail : "On whom?";
  const most = Math.min(choices.length, card?.picks?.up_to ?? 1);
  const ordering = move.type === "order";
  /** @type {keyof Api["OrderMove"] | keyof (Play | Api["ComboMove"] | Api["ChooseMove"])} */
  const field = ordering ? "target" : "targets";
  return askSlot(move, { field, many: !ordering, prompt, choices, least: 1, most, repeats: false });
}
