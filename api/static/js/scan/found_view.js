// A found card's line in the list: its picture, its reading, and whatever the table must say about it.

import { editDraft } from "../cards/draft_sheet.js";
import { questionsView, summaryView, totemMark } from "../cards/reading.js";
import { checkCards } from "../net/queries.js";
import { button, chips, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { named, plain } from "../ui/words.js";

/** @import { Found } from "./found.js" */

/** @type {Choice<Found["choice"]>[]} */
const CHOICES = [
  { value: "mine", label: "Use my card" },
  { value: "known", label: "Keep the referee's" },
];

/**
 * @param {Found} found
 * @param {Game | undefined} game
 * @param {Card[]} cards
 */
export function foundView(found, game, cards) {
  const { draft, title } = found;
  const leaveOut = () => (found.leftOut = !found.leftOut);
  if (found.leftOut)
    return h("li.found.line", null, hint(`Left out: ${title}`), button("Put back", leaveOut, "quiet"));

  async function mend() {
    const task = { game, cards, heading: "Mend the card", action: "That is what it says" };
    const photo = () =>
      draft.picture && h("img.cutting.large", { src: draft.picture, alt: "Your photo of the card" });
    if (await editDraft(draft, task, photo))
      Object.assign(found, { checked: true, choice: found.differs ? "mine" : undefined });
    await draft.read();
    found.summaryByHand = "";
    if (!draft.inWords) found.summaryByHand = (await checkCards([draft.description])).summaries?.[0] ?? "";
  }
  const picture = draft.picture ? h("img.cutting", { src: draft.picture, alt: "" }) : null;
  return h(
    "li.found",
    { class: found.needsALook && "doubtful" },
    h(
      "div.stack",
      { role: "group", "aria-label": title },
      h(
        "div.beside",
        null,
        button([picture, "Mend"], mend, "picture quiet"),
        h(
          "div.stack",
          null,
          h(
            "div.line",
            null,
            h("h4", null, title, found.copies > 1 && h("small", null, ` ×${found.copies}`)),
            iconButton("close", `Leave out ${title}`, leaveOut),
          ),
          draft.inWords
            ? summaryView(draft)
            : h("p.reads", null, found.summaryByHand || "As you set it by hand."),
          standing(found),
          !found.keepsKnown && totemMark(draft, cards),
        ),
      ),
      found.differs && [
        hint(h("b", null, "The referee's card differs: "), found.known?.summary),
        plain(found.seenTitle) !== plain(title) &&
          hint(`The title was read as “${found.seenTitle}”. If this is another card, mend its title.`),
        chips(
          "Which card",
          CHOICES,
          (choice) => choice === found.choice,
          (choice) => (found.choice = choice),
        ),
      ],
      draft.inWords && !found.keepsKnown && questionsView(draft, { mend: button("Mend it", mend) }),
      draft.doubts.length > 0 &&
        !found.differs &&
        h(
          "div.chips",
          null,
          button("It is read right", () => (found.checked = !found.checked), "chip", {
            "aria-pressed": found.checked,
          }),
        ),
    ),
  );
}

/** @param {Found} found */
function standing({ needsALook, agrees, differs, known, flagged, draft }) {
  if (needsALook) return h("small.warning", null, icon("warning"), " Needs a look");
  const lender =
    known?.owner && known.owner !== draft.owner && !known.description.staple && named(known.owner);
  const asKnown = lender ? `The same as ${lender}'s card` : "As the referee knows it";
  const words = agrees ? asKnown : known && !differs ? "New facts for a known card" : flagged && "Ready";
  return words && h("small.ready", null, icon("tick"), " ", words);
}
