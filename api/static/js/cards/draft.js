// A card while it is being described: its words and the referee's reading of them, or facts set by hand.

import { pause, post } from "../net/http.js";
import { redraw } from "../ui/dom.js";
import { isOneOf } from "../ui/words.js";
import { withNames } from "./fields.js";
import { OTHER_TYPES } from "./vocabulary.js";

export const OWNERLESS = OTHER_TYPES.filter((type) => type !== "totem");
const KEYWORD_FIELDS = ["type", "when", "totem", "needs"];
const TYPING_PAUSE_MS = 250;

export class Draft {
  title = "";
  /** @type {string | undefined} */
  owner;
  /** @type {string | undefined} As printed, or as the game expects. */
  type;
  text = "";
  totemMark = false;
  /** @type {Record<string, any>} By the path of their questions. */
  answers = {};
  /** @type {Question[]} The referee asks each only until it is answered, but a wrong tap must be mendable. */
  asked = [];
  /** @type {string[]} Paths that the referee knows already. */
  settled = [];
  /** @type {string | undefined} The totem type that a photo's colours suggest. */
  needsHint;
  /** @type {string[]} Why a photo's words may be wrong. */
  doubts = [];
  /** @type {Reading | undefined} */
  reading;
  /** The request that `reading` answers. */
  readFor = "";
  /** @type {Description | undefined} The facts set by hand. Words come before them, unless `byHand`. */
  card;
  byHand = false;

  #error = "";
  #picture = "";

  /** @param {Partial<Draft>} fields */
  static of(fields) {
    return Object.assign(new Draft(), fields);
  }

  /** @param {Draft} fresh */
  reset(fresh) {
    Object.assign(this, fresh);
    this.#picture = "";
    return this.read();
  }

  get error() {
    return this.#error;
  }

  /** It lasts only as long as the page. */
  get picture() {
    return this.#picture;
  }

  get inWords() {
    return !this.byHand && !!this.text.trim();
  }

  get #request() {
    const { owner, type, text, answers } = this;
    return { owner, type, text, answers, title: this.title.trim() || undefined, totem_mark: this.totemMark };
  }

  /** The reading is of the words and answers as they stand. */
  get isRead() {
    return !this.inWords || this.readFor === JSON.stringify(this.#request);
  }

  /** An answer that comes after the words have changed again is dropped. */
  async read() {
    if (this.isRead) return;
    const request = JSON.stringify(this.#request);
    const isCurrent = () => request === JSON.stringify(this.#request);
    this.#error = "";
    try {
      const reading = await post("/cards/read", this.#request);
      if (isCurrent()) this.#take(/** @type {Reading} */ (reading));
    } catch (error) {
      if (isCurrent()) this.#error = /** @type {Error} */ (error).message;
    }
    redraw();
  }

  /** @param {Reading} reading */
  #take(reading) {
    [this.reading, this.readFor] = [reading, JSON.stringify(this.#request)];
    const open = reading.questions.filter(({ path }) => !this.settled.includes(path));
    const kept = this.asked.flatMap(
      (old) => open.find(({ path }) => path === old.path) ?? (old.path in this.answers ? old : []),
    );
    this.asked = [...new Set([...kept, ...open])];
  }

  async readAfterPause() {
    const request = JSON.stringify(this.#request);
    await pause(TYPING_PAUSE_MS);
    if (request === JSON.stringify(this.#request)) await this.read();
  }

  /**
   * The answers about sentences and effects go, since those may now be others.
   * @param {string} text
   */
  setText(text) {
    const stands = (/** @type {string} */ path) => !!text.trim() && !/effects|^unread/.test(path);
    this.answers = Object.fromEntries(Object.entries(this.answers).filter(([path]) => stands(path)));
    Object.assign(this, { text, doubts: [] });
    if (!text.trim()) Object.assign(this, { reading: undefined, readFor: "", asked: [] });
    return this.readAfterPause();
  }

  /** @param {string} path @param {unknown} value undefined takes the answer back */
  answer(path, value) {
    if (value === undefined) delete this.answers[path];
    else this.answers[path] = value;
    return this.read();
  }

  /** @param {Photographed} seen */
  takePhoto(seen) {
    Object.assign(this, {
      title: seen.known?.title ?? seen.title ?? this.title,
      type: seen.type ?? this.type,
      text: seen.text,
      needsHint: seen.needs_hint ?? undefined,
      doubts: seen.doubts,
      answers: {},
      totemMark: false,
      byHand: false,
    });
    this.#picture = seen.picture;
    this.#take(seen);
  }

  /** The questions to show, answered or not. An answer that the words have since overruled has none. */
  get questions() {
    /** @type {Fields} */
    const card = this.reading?.description ?? {};
    const isOverruled = (/** @type {Question} */ { path }) =>
      this.isRead &&
      KEYWORD_FIELDS.includes(path) &&
      path in this.answers &&
      card[path] !== this.answers[path];
    return this.inWords ? this.asked.filter((question) => !isOverruled(question)) : [];
  }

  get openQuestions() {
    return this.questions.filter(({ path }) => !(path in this.answers));
  }

  /** A gap in a power-up does not stop the card's plain use. */
  get isPlayable() {
    return this.inWords ? this.openQuestions.every(({ path }) => path.startsWith("power_ups")) : !!this.card;
  }

  /** From here on the facts are set by hand, starting from all that was read. */
  editByHand() {
    this.card = structuredClone(this.#facts);
    this.title ||= this.card.title ?? "";
    this.byHand = true;
  }

  /** @returns {Description} */
  get #facts() {
    return this.inWords ? { copies: this.card?.copies, ...this.reading?.description } : (this.card ?? {});
  }

  /** @returns {Description} */
  get description() {
    const { id, ...card } = this.#facts;
    // A totem left blank is one to ask about later, not one that does nothing.
    if (!this.inWords && card.type === "totem" && !card.needs && !card.effects?.length) delete card.effects;
    return {
      ...card,
      ...(card.modes && { modes: withNames(card.modes) }),
      title: this.title.trim() || (this.inWords ? card.title : undefined),
      owner: isOneOf(card.type, OWNERLESS) || card.malediction ? undefined : this.owner,
    };
  }
}
