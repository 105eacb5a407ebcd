// A question in a player's own words.

import { lookUp } from "../net/queries.js";
import { form, hint, submitButton, textArea } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { answersView } from "./answers.js";

const LONGEST_QUESTION = 500;
/** It is still there after a look at the table, or at its scene. */
let lastAsked = "";

/** @param {Game | undefined} game @returns {View} */
export function questionBox(game) {
  let q = lastAsked;
  /** @type {Remote<Api["Replies"]> | undefined} */
  let reply;
  function ask() {
    const asked = (lastAsked = q.trim());
    reply = asked ? new Remote(() => lookUp(game, "/queries/ask", { q: asked })) : undefined;
  }
  function onkeydown(/** @type {KeyboardEvent & {target: HTMLElement}} */ event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    // The keyboard would hide the answer.
    event.target.blur();
    ask();
  }
  ask();
  return () => [
    form(
      ask,
      h(
        "div.line.words",
        null,
        textArea("Ask in your own words", q, (text) => (q = text), {
          placeholder: "Ask a rule, or tell what happened",
          rows: 3,
          maxlength: LONGEST_QUESTION,
          enterkeyhint: "send",
          onkeydown,
        }),
        submitButton("Ask", !!q.trim()),
      ),
    ),
    h(
      "div.stack",
      { "aria-live": "polite" },
      reply?.show(({ answers }) => answersView(game, /** @type {Reply[]} */ (answers))) ?? [
        hint("For example: “Marah's out, what about my curses?”"),
        hint("Or: “I have a Pain Curse and Gog hits me for 2. What do I lose?”"),
      ],
    ),
  ];
}
