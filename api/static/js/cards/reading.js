// A draft's reading: the referee's words, what it could not read, and what it asks.

import { button, chips, fault, hint } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { pickOne } from "../ui/sheets.js";
import { isOneOf, listed } from "../ui/words.js";
import { costField } from "./fields.js";
import { HAND_TYPES } from "./vocabulary.js";

/** @import { Draft } from "./draft.js" */

const USUAL_NUMBERS = [1, 2, 3, 4];
const MOST_ASKED = 20;

/** @param {Draft} draft */
export function summaryView({ reading, doubts, error }) {
  const mended = reading?.mended.map(({ seen, read }) => `“${seen}” as “${read}”`) ?? [];
  return [
    h("p.reads", null, reading?.summary ?? (error ? "Not read yet." : "Reading…")),
    mended.length > 0 && hint(`It read ${listed(mended)}.`),
    !!reading?.flavour.length && hint(`Left out, as no rule: ${reading.flavour.join(" ")}`),
    doubts.map((doubt) => h("p.warning", null, icon("warning"), " ", doubt)),
  ];
}

/**
 * @param {Draft} draft
 * @param {object} around
 * @param {boolean} [around.isHeld] The card is being played from a hand.
 * @param {Child} [around.mend] a way to put the words right, where they are not in sight
 */
export function questionsView(draft, { isHeld, mend }) {
  const narrowed = (/** @type {Question} */ question) =>
    isHeld && question.path === "type"
      ? { ...question, choices: question.choices.filter(({ value }) => isOneOf(value, HAND_TYPES)) }
      : question;
  return [
    draft.error && !draft.isRead && [fault(draft.error), button("Try again", () => draft.read())],
    draft.questions.map((question) => questionView(draft, narrowed(question), mend)),
  ];
}

/** @param {Card[]} cards @param {string | undefined} owner */
export const hasTotems = (cards, owner) =>
  cards.some((card) => card.type === "totem" && card.owner === owner);

/**
 * @param {Draft} draft
 * @param {Card[]} cards those known, which show who has totems
 */
export function totemMark(draft, cards) {
  const type = draft.reading?.description.type;
  if (!draft.inWords || !hasTotems(cards, draft.owner) || (type && !isOneOf(type, HAND_TYPES))) return null;
  const flip = () => ((draft.totemMark = !draft.totemMark), draft.read());
  const label = draft.totemMark ? [icon("tick"), "Totem mark"] : [icon("totem"), "Totem mark?"];
  return h("div.chips", null, button(label, flip, "chip", { "aria-pressed": draft.totemMark }));
}

/** @param {Draft} draft @param {Question} question @param {Child} mend */
function questionView(draft, { path, text, kind, choices }, mend) {
  const given = draft.answers[path];
  const answer = (/** @type {unknown} */ value) => draft.answer(path, value);
  if (kind === "runes") return costField(text, given, answer);
  const isUnread = path.startsWith("unread");
  const suggested = path === "needs" && draft.needsHint;
  const offered =
    kind === "number"
      ? numberChoices(given)
      : choices.map(({ value, label }) => ({
          value,
          label: value === suggested ? `${label}, by its colour` : label,
        }));
  async function tap(/** @type {unknown} */ value) {
    const picked = value ?? (await pickNumber(text));
    if (picked !== undefined) await answer(picked);
  }
  return h(
    "div.field.question",
    { key: path, class: [given === undefined && "open", isUnread && "unread"].filter(Boolean).join(" ") },
    h("span", null, text),
    chips(text, /** @type {Choice<unknown>[]} */ (offered), (value) => value === given, tap),
    isUnread && mend,
  );
}

/** @param {number} value */
const numberChoice = (value) => ({ value, label: String(value) });

/** @param {number | undefined} given */
function numberChoices(given) {
  const numbers = new Set([...USUAL_NUMBERS, given ?? 1]);
  return [...[...numbers].map(numberChoice), { value: null, label: "Other" }];
}

/** @param {string} question */
const pickNumber = (question) =>
  pickOne(
    question,
    Array.from({ length: MOST_ASKED + 1 }, (_, value) => numberChoice(value)),
  );
