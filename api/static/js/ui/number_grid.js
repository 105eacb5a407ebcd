import { h } from "./dom.js";
import { named } from "./words.js";

/**
 * A control for each player and field.
 * @template {{name: string}} Row
 * @template {string} Field
 * @param {Row[]} rows
 * @param {readonly Field[]} fields
 * @param {(label: string, row: Row, field: Field) => Child} control
 */
export function numberGrid(rows, fields, control) {
  return h(
    "div.number-grid",
    null,
    rows.map((row) => [
      h("h3", null, row.name),
      fields.map((field) =>
        h(
          "div",
          { class: field },
          h("small", { "aria-hidden": true }, named(field)),
          control(`${row.name}'s ${named(field)}`, row, field),
        ),
      ),
    ]),
  );
}
