// A response that came too late is slipped in where it fitted. The later moves stay, and one Undo takes it out.

import { button, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { capitalised, isOneOf } from "../ui/words.js";
import { write } from "./log_writes.js";
import { replyTo } from "./replies.js";

/** More than the referee looks back for a card's moment. */
const LATEST_MOVES = 60;

/**
 * @param {Game} game
 * @param {Move} move
 * @param {number} after the entry that it would have followed
 * @param {() => void} slippedIn
 */
export function lateCard(game, move, after, slippedIn) {
  /** @type {Move[]} */
  const answers = [];
  let asOf = game.state.seq;
  const preview = new Remote(async () => {
    const seq = (asOf = game.state.seq);
    const since = (await movesInForce(game)).filter((line) => line.place > after);
    /** @type {Amendment} */
    const amendment = { seq: since[0]?.place ?? after + 1, step: since[0]?.step, insert: [move], answers };
    const comparison = /** @type {Comparison} */ (await game.post("/amend", amendment, { preview: true }));
    return { seq, since, amendment, comparison };
  });

  async function answer(/** @type {Waiting} */ waiting, /** @type {State} */ state) {
    const reply = await replyTo(game, waiting, state);
    if (!reply) return;
    answers.push(reply);
    preview.value = undefined;
    await preview.load();
  }

  return {
    effects() {
      if (asOf !== game.state.seq) preview.load();
      return preview.show(({ since, comparison }) => effectsView(since, comparison));
    },
    offer() {
      if (preview.value?.seq !== game.state.seq) return null;
      const { amendment, comparison } = preview.value;
      const { question, legal, as_claimed: claimed } = comparison;
      if (question) return button("Answer", () => answer(question.waiting, claimed ?? game.state));
      const slipIn = async () => (await write(game, "/amend", amendment, "The late card")) && slippedIn();
      return legal !== false && button("Slip it in", slipIn);
    },
  };
}

/**
 * The latest moves of the game as it now stands, oldest first.
 * @param {Game} game
 */
async function movesInForce(game) {
  const { turns } = await game.get("/line", { last: LATEST_MOVES });
  const lines = /** @type {Line[]} */ (turns.flatMap((turn) => turn.lines));
  return lines.filter(({ mark }) => !isOneOf(mark, ["removed", "skipped"]));
}

/** @param {Line[]} since @param {Comparison} comparison */
function effectsView(since, { verdict, question, legal, fallen }) {
  if (question) return hint("To slip it in, the referee must know more. ", question.waiting.prompt);
  if (legal === false) return hint(verdict);
  const told = since.filter(({ move }) => !isOneOf(move.type, ["resolve", "settle"]));
  const falls = (/** @type {Line} */ line) =>
    fallen.some(({ seq, label }) => seq === line.place && label === line.label);
  const item = (/** @type {Line} */ line) =>
    h("li", null, capitalised(line.label), h("small", null, falls(line) ? " is taken out" : " stays"));
  return [
    h("h3", null, "If the table lets it in"),
    h("p", null, verdict),
    told.length > 0 && h("ul.said", { "aria-label": "The moves since" }, told.map(item)),
  ];
}
