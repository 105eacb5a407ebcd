// A tap that the server turned down holds up those behind it until its player has settled it.

import { button, footer, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { closeSheets, openSheet } from "../ui/sheets.js";
import { capitalised } from "../ui/words.js";
import { ownEntries } from "../storage/taps.js";
import { nextTry } from "./moves.js";

/** @import { Problem } from "../net/http.js" */

/** @type {Partial<Record<Entry["kind"], string>>} These entries carry the label of another. */
const TAKEN_BACK = { undo: "Undid ", redo: "Redid " };
const MISSED_SHOWN = 5;

/**
 * @param {Game} game
 * @param {Tap} tap
 * @param {Problem} problem
 */
export async function settleHalted(game, tap, problem) {
  const asked = new AbortController();
  // Both tabs ask, and the first answer counts.
  addEventListener("storage", () => game.taps.has(tap) || (asked.abort(), closeSheets()), asked);
  try {
    if (!game.taps.has(tap)) return;
    if (problem.conflict) await settleConflict(game, tap, problem.conflict);
    else if (problem.refusal && tap.path === "/moves") await settleRefusal(game, tap, problem.refusal);
    else await settleError(game, tap, problem);
  } finally {
    asked.abort();
  }
}

/**
 * Two phones often enter the same thing, so only the player can tell. Closing the sheet keeps the tap.
 * @param {Game} game
 * @param {Tap} tap
 * @param {Api["Missed"]} conflict
 */
async function settleConflict({ taps, known }, tap, { seq, missed }) {
  const own = ownEntries(known.id);
  const others = missed.filter((entry) => !own.includes(entry.seq)).slice(-MISSED_SHOWN);
  const later = behind(taps, tap);
  const answer = await openSheet("Another phone got in first", (done) => () => [
    h(
      "ul.said",
      null,
      others.map((entry) => h("li", null, capitalised((TAKEN_BACK[entry.kind] ?? "") + entry.label))),
    ),
    h("p", null, "Yours has not been entered: ", h("b", null, tap.label)),
    waitingBehind(later),
    footer(
      later.length > 0 && button("Drop them all", () => done("drop all")),
      button(later.length ? "Drop this one" : "Drop mine", () => done("drop")),
      button("Enter mine too", () => done("enter"), "primary"),
    ),
  ]);
  if (answer === "enter") taps.confirmAll(seq);
  else if (answer) drop(taps, answer === "drop" ? [tap] : [tap, ...later]);
}

/** @param {Game} game @param {Tap} tap @param {Refusal} refusal */
async function settleRefusal(game, tap, refusal) {
  const { taps } = game;
  const move = /** @type {Move} */ (tap.body);
  const other = !tap.swapped && otherWayToDrink(game, move);
  if (other) return taps.retry(tap, { body: other, swapped: true, seq: tap.seq });
  const late = !taps.isAwaited(tap);
  if (late) notify(`About your tap: ${tap.label}`);
  const next = await nextTry(game, move, refusal);
  if (late) notify("");
  if (next === true) return taps.drop(tap, true);
  if (next) return taps.retry(tap, { body: next });
  if (!taps.has(tap)) return;
  if (behind(taps, tap).length) return askAboutTheRest(taps, tap, refusal.detail);
  taps.drop(tap);
  if (late) notify(`Not entered: ${tap.label}`);
}

/**
 * A phone that is behind cannot know whether a Drink begins the Drink Phase, or is one that was called for.
 * @param {Game} game
 * @param {Move} move
 * @returns {Move | undefined}
 */
function otherWayToDrink({ options }, move) {
  if ((move.type !== "drink" && move.type !== "reveal") || !move.card) return undefined;
  const { player } = move;
  const [due] = options
    .filter((each) => "player" in each.move && each.move.player === player && each.what)
    .sort((a, b) => a.waits - b.waits);
  const type = due?.move.type === "drink" ? "drink" : "reveal";
  return (due?.what === "drink" || due?.what === "chaser") && type !== move.type
    ? { ...move, type }
    : undefined;
}

/** @param {Game} game @param {Tap} tap @param {Problem} problem */
async function settleError({ taps }, tap, problem) {
  const harmless = problem.body.code === "nothing_to_undo" || problem.body.code === "nothing_to_redo";
  if (!harmless && (behind(taps, tap).length || !taps.isAwaited(tap)))
    return askAboutTheRest(taps, tap, problem.message);
  if (!taps.isAwaited(tap)) notify(problem.message);
  taps.drop(tap, problem);
}

/**
 * The later taps were made as if this one had been entered.
 * @param {Game["taps"]} taps
 * @param {Tap} tap
 * @param {string} why
 */
async function askAboutTheRest(taps, tap, why) {
  const later = behind(taps, tap);
  const answer = await openSheet("A tap was not entered", (done) => () => [
    h("p", null, h("b", null, tap.label), ": ", why),
    waitingBehind(later),
    footer(
      later.length > 0 && button("Drop them all", () => done("drop all")),
      button("Try again", () => done("retry")),
      button(later.length ? "Go on without it" : "Drop it", () => done("drop"), "primary"),
    ),
  ]);
  if (answer === "retry") taps.retry(tap);
  else if (answer) drop(taps, answer === "drop" ? [tap] : [tap, ...later]);
}

/** @param {Game["taps"]} taps @param {Tap} tap */
const behind = (taps, tap) => taps.waiting.filter(({ place }) => place > tap.place);

/** @param {Tap[]} later */
const waitingBehind = (later) =>
  later.length > 0 && hint(`Waiting behind it: ${later.map(({ label }) => label).join("; ")}`);

/** The last goes first, so that none is sent as the way clears. @param {Game["taps"]} taps @param {Tap[]} some */
function drop(taps, some) {
  for (const tap of [...some].reverse()) taps.withdraw(tap, "quietly");
}
