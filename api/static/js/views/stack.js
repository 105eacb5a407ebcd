import { h } from "../ui/dom.js";
import { nameOf } from "../ui/words.js";

/**
 * The topmost thing comes first.
 * @param {State} state
 */
export function stackView(state) {
  if (!state.stack.length) return null;
  return h(
    "ol.pending",
    { "aria-label": "Waiting to resolve, topmost first" },
    [...state.stack]
      .reverse()
      .map((item) =>
        h(
          "li",
          { key: item.id, class: item.kind === "drink" && "drink" },
          h("b", null, item.title),
          " ",
          item.kind !== "drink" && h("small", null, `${nameOf(state, item.player)} `),
          h("p", null, item.text),
        ),
      ),
  );
}
