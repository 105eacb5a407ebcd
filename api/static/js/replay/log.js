// The line of play, the latest turn first, with the ways to put each move right.

import { write } from "../play/log_writes.js";
import { button, footer, hint, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notify } from "../ui/notice.js";
import { openSheet } from "../ui/sheets.js";
import { isOneOf, isScoring, nameOf } from "../ui/words.js";
import { saidList, sentenceList } from "../views/citations.js";
import { told } from "./comparison.js";
import { lateResponse, wrongCard } from "./corrections.js";
import { disputeList } from "./dispute.js";
import { live } from "./live.js";

const PAGE = 60;
const LONGEST = 1000; // The server gives no more moves than this.
/** @type {Move["type"][]} No card answers these. */
const BY_HAND = ["change", "adjust", "house_rules", "sync"];
const MARKS = { inserted: "Put in later", replaced: "Corrected", removed: "Taken out", skipped: "Skipped" };

/** @param {Game} game @returns {View} */
export function logScreen(game) {
  let last = PAGE;
  const play = live(game, () => game.get("/line", { last }));
  const readEarlier = () => ((last += PAGE), play().load());

  return () =>
    page(
      "Log",
      null,
      h(
        "div.beside-title",
        null,
        h("a.button.quiet", { href: `${game.link}/entries` }, "Every tap"),
        h("a.button.quiet", { href: `${game.link}/recap` }, "Recap"),
      ),
      disputeList(game),
      game.state.redo && hint(icon("undo"), ` Undone: ${game.state.redo}`),
      play().show(({ turns, earlier }) => {
        const lines = /** @type {Line[]} */ (turns.flatMap((turn) => turn.lines));
        const inForce = lines.filter((line) => line.mark !== "removed");
        const movesAfter = (/** @type {Line} */ line) => inForce.slice(inForce.indexOf(line) + 1);
        return [
          sections(game.state, turns).map((turn) =>
            h(
              "section.stack.turn-log",
              { key: turn.number },
              turnHeading(game, turn),
              /** @type {Line[]} */ (turn.lines).map((line) => lineView(game, line, movesAfter(line))),
            ),
          ),
          earlier && last < LONGEST && button("Earlier", readEarlier),
        ];
      }),
    );
}

/**
 * The latest first. Keeping score is one long turn, so there the latest move comes first too.
 * @param {State} state
 * @param {Api["PlayedTurn"][]} turns
 */
function sections(state, turns) {
  const scored = turns.filter(({ number }) => isScoring(state, number));
  const lines = scored.flatMap((turn) => turn.lines).reverse();
  const played = turns.filter((turn) => !scored.includes(turn)).reverse();
  return scored.length ? [{ ...scored[0], lines }, ...played] : played;
}

/** @param {Game} game @param {Api["PlayedTurn"]} turn */
function turnHeading(game, { number, player }) {
  const replay = { href: `${game.link}/turn/${number}`, "aria-label": `Replay turn ${number}` };
  return h(
    "div.line",
    null,
    h(
      "h2",
      null,
      isScoring(game.state, number) ? "The latest first" : `Turn ${number}: ${nameOf(game.state, player)}`,
    ),
    h("a.button.quiet", replay, "Replay"),
  );
}

/** @param {Game} game @param {Line} line @param {Line[]} later */
function lineView(game, line, later) {
  const { step, mark, note, events, warnings } = line;
  const summary = [
    mark && h("em.mark", null, MARKS[mark]),
    warnings.length > 0 && icon("warning"),
    " ",
    told(line),
    note && h("small", null, note),
  ];
  if (mark === "removed") return h("div.entry.undone", { key: step }, summary);
  return h(
    "details.entry",
    { key: step, class: mark && "corrected" },
    h("summary", null, summary),
    h("div.stack", null, !game.watching && actions(game, line, later), saidList(events, warnings)),
  );
}

/** @param {Game} game @param {Line} line @param {Line[]} later */
function actions(game, line, later) {
  const isSetup = line.place === 1;
  const isMove = !isSetup && line.mark !== "skipped";
  const isCard = isOneOf(line.move.type, ["play", "combo", "drink", "reveal"]);
  return h(
    "div.grid.three",
    null,
    later.length > 0 && button("Undo to here", () => undoTo(game, line, later)),
    isMove && button(isCard ? "Wrong card" : "That is wrong", () => wrongCard(game, line)),
    isMove && !isOneOf(line.move.type, BY_HAND) && button("Wait, I respond", () => lateResponse(game, line)),
  );
}

/**
 * Several moves are listed before they go.
 * @param {Game} game
 * @param {Line} line
 * @param {Line[]} later
 */
async function undoTo(game, line, later) {
  const asOf = game.state.seq;
  const agreed =
    later.length === 1 ||
    (await openSheet("Take these back?", (done) => () => [
      sentenceList(later.map(({ text }) => text)),
      hint("Redo brings them back, until another move is made."),
      footer(button(`Undo ${later.length} moves`, () => done(true), "primary")),
    ]));
  if (!agreed) return;
  if (game.state.seq !== asOf) return notify("The game has moved on, so look again.");
  await write(game, "/undo", line.place === 1 ? { to: 1 } : { step: line.step }, "Undo");
}
