// A tap that the server turned down holds up those behind it until its player has settled it.

import { ownEntries } from "../storage/taps.js";
import { button, footer, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { closeSheets, openSheet } from "../ui/sheets.js";
import { capitalised } from "../ui/words.js";
import { giveUp } from "./give_up.js";
import { mend } from "./moves.js";
import { overruled, showRefusal, skipping } from "./refusal.js";

/** @import { Problem } from "../net/http.js" */

/** @type {Partial<Record<Entry["kind"], string>>} These entries carry the label of another. */
const TAKEN_BACK = { undo: "Undid ", redo: "Redid " };
const MOST_SHOWN = 5;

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
  const others = missed.filter((entry) => !own.includes(entry.seq)).slice(-MOST_SHOWN);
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
  else if (answer) await giveUp(taps, answer === "drop" ? [tap] : [tap, ...later]);
}

/** @param {Game} game @param {Tap} tap @param {Refusal} refusal */
async function settleRefusal(game, tap, refusal) {
  const { taps } = game;
  const move = /** @type {Move} */ (tap.body);
  const other = otherWayToDrink(game, move);
  if (other) return taps.retry(tap, { body: other, seq: tap.seq, at: tap.at });
  // A player who has just made the tap knows which it is, and has made none that rest on it.
  const fresh = taps.isAwaited(tap) && !behind(taps, tap).length;
  const asking = mend(game, move, refusal, game.state);
  if (!asking && tap.early) return;
  if (!asking && !fresh && refusal.code !== "too_late") return askWhatToDo(game, tap, refusal);
  if (!fresh) notify(`About your tap: ${tap.label}`);
  const next = await (asking ?? showRefusal(game, move, refusal));
  if (!fresh) notify("");
  if (next === true) return taps.drop(tap, true);
  if (next) return taps.retry(tap, { body: next });
  if (fresh) taps.drop(tap);
  else if (taps.has(tap)) await askWhatToDo(game, tap, refusal);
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
async function settleError(game, tap, problem) {
  const { taps } = game;
  const harmless = problem.body.code === "nothing_to_undo" || problem.body.code === "nothing_to_redo";
  if (!harmless && (behind(taps, tap).length || !taps.isAwaited(tap)))
    return askWhatToDo(game, tap, { detail: problem.message });
  if (!taps.isAwaited(tap)) notify(problem.message);
  taps.drop(tap, problem);
}

/**
 * The later taps were made as if this one had been entered. Closing the sheet keeps them all.
 * @param {Game} game
 * @param {Tap} tap
 * @param {Pick<Refusal, "detail"> & Partial<Refusal>} why with a `code` if the rules forbid it
 */
async function askWhatToDo(game, tap, { detail, code, can_overrule: canOverrule }) {
  const { taps } = game;
  const later = behind(taps, tap);
  /** @type {(() => unknown) | undefined} */
  const deed = await openSheet("A tap was not entered", (done) => {
    /** @param {string} title @param {string | null} about @param {() => unknown} then */
    const way = (title, about, then) => row(title, about, () => done(then));
    return () => [
      h("p", null, h("b", null, tap.label)),
      h("p.verdict.no", null, detail),
      code
        ? way("Enter what came before it", "Then this tap follows by itself", () => taps.holdBack(tap))
        : way("Try again", null, () => taps.retry(tap)),
      skipping(game, /** @type {Move} */ (tap.body), { code }, () => done(() => taps.retry(tap))),
      canOverrule && way("Play it anyway", null, () => taps.retry(tap, { body: overruled(tap.body) })),
      way(later.length ? "Go on without it" : "Drop it", null, () => giveUp(taps, [tap])),
      later.length > 0 && way(`Drop all ${later.length + 1}`, null, () => giveUp(taps, [tap, ...later])),
      waitingBehind(later),
    ];
  });
  await deed?.();
}

/** @param {Game["taps"]} taps @param {Tap} tap */
const behind = (taps, tap) => taps.waiting.filter(({ place }) => place > tap.place);

/** @param {Tap[]} later */
function waitingBehind(later) {
  const named = later.slice(0, MOST_SHOWN).map(({ label }) => label);
  const more = later.length > MOST_SHOWN && `; and ${later.length - MOST_SHOWN} more`;
  return later.length > 0 && hint(`Waiting behind it: ${named.join("; ")}`, more);
}
