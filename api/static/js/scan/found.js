// One card found in a photo, until the table accepts it.

import { Draft } from "../cards/draft.js";
import { plain, slipsBetween } from "../ui/words.js";

const LETTERS_FOR_EACH_SLIP = 7;

export class Found {
  draft = new Draft();
  copies = 1;
  /** @type {Api["CardPage"] | undefined} The known card that the reader took it for. */
  recognised;
  seenTitle = "";
  /** The photo's reading, before any icon or mending. */
  seenAs = "";
  /** That reading says just what `known` does. */
  seenAgreeing = false;
  /** @type {"mine" | "known" | undefined} Which the table wants, where the two differ. */
  choice;
  /** It was doubtful as it came in. It keeps its place in the list once it is put right. */
  flagged = false;
  /** The table has looked into its doubts. */
  checked = false;
  leftOut = false;
  summaryByHand = "";

  /** @param {Fields} stored */
  static of(stored) {
    return Object.assign(new Found(), stored, { draft: Draft.of(stored.draft) });
  }

  /**
   * @param {Photographed} seen
   * @param {string | undefined} owner
   * @param {Api["CardPage"] | undefined} known
   */
  static async from(seen, owner, known) {
    const found = Found.of({
      draft: { owner },
      copies: seen.copies,
      recognised: known,
      seenTitle: seen.title ?? "",
    });
    found.draft.takePhoto(seen);
    [found.seenAs, found.seenAgreeing] = [seen.summary, !!seen.known?.agrees];
    if (known) await takeIcons(found.draft, known.description);
    found.flagged = found.needsALook;
    return found;
  }

  get known() {
    return this.recognised?.title === this.draft.title ? this.recognised : undefined;
  }

  get title() {
    return this.draft.description.title ?? "Untitled card";
  }

  /** The print says what the referee knew already. */
  get agrees() {
    const { inWords, reading } = this.draft;
    return (
      !!this.known &&
      inWords &&
      !reading?.unread.length &&
      [this.seenAgreeing && this.seenAs, this.known.summary].includes(reading?.summary ?? "")
    );
  }

  /** A card that the referee knew only in part has nothing to lose by being read. */
  get differs() {
    return !!this.known && this.known.status !== "incomplete" && !this.agrees;
  }

  get keepsKnown() {
    return this.differs && this.choice === "known";
  }

  get hasDoubts() {
    return this.draft.doubts.length > 0 && !this.checked && !this.choice;
  }

  get needsALook() {
    const { draft } = this;
    if (this.keepsKnown) return false;
    const asks = draft.openQuestions.length > 0 || !draft.isPlayable;
    return asks || this.hasDoubts || (this.differs && !this.choice) || (!!draft.error && !draft.isRead);
  }

  /**
   * What to teach the referee, if anything. A known card goes as it is known, with its rulebook notes.
   * @returns {Description | undefined}
   */
  get description() {
    const { known, draft } = this;
    const isOwn = !!known && (known.owner === null || known.owner === draft.owner);
    const copies = Math.max(this.copies, (isOwn && known.copies) || 0);
    if (!known || !(this.keepsKnown || (this.agrees && known.status === "automated")))
      return { ...draft.description, copies };
    return isOwn && copies === known.copies
      ? undefined
      : { ...known.description, owner: draft.description.owner, copies };
  }

  /** @param {Found} other */
  hasTitleOf({ draft }) {
    return !!draft.title && letters(draft.title) === letters(this.draft.title);
  }

  /**
   * Two photos may misread a title in different ways, but many cards differ in nothing else.
   * @param {Found} other
   */
  isSameCard(other) {
    const slips = (/** @type {"title" | "text"} */ part) => {
      const [mine, theirs] = [this, other].map(({ draft }) => letters(draft[part]));
      return (LETTERS_FOR_EACH_SLIP * slipsBetween(mine, theirs)) / Math.max(1, mine.length, theirs.length);
    };
    if (this.hasTitleOf(other)) return true;
    return (
      slips("title") <= 1 &&
      (this.#readsAs(other) || (slips("text") <= 1 && (this.#isFaulty || other.#isFaulty)))
    );
  }

  /**
   * The one to keep of two readings of a card. Photos may overlap, so their copies are not added up.
   * @param {Found} later
   */
  mergedWith(later) {
    const isSettled = this.checked || !!this.choice || !this.draft.inWords;
    const kept = !isSettled && this.#isFaulty && !later.#isFaulty ? later : this;
    kept.copies = Math.max(this.copies, later.copies);
    if (!isSettled && !this.#isFaulty && !later.#isFaulty && !this.#readsAs(later)) {
      kept.draft.doubts = [`Another photo of it reads: ${later.draft.reading?.summary}`];
      kept.flagged = true;
    }
    return kept;
  }

  /** @param {Found} other */
  #readsAs(other) {
    return this.seenAs === other.seenAs;
  }

  /** The photo's words fell short, as its icons always do. */
  get #isFaulty() {
    const { doubts, questions } = this.draft;
    return doubts.length > 0 || questions.some((question) => !isAboutAnIcon(question));
  }
}

/** @param {string} text */
const letters = (text) => plain(text).replace(/\s/g, "");

/** @param {Question} question */
const isAboutAnIcon = ({ kind, path }) => kind === "runes" || path === "needs";

/**
 * Icons are not read, so a known card's stand until the table changes them.
 * @param {Draft} draft
 * @param {Description} known
 */
function takeIcons(draft, known) {
  const turnsUpTotem = (/** @type {Description} */ card) =>
    !!card.effects?.some((effect) => effect.do === "reveal" && effect.what === "totem");
  draft.totemMark = turnsUpTotem(known) && !turnsUpTotem(draft.description);
  for (const { path } of draft.openQuestions.filter(isAboutAnIcon)) {
    const value = (path.match(/\w+/g) ?? []).reduce(
      (part, key) => part?.[key],
      /** @type {Fields} */ (known),
    );
    if (value) draft.answers[path] = value;
  }
  return draft.read();
}
