// Asking for the fields that an option leaves open.

import { button, footer, hint, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { named } from "../ui/words.js";
import { askCardOfType } from "./reveal.js";

/**
 * @param {Move} move
 * @param {Slot} slot
 * @param {Api["Pick"]["value"][]} values
 * @returns {Move}
 */
export function filled(move, { field, many }, values) {
  const earlier = /** @type {Fields} */ (move)[field] ?? [];
  return { ...move, [field]: many ? [...earlier, ...values] : values[0] };
}

/**
 * Nobody is asked a question that has one answer.
 * @param {Slot} slot
 * @returns {Api["Pick"]["value"][] | undefined}
 */
export const onlyAnswer = ({ choices, least, repeats }) =>
  choices.length === 1 && least > 0 ? Array(repeats ? least : 1).fill(choices[0].value) : undefined;

/**
 * Gives undefined if the player backs out.
 * @param {Playable} game
 * @param {Offer} offer
 */
export async function fillSlots(game, offer) {
  /** @type {Move | undefined} */
  let move = offer.move;
  for (const slot of offer.slots) {
    move = await (slot.field === "card" && (move.type === "drink" || move.type === "reveal")
      ? askCardOfType(game, move, offer.what, [slot])
      : askSlot(move, slot, offer));
    if (!move) break;
  }
  return move;
}

/**
 * @param {Move} move
 * @param {Slot} slot
 * @param {Offer} [offer]
 * @returns {Promise<Move | undefined>}
 */
export async function askSlot(move, slot, offer) {
  const { choices, least, most, repeats } = slot;
  const only = onlyAnswer(slot);
  if (only) return filled(move, slot, only);
  /** @type {Api["Pick"]["value"][]} */
  let picked = [];
  /** @type {typeof picked | undefined} */
  const values = await openSheet(slot.prompt, (done) => {
    function tap(/** @type {Api["Pick"]["value"]} */ value) {
      picked = repeats ? [...picked, value] : toggled(picked, value);
      if (picked.length >= most) done(picked);
    }
    function choice(/** @type {Api["Pick"]} */ { value, label }) {
      const times = picked.filter((each) => each === value).length;
      const several = most > 1 && { "aria-pressed": times > 0, "data-repeats": true };
      return button(
        [label === value ? named(label) : label, repeats && times > 0 && ` ×${times}`],
        () => tap(value),
        "big chip",
        { ...several },
      );
    }
    return () => [
      offer?.preview && hint(h("b", null, offer.label), " ", offer.preview),
      most > 1 && hint(least === most ? `Pick ${most}.` : `Pick up to ${most}.`),
      h("div.grid", { class: typeof choices[0]?.value === "number" && "four" }, choices.map(choice)),
      least < most &&
        footer(
          button(picked.length || least ? "That is all" : "None", () => done(picked), "primary", {
            disabled: picked.length < least,
          }),
        ),
    ];
  });
  return values && filled(move, slot, values);
}
