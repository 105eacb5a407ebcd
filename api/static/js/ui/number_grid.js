import { stepper } from "./controls.js";
import { h } from "./dom.js";
import { named } from "./words.js";

/**
 * A stepper for each player and field.
 * @template {string} Field
 * @param {Choice[]} rows
 * @param {readonly Field[]} fields
 * @param {(id: string, field: Field) => number} get
 * @param {(id: string, field: Field, value: number) => void} set
 * @param {Parameters<typeof stepper>[3]} range
 */
export function numberGrid(rows, fields, get, set, range) {
  return h(
    "div.number-grid",
    null,
    rows.map(({ value: id, label }) => [
      h("h3", null, label),
      fields.map((field) =>
        h(
          "div",
          { class: field },
          h("small", { "aria-hidden": true }, named(field)),
          stepper(`${label}'s ${named(field)}`, get(id, field), (value) => set(id, field, value), range),
        ),
      ),
    ]),
  );
}
