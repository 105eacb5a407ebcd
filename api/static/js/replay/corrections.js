// Putting the past right: say what should have happened, see what follows, then apply it or dispute it.

import { describeCard } from "../cards/editor.js";
import { nameFor } from "../cards/identity.js";
import { cardList } from "../cards/list.js";
import { RUNES } from "../cards/vocabulary.js";
import { write } from "../play/log_writes.js";
import { completed, mend } from "../play/moves.js";
import { askOutcome } from "../play/outcome.js";
import { askCardOfType } from "../play/reveal.js";
import { button, footer, hint, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { capitalised, isOneOf, playerChoices } from "../ui/words.js";
import { comparisonView } from "./comparison.js";
import { openDispute } from "./dispute.js";

/** @param {Game} game @param {MoveEntry} entry */
export async function wrongCard(game, entry) {
  const { move, seq } = entry;
  const before = await game.get("", { at: seq - 1 });
  const choice = await pickOne(capitalised(entry.label), [
    ...(isOneOf(move.type, ["play", "drink", "reveal", "order"])
      ? [
          {
            value: "replace",
            label: move.type === "order" ? "It was for someone else" : "It was another card or target",
          },
        ]
      : []),
    { value: "drop", label: "It never happened" },
  ]);
  const right = choice === "replace" ? await askReplacement(game, entry, before) : undefined;
  if (right || choice === "drop")
    await compare(game, { seq, drop: true, insert: right ? [right] : [], answers: [] }, before);
}

/**
 * @param {Game} game
 * @param {MoveEntry} entry
 * @param {State} before
 * @returns {Promise<Move | undefined>}
 */
async function askReplacement(game, { move, seq, events }, before) {
  switch (move.type) {
    case "play":
      return pickPlay(game, playerIn(before, move), seq - 1, before);
    case "drink":
      return askCardOfType(game, move, "drink");
    case "reveal": {
      const type = isOneOf(move.card, RUNES) ? "rune" : events.find((event) => event.card)?.card?.type;
      return askCardOfType(game, move, type ?? "drink");
    }
    case "order": {
      const target = await pickOne(
        "For whom?",
        playerChoices(before.players.filter((player) => !player.out)),
      );
      return target ? { ...move, target } : undefined;
    }
  }
}

/**
 * Another client may have sent a name where the app sends an id.
 * @param {State} state
 * @param {Play} move
 */
function playerIn({ players }, move) {
  const sent = move.player.toLowerCase();
  return players.find(({ id, name }) => id === sent || name.toLowerCase() === sent) ?? players[0];
}

/** @param {Game} game @param {Entry} entry */
export async function lateResponse(game, entry) {
  const then = await game.get("", { at: entry.seq });
  const players = then.players.filter((player) => !player.out);
  const id = game.known.player ?? (await pickOne("Who responds?", playerChoices(players)));
  const holder = then.players.find((player) => player.id === id);
  const move = holder && (await pickPlay(game, holder, entry.seq, then));
  const next = game.entries.find((each) => each.seq > entry.seq && each.kind === "move" && !each.undone);
  if (move)
    await compare(
      game,
      { seq: next?.seq ?? game.state.seq + 1, drop: false, insert: [move], answers: [] },
      then,
    );
}

/**
 * One of a player's cards, as things stood after entry `at`.
 * @param {Game} game
 * @param {Player} holder
 * @param {number} at
 * @param {State} then
 * @returns {Promise<Move | undefined>}
 */
function pickPlay(game, holder, at, then) {
  const offers = new Remote(
    async () => /** @type {Offer[]} */ ((await game.get("/options", { at })).options),
  );
  /** @type {(card: Play["card"] | undefined, more?: Pick<Play, "power_ups">) => Play | undefined} */
  const play = (card, more) => (card ? { type: "play", player: holder.id, card, ...more } : undefined);
  let typed = "";
  return openSheet(`Which of ${holder.name}'s cards?`, (done) => {
    const finish = (/** @type {Move | undefined} */ move) => move && done(move);
    return () => [
      h(
        "div.line",
        null,
        searchField("Find a card", typed, (text) => (typed = text)),
        button("Another card", async () =>
          finish(play(await describeCard({ game, start: { title: typed }, action: "That one" }))),
        ),
      ),
      offers.show((all) =>
        cardList({
          cards: game.cards,
          offers: all,
          holder,
          typed,
          onOffer: async (offer) => finish(await completed(game, offer, then)),
          onCard: (card, more) => finish(play(nameFor(card, holder), more)),
        }),
      ),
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
  const comparison = /** @type {Comparison} */ (await game.post("/amend", amendment, { preview: true }));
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

/**
 * @param {Game} game
 * @param {Waiting} waiting
 * @param {State} state
 * @returns {Promise<Move | undefined>}
 */
async function replyTo(game, { for: kind, what, player, prompt, choices = [] }, state) {
  if (kind === "reveal") return askCardOfType(game, { type: "reveal", player }, what ?? "drink");
  if (kind === "gamble") return { type: "pass", player };
  if (what === "drink") return askCardOfType(game, { type: "drink", player }, what);
  if (what === "outcome")
    return askOutcome(state, prompt).then((results) => results && { type: "choose", player, results });
  const ordering = what === "order";
  const value = await pickOne(
    prompt,
    ordering ? playerChoices(state.players.filter((each) => !each.out && each.id !== player)) : choices,
  );
  if (!value) return undefined;
  const picked = String(value);
  return ordering ? { type: "order", player, target: picked } : { type: "choose", player, option: picked };
}
