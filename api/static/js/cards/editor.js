// Starting a description, or going on with one that was closed before it was used.

import { post } from "../net/http.js";
import { unfinished } from "../storage/local.js";
import { button, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { isOneOf } from "../ui/words.js";
import { Draft } from "./draft.js";
import { editDraft } from "./draft_sheet.js";
import { blankCard } from "./templates.js";
import { HAND_TYPES } from "./vocabulary.js";

/** @import { Task } from "./draft_sheet.js" */

const QUOTED = 80;
const drafts = unfinished("drafts", Draft.of);

/**
 * With a type in `start`, or when `editing` it, its fields stand in place of the templates.
 * @param {Task & {start?: Description, editing?: boolean, settled?: string[]}} task
 * @returns {Promise<Description | undefined>}
 */
export async function describeCard({ start = {}, editing, settled = [], ...task }) {
  const fresh = () => Draft.of({ ...firstDraft(start, editing), settled });
  const isFresh = () => JSON.stringify(draft) === JSON.stringify(fresh());
  const purpose = JSON.stringify([
    task.game?.known.id,
    task.action,
    editing ? [task.heading, start] : start.type,
  ]);
  const whose = `${purpose}${start.owner}:`;
  const key = start.title ? whose + start.title : (latestKey(whose) ?? whose);
  let resumed = drafts.has(key);
  const draft = drafts.get(key) ?? fresh();
  const anothers = latestKey(purpose);
  drafts.set(key, draft);
  if (!resumed && !editing) readTitleAsWords(draft);

  const startAgain = () => ((resumed = false), draft.reset(fresh()));
  function takeOver(/** @type {string} */ from) {
    const taken = Draft.of({ ...drafts.get(from), owner: draft.owner });
    drafts.delete(from);
    return draft.reset(taken);
  }
  function heading() {
    if (resumed)
      return h(
        "div.line",
        null,
        hint("This is where you left off."),
        button("Start again", startAgain, "quiet"),
      );
    if (draft.byHand && !draft.text)
      return h("div.chips", null, button("Another kind of card", startAgain, "quiet"));
    // On a shared phone, a card is often begun under the wrong player's name.
    const words = anothers && isFresh() && drafts.get(anothers)?.text.slice(0, QUOTED);
    return words && row("Go on with the last card", words, () => takeOver(anothers), "quiet");
  }
  const card = await editDraft(draft, { ...task, onUsed: () => drafts.delete(key) }, heading);
  if (isFresh()) drafts.delete(key);
  return card;
}

/** @param {string} start */
const latestKey = (start) => [...drafts.keys()].filter((key) => key.startsWith(start)).at(-1);

/**
 * @param {Description} start
 * @param {boolean | undefined} editing
 * @returns {Partial<Draft>}
 */
function firstDraft(start, editing) {
  const { title = "", owner, ...card } = structuredClone(start);
  if (card.effects) card.effects = [card.effects].flat(); // In a pack, a list of one needs no brackets.
  // Whoever corrects a card from the hand may be correcting its type.
  const type = (editing && isOneOf(card.type, HAND_TYPES) ? null : card.type) ?? undefined;
  return {
    title: String(title),
    type,
    owner: owner ?? undefined,
    card: editing ? card : type && blankCard(type),
  };
}

/**
 * What was typed in a search for the card may be its title, or what it does.
 * @param {Draft} draft
 */
async function readTitleAsWords(draft) {
  const { title: text, owner, type } = draft;
  const before = JSON.stringify(draft);
  const reading = text && (await post("/cards/read", { owner, type, text }).catch(() => undefined));
  if (!reading || reading.unread.length || JSON.stringify(draft) !== before) return;
  Object.assign(draft, { title: "", text });
  await draft.read();
}
