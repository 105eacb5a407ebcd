// The sheet that describes a card: from its words or a photo, from a template, or by hand.

import { button, chips, footer, hint, row, select, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bringUp, openSheet } from "../ui/sheets.js";
import { choicesOf, isOneOf, matches } from "../ui/words.js";
import { OWNERLESS } from "./draft.js";
import { cardFields } from "./fields.js";
import { questionsView, summaryView, totemMark } from "./reading.js";
import { blankCard, templates } from "./templates.js";
import { wordsBox } from "./words_box.js";

/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Task
 * @property {Game} [game]
 * @property {Card[]} [cards] those known, if not the game's
 * @property {string} [heading]
 * @property {string} action the words on the last button
 * @property {(card: Description) => Promise<unknown>} [use] The sheet stays open unless this gives true.
 * @property {() => void} [onUsed] even if the sheet was closed meanwhile
 * @property {Choice[]} [owners] offers a choice of whose card it is, and of cards not played from a hand
 * @property {{cards: Card[], pick: (card: Card) => Promise<unknown>}} [known] offered when their titles fit
 * @property {{view: (card: Description) => Child, isFilled: (card: Description) => boolean}} [form] in place
 *   of all of a card's fields
 * @property {CardType[]} [types] offers a choice among those that share a deck
 * @property {boolean} [titled] The title is not the table's to change.
 */

const MOST_KNOWN = 3;

/**
 * @param {Draft} draft is changed in place
 * @param {Task} task
 * @param {View} [above]
 * @returns {Promise<Description | undefined>}
 */
export function editDraft(draft, task, above) {
  const box = wordsBox(task.game, draft);
  let busy = false;
  draft.read();
  return openSheet(task.heading ?? "Describe the card", (done) => {
    /** @param {() => Promise<unknown>} use @param {Description} [card] */
    async function finish(use, card) {
      if (busy) return;
      busy = true;
      if (!(await use().finally(() => (busy = false)))) return;
      task.onUsed?.();
      done(card);
    }
    async function submit() {
      await draft.read();
      const card = draft.description;
      if (draft.isRead && isReady(draft, task)) await finish(async () => !task.use || task.use(card), card);
      else bringUp(".question.open, .fault", "center");
    }
    const pick = (/** @type {Card} */ card) => finish(async () => task.known?.pick(card));
    function lastButton() {
      if (draft.inWords && !draft.isPlayable) return button("Answer the questions first", submit);
      return button(busy && task.game?.stale ? "Waiting for the Wi-Fi…" : task.action, submit, "primary", {
        disabled: busy || !isReady(draft, task),
      });
    }
    return () => [
      above?.(),
      draft.byHand ? wayBack(draft) : [box(), knownRows(draft, task, pick)],
      task.types && !draft.picture && typeChips(draft, task.types),
      draft.inWords ? wordsView(draft, task) : factsView(draft, task),
      (draft.inWords || draft.card) && [titleAndOwner(draft, task), footer(lastButton())],
    ];
  });
}

/** @param {Draft} draft @param {Task} task */
const isReady = (draft, { form }) =>
  form && !draft.inWords && !draft.byHand ? form.isFilled(draft.card ?? {}) : draft.isPlayable;

/** @param {Draft} draft */
function wayBack(draft) {
  if (!draft.text.trim()) return null;
  return h(
    "div.line",
    null,
    h("blockquote.hint", null, draft.text),
    button("Back to the words", () => ((draft.byHand = false), draft.read()), "quiet narrow"),
  );
}

/** @param {Draft} draft @param {Task} task @param {(card: Card) => unknown} pick */
function knownRows({ text, title, picture }, { known }, pick) {
  const typed = picture ? title : text.trim();
  const found = typed.length > 2 ? (known?.cards.filter((card) => matches(typed, card.title)) ?? []) : [];
  return (
    found.length > 0 &&
    h(
      "div.cards",
      { role: "group", "aria-label": "Known cards" },
      found
        .slice(0, MOST_KNOWN)
        .map((card) =>
          row(card.title, `Known: ${card.summary}`, () => pick(card), `card ${card.type}`, { key: card.id }),
        ),
    )
  );
}

/** @param {Draft} draft @param {CardType[]} types */
function typeChips(draft, types) {
  function retype(/** @type {CardType} */ type) {
    if (type !== draft.type)
      Object.assign(draft, { type, card: { ...blankCard(type), effects: draft.card?.effects } });
    return draft.read();
  }
  return chips("Which kind", choicesOf(types), (type) => type === draft.type, retype);
}

/** @param {Draft} draft @param {Task} task */
function wordsView(draft, { game, cards, known, form }) {
  async function byHand() {
    await draft.read();
    if (draft.isRead) draft.editByHand();
    bringUp(draft.isRead ? ".sheet > .stack > *" : ".fault", "end");
  }
  return [
    h("div.reading.verdict", { role: "status", "aria-busy": !draft.isRead }, summaryView(draft)),
    questionsView(draft, { isHeld: !!(known ?? form) }),
    totemMark(draft, cards ?? game?.cards ?? []),
    button("Change it by hand", byHand, "quiet"),
  ];
}

/** @param {Draft} draft @param {Task} task */
function factsView(draft, { game, owners, form }) {
  if (draft.card) return form && !draft.byHand ? form.view(draft.card) : cardFields(draft.card);
  return [
    draft.title && h("p", null, "Title: ", h("b", null, draft.title)),
    hint("Or start from one of these."),
    templates(game, !!owners, (card) => {
      Object.assign(draft, { card, byHand: true });
      bringUp(".sheet > .stack > *", "end");
    }),
  ];
}

/** @param {Draft} draft @param {Task} task */
function titleAndOwner(draft, { owners, titled }) {
  const read = draft.inWords ? draft.reading?.description.title : undefined;
  const retitle = (/** @type {string} */ title) => ((draft.title = title), draft.readAfterPause());
  return [
    !titled && textField("Title (optional)", draft.title, retitle, { placeholder: read }),
    owners &&
      !isOneOf(draft.description.type, OWNERLESS) &&
      select(
        "Whose card",
        draft.owner,
        [...owners, { value: undefined, label: "Anyone's" }],
        (owner) => ((draft.owner = owner), draft.read()),
      ),
  ];
}
