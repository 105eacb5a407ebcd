// Putting the past right: say what should have happened, see what follows, then apply it or dispute it.

import { nameFor } from "../cards/identity.js";
import { cardList } from "../cards/list.js";
import { RUNES } from "../cards/vocabulary.js";
import { write } from "../play/log_writes.js";
import { completed, mend } from "../play/moves.js";
import { askUnknownPlay } from "../play/play_card.js";
import { replyTo } from "../play/replies.js";
import { askCardOfType } from "../play/reveal.js";
import { playsByEffect } from "../play/unchecked.js";
import { button, footer, hint, row, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/later.js";
import { notify } from "../ui/notice.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { capitalised, isOneOf, playerChoices } from "../ui/words.js";
import { comparisonView } from "./comparison.js";
import { openDispute } from "./dispute.js";

/** @type {Partial<Record<Move["type"], string>>} */
const INSTEAD = {
  play: "It was another card",
  combo: "It was another combo",
  drink: "It was another card",
  reveal: "It was another card",
  order: "It was for someone else",
  choose: "It was another answer",
};

/** @param {Game} game @param {Line} line */
export async function wrongCard(game, line) {
  const { move, step, place: seq } = line;
  const before = await momentAt(game, { step });
  const instead = INSTEAD[move.type];
  const aimed = (move.type === "play" || move.type === "combo") && move.targets?.length;
  const choice = await pickOne(capitalised(line.label), [
    ...(instead ? [{ value: "replace", label: instead }] : []),
    ...(aimed ? [{ value: "aim", label: "It was on someone else" }] : []),
    { value: "drop", label: "It never happened" },
  ]);
  /** @type {Move | undefined} With its targets left out, the referee asks for them. */
  let right = aimed && choice === "aim" ? { ...move, targets: undefined } : undefined;
  if (choice === "replace") right = await askReplacement(game, line, before);
  if (right || choice === "drop")
    await compare(game, { seq, step, drop: true, insert: right ? [right] : [], answers: [] }, before.state);
}

/** @param {Game} game @param {{step: string, responding?: boolean}} where */
const momentAt = async (game, where) =>
  /** @type {Moment} */ (await loaded(game.get("/line/options", where)));

/**
 * @param {Game} game
 * @param {Line} line
 * @param {Moment} before
 * @returns {Promise<Move | undefined>}
 */
async function askReplacement(game, { move, events }, before) {
  switch (move.type) {
    case "play":
      return pickPlay(game, playerIn(before.state, move), before);
    case "drink":
      return askCardOfType(game, move, "drink");
    case "reveal": {
      const type = isOneOf(move.card, RUNES) ? "rune" : events.find((event) => event.card)?.card?.type;
      return askCardOfType(game, move, type ?? "drink");
    }
    case "order": {
      const { id } = playerIn(before.state, move);
      const others = before.state.players.filter((player) => !player.out && player.id !== id);
      const target = await pickOne("For whom?", playerChoices(others));
      return target ? { ...move, target } : undefined;
    }
    case "combo":
    case "choose": {
      const { id } = playerIn(before.state, move);
      const offers = before.options.filter((each) => each.move.type === move.type && each.move.player === id);
      /** @type {Offer | undefined} */
      const offer = await openSheet("Which was it?", (done) => () => [
        offers.map((each) => row(each.label, each.preview, () => done(each), "card")),
        !offers.length && hint("The referee knows no other."),
      ]);
      return offer && completed(game, offer, before.state);
    }
  }
}

/**
 * Another client may have sent a name where the app sends an id.
 * @param {State} state
 * @param {{player: string}} move
 */
function playerIn({ players }, move) {
  const sent = move.player.toLowerCase();
  return players.find(({ id, name }) => id === sent || name.toLowerCase() === sent) ?? players[0];
}

/** @param {Game} game @param {Line} line */
export async function lateResponse(game, { step, place: seq }) {
  const then = await momentAt(game, { step, responding: true });
  const players = then.state.players.filter((player) => !player.out);
  const id = game.known.player ?? (await pickOne("Who responds?", playerChoices(players)));
  const holder = then.state.players.find((player) => player.id === id);
  const move = holder && (await pickPlay(game, holder, then));
  if (move) await compare(game, { seq, step, fit: true, insert: [move], answers: [] }, then.state);
}

/**
 * One of a player's cards, as things stood then.
 * @param {Game} game
 * @param {Player} holder
 * @param {Moment} then
 * @returns {Promise<Move | undefined>}
 */
function pickPlay(game, holder, { state, options }) {
  /** @type {(card: Card, more?: Pick<Play, "power_ups">) => Play} */
  const play = (card, more) => ({ type: "play", player: holder.id, card: nameFor(card, holder), ...more });
  let typed = "";
  return openSheet(`Which of ${holder.name}'s cards?`, (done) => {
    const finish = (/** @type {Move | undefined} */ move) => move && done(move);
    const take = async (/** @type {Move} */ move) => (done(move), true);
    return () => [
      h(
        "div.line",
        null,
        searchField("Find a card", typed, (text) => (typed = text)),
        button("Another card", () =>
          askUnknownPlay(game, holder, { title: typed }, take, (card) => take(play(card))),
        ),
      ),
      cardList({
        cards: game.cards,
        offers: options,
        byEffect: playsByEffect(game, holder),
        holder,
        typed,
        onOffer: async (offer) => finish(await completed(game, offer, state)),
        onCard: (card, more) => done(play(card, more)),
      }),
    ];
  });
}

/**
 * Preview a correction, asking for whatever it still needs.
 * @param {Game} game
 * @param {Amendment} amendment
 * @param {State} then
 * @returns {Promise<unknown>}
 */
async function compare(game, amendment, then) {
  const asOf = game.state.seq;
  const comparison = /** @type {Comparison} */ (
    await loaded(game.post("/amend", amendment, { preview: true }))
  );
  const { refusal, question, as_claimed: claimed } = comparison;
  const mending =
    refusal && !question && amendment.insert[0] && mend(game, amendment.insert[0], refusal, then);
  if (mending) {
    const move = await mending;
    return move && compare(game, { ...amendment, insert: [move] }, then);
  }
  const answer = await showComparison(game, amendment, comparison, asOf);
  if (answer === "again") return compare(game, amendment, then);
  if (answer === "dispute") return openDispute(game, amendment);
  const reply = answer === "reply" && question && (await replyTo(game, question.waiting, claimed ?? then));
  return reply && compare(game, { ...amendment, answers: [...amendment.answers, reply] }, then);
}

/**
 * @param {Game} game
 * @param {Amendment} amendment
 * @param {Comparison} comparison
 * @param {number} asOf
 * @returns {Promise<"again" | "dispute" | "reply" | undefined>}
 */
function showComparison(game, amendment, comparison, asOf) {
  const { question, legal } = comparison;
  return openSheet("What would have happened", (done) => {
    async function apply() {
      if (game.state.seq !== asOf) {
        notify("The game has moved on, so look again.");
        return done("again");
      }
      if (!(await write(game, "/amend", amendment, "The correction"))) return;
      done();
      location.hash = game.link;
    }
    if (question)
      return () => [
        h("p.verdict", null, question.waiting.prompt),
        hint("Nobody reported this at the time."),
        footer(button("Answer", () => done("reply"), "primary")),
      ];
    return () => [
      comparisonView(comparison),
      footer(
        button("Dispute it", () => done("dispute")),
        legal !== false && button("All agree: put it right", apply, "primary"),
      ),
    ];
  });
}
