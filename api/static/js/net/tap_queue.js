// Every write to a game waits its turn here, and is entered exactly once: its key makes a repeat harmless, and
// its `seq` keeps it from landing after a move of another phone's that its player has not seen.

import {
  adoptUnsent,
  forgetTap,
  ownEntries,
  replaceOwnEntries,
  storedTaps,
  storeTap,
} from "../storage/taps.js";
import { act, redraw } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { freshKey, insist, Problem } from "./http.js";

export const LAG_MS = 700;
/** A sheet waits this long for the ruling on its move, and then closes as if the move were made. */
const SHEET_WAITS_MS = 2000;
/** Nobody needs more of their answers than that they were made. */
const PLAIN_WRITES = ["/moves", "/undo", "/redo"];
/** The tab that made a tap has the first go at sending it. */
const OTHER_TAB_MS = 2000;
/** No log reaches it, so a write on this condition only tells whether its key has been used. */
const NO_ENTRY = 10 ** 9;

/**
 * A gain or loss means the same whatever another phone has done.
 * @param {Pick<Tap, "path" | "body">} tap
 */
function isRelative({ path, body }) {
  const { type, set } = /** @type {Fields} */ (body);
  return path === "/moves" && (type === "change" || (type === "adjust" && !Object.keys(set ?? {}).length));
}

export class TapQueue {
  /**
   * Loads what puts a tap that was turned down to its player, and settles it with `retry` or `drop`.
   * @type {() => Promise<(game: Game, tap: Tap, problem: Problem) => Promise<void>>}
   */
  loadAsker = async () => async () => {};
  /** @type {Tap[]} Those that Undo has taken back, for Redo. */
  takenBack = [];

  /** @type {Tap[]} As stored, with those that were withdrawn and may have arrived all the same. */
  #all = [];
  /** @type {Map<string, Problem>} By key, the taps that were turned down. */
  #halted = new Map();
  /** @type {Set<string>} */
  #asking = new Set();
  /** @type {Set<string>} Those whose question is on the screen. A tap made now is part of the answer. */
  #onScreen = new Set();
  /** @type {Map<string, {resolve: (answer: any) => void, reject: (error: Problem) => void}>} */
  #callers = new Map();
  /** @type {Tap | undefined} Withdrawn and not entered, though a copy may still be on its way. */
  #straggler;
  /** @type {Tap | undefined} */
  #sending;
  #closed = new AbortController();
  /** @type {Game} */
  #game;
  #id = "";

  /** @param {Game} game */
  constructor(game) {
    [this.#game, this.#id] = [game, game.known.id];
    adoptUnsent(this.#id);
    this.#load();
    const otherTab = (/** @type {StorageEvent} */ { key }) => {
      if (!key?.includes(`tap.${this.#id}`)) return;
      this.#load();
      setTimeout(() => this.send(), OTHER_TAB_MS);
    };
    addEventListener("storage", otherTab, { signal: this.#closed.signal });
  }

  close() {
    this.#closed.abort();
  }

  /** The oldest first. */
  get waiting() {
    return this.#all.filter((tap) => !tap.withdrawn);
  }

  /** Nothing more is sent until the first tap is settled. */
  get halted() {
    return this.#halted.has(this.#all[0]?.key);
  }

  /** An answer is to come, from the server and not from the player. */
  get busy() {
    return this.#all.length > 0 && !this.halted;
  }

  get overdue() {
    const { waiting } = this;
    const aside = waiting.findIndex((tap) => this.#letsOthersBy(tap));
    const isLeft = (/** @type {Tap} */ { key }) => this.#halted.has(key) && !this.#asking.has(key);
    const ahead = aside < 0 ? waiting : waiting.slice(0, aside);
    return ahead.some((tap) => isLeft(tap) || Date.now() - (tap.at ?? 0) >= LAG_MS);
  }

  /** New taps go ahead of it. @param {Tap} tap */
  #letsOthersBy(tap) {
    return this.#onScreen.has(tap.key) || !!tap.early;
  }

  /**
   * The answer to a write will bring the table. Numbers show the changes that wait, so the table must not show
   * one of those before it has left the queue.
   */
  get awaitsTable() {
    const tap = this.#all.find(({ key }) => key === this.#sending?.key);
    return !!tap && this.#game.loaded && !tap.withdrawn && !this.halted && (isRelative(tap) || !this.overdue);
  }

  /**
   * Gives the answer, or undefined if nothing was written. A plain write gives true if its answer is slow.
   * @param {Write} write
   * @returns {Promise<any>}
   */
  add({ path, body, label }) {
    this.#load();
    const [key, at] = [freshKey(), Date.now()];
    this.#store({ path, body, label, key, at, seq: this.#game.state.seq, place: this.#nextPlace() });
    if (path !== "/undo" && path !== "/redo") this.takenBack = [];
    return new Promise((resolve, reject) => {
      this.#callers.set(key, { resolve, reject });
      this.#start(key, path);
    });
  }

  /** @param {string} key @param {string} path */
  #start(key, path) {
    const goOn = () => this.#halted.has(key) || this.#answer(key, true);
    if (PLAIN_WRITES.includes(path)) setTimeout(goOn, this.#game.lagging ? 0 : SHEET_WAITS_MS);
    setTimeout(redraw, LAG_MS + 20);
    this.send();
  }

  /** Queue again the tap that Undo last took back. */
  putBack() {
    const [tap, rest] = [this.takenBack.at(-1), this.takenBack.slice(0, -1)];
    const answer = tap && this.add(tap);
    this.takenBack = rest;
    return answer;
  }

  #nextPlace() {
    const asked = this.#all.findIndex((tap) => this.#letsOthersBy(tap));
    if (asked < 0) return Math.max(Date.now(), (this.#all.at(-1)?.place ?? 0) + 1);
    const { place } = this.#all[asked];
    return ((this.#all[asked - 1]?.place ?? place - 1) + place) / 2;
  }

  /** Another tab may have settled it. @param {Tap} tap */
  has(tap) {
    return this.waiting.some(({ key }) => key === tap.key);
  }

  /**
   * Take a tap out. If it may have arrived, the server is asked, and one that did is told of or undone.
   * @param {Tap} tap
   * @param {Tap["withdrawn"]} how
   */
  withdraw({ key }, how) {
    this.#load();
    const tap = this.waiting.find((each) => each.key === key);
    if (!tap) return;
    if (how === "undo") this.takenBack.push(tap);
    if (!tap.sent || this.#halted.has(key)) return this.drop(tap);
    this.#answer(key, undefined);
    this.#store({ ...tap, withdrawn: how });
    this.send();
  }

  /**
   * For a tap that is known not to have been entered.
   * @param {Tap} tap
   * @param {Problem | true} [outcome] for its caller: why, or that its move was made in another way
   */
  drop(tap, outcome) {
    if (outcome instanceof Problem) this.#callers.get(tap.key)?.reject(outcome);
    this.#answer(tap.key, outcome);
    this.#forget(tap);
    this.send();
  }

  /**
   * Send a tap that was turned down again, in its place, for the game as the screen now shows it.
   * @param {Tap} tap
   * @param {Partial<Tap>} [mended]
   */
  retry(tap, mended) {
    if (!this.has(tap)) return;
    const [key, caller] = [freshKey(), this.#callers.get(tap.key)];
    if (caller) this.#callers.set(key, caller);
    this.#callers.delete(tap.key);
    const { path, body, label, place, early } = tap;
    this.#store({
      path,
      body,
      label,
      place,
      early,
      key,
      at: Date.now(),
      seq: this.#game.state.seq,
      ...mended,
    });
    this.#forget(tap);
    this.#start(key, path);
  }

  /** What came before this tap is to be entered first. It is tried again after each entry. @param {Tap} tap */
  holdBack(tap) {
    if (this.has(tap)) this.#store({ ...tap, early: true });
  }

  /** Their player has now seen the log as far as `seq`, and means them still. @param {number} seq */
  confirmAll(seq) {
    for (const tap of this.waiting) this.#store({ ...tap, seq: Math.max(seq, tap.seq) });
    this.#halted.clear();
    this.send();
  }

  /** Whether a sheet or the like is waiting for its answer. @param {Tap} tap */
  isAwaited(tap) {
    return this.#callers.has(tap.key);
  }

  /** The log has an entry that this phone did not know it had made. */
  checkStraggler() {
    if (this.#straggler) this.#store({ ...this.#straggler, place: 0, checked: true });
    this.#straggler = undefined;
    this.send();
  }

  /** Sends all that can be sent. It is safe to call at any time. */
  async send() {
    if (this.#sending || !this.#canSend()) return;
    try {
      while (this.#canSend()) await this.#deliver((this.#sending = this.#all[0]));
    } finally {
      this.#sending = undefined;
      this.#game.catchUp(0);
    }
  }

  #canSend() {
    this.#load();
    return this.busy && !this.#game.shutOut && !this.#closed.signal.aborted;
  }

  /** @param {Tap} first */
  async #deliver(first) {
    const { key } = first;
    const current = () => this.#all.find((each) => each.key === key);
    const by = first.by ?? this.#signature;
    this.#store({ ...first, sent: true, by });
    /** @type {number | undefined} */
    let condition;
    try {
      const answer = await insist(
        (signal) => this.#game.deliver(first, (condition = this.#condition(current() ?? first)), signal),
        () => !!current() && !this.#closed.signal.aborted,
      );
      if (answer) this.#entered(current() ?? first, answer);
      else this.#answer(key, undefined);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const tap = current();
      if (!tap) this.#answer(key, undefined);
      else if (error.status === 401) return;
      else if (tap.withdrawn) this.#neverArrived(tap);
      else if (!error.conflict || condition === this.#condition(tap)) this.#halt(tap, error);
    }
  }

  /** A key is good for one token only, so after a change of seat only the condition stops a repeat. */
  get #signature() {
    return this.#game.known.token.slice(-6);
  }

  /** The entry that the log must end with. This phone's own taps are no news to it. @param {Tap} tap */
  #condition(tap) {
    if (tap.withdrawn) return NO_ENTRY;
    if (isRelative(tap) && tap.by === this.#signature) return undefined;
    const own = ownEntries(this.#id);
    let { seq } = tap;
    while (own.includes(seq + 1)) seq++;
    return seq;
  }

  /** @param {Tap} tap @param {Partial<Api["Appended"]>} answer A dispute is answered with no entry. */
  #entered(tap, answer) {
    const seq = answer.state?.seq;
    if (seq && !ownEntries(this.#id).includes(seq))
      replaceOwnEntries(this.#id, [...ownEntries(this.#id), seq]);
    // Another tab that also sent it comes to the same Undo, by its key.
    if (tap.withdrawn === "undo" && seq)
      this.#store({
        path: "/undo",
        body: {},
        label: "Undo",
        key: `${tap.key}-undo`,
        seq,
        place: tap.place,
        at: Date.now(),
      });
    else if (tap.withdrawn) notify(`“${tap.label}” had reached the referee after all, and is entered.`);
    if (tap.withdrawn) this.takenBack = this.takenBack.filter(({ key }) => key !== tap.key);
    for (const { key, early } of this.#all) if (early && !this.#asking.has(key)) this.#halted.delete(key);
    this.#forget(tap);
    if (answer.table) this.#game.take(answer.table);
    this.#answer(tap.key, answer);
  }

  /** @param {Tap} tap */
  #neverArrived(tap) {
    if (!tap.checked) this.#straggler = { ...tap, withdrawn: "quietly" };
    this.#forget(tap);
  }

  /** @param {Tap} tap @param {Problem} problem */
  #halt(tap, problem) {
    this.#halted.set(tap.key, problem);
    this.takenBack = [];
    this.#game.catchUp(problem.conflict?.seq ?? 0);
    this.#askAboutFirst();
  }

  /** Ask about the tap that holds the others up. */
  askAgain() {
    if (this.halted) this.#store({ ...this.#all[0], early: false });
    this.#askAboutFirst();
  }

  #askAboutFirst() {
    const [tap] = this.#all;
    const problem = this.#halted.get(tap?.key);
    if (!problem || this.#asking.has(tap.key)) return;
    this.#asking.add(tap.key);
    act(async () => {
      try {
        const [ask] = await Promise.all([this.loadAsker(), this.#game.catchUp(0)]);
        this.#onScreen.add(tap.key);
        await ask(this.#game, tap, problem);
      } finally {
        this.#onScreen.delete(tap.key);
        this.#asking.delete(tap.key);
      }
    });
  }

  /** @param {string} key @param {unknown} answer */
  #answer(key, answer) {
    this.#callers.get(key)?.resolve(answer);
    return this.#callers.delete(key);
  }

  /** @param {Tap} tap */
  #store(tap) {
    storeTap(this.#id, tap);
    this.#load();
  }

  /** @param {Tap} tap */
  #forget(tap) {
    forgetTap(this.#id, tap);
    this.#halted.delete(tap.key);
    this.#load();
  }

  #load() {
    redraw();
    return (this.#all = storedTaps(this.#id));
  }
}
