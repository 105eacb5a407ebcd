import { hint } from "./controls.js";
import { act, h } from "./dom.js";

/**
 * A screen whose code is loaded when it is first wanted.
 * @template {unknown[]} Arguments
 * @param {() => Promise<(...given: Arguments) => View>} load
 * @returns {(...given: Arguments) => View}
 */
export function later(load) {
  /** @type {((...given: Arguments) => View) | undefined} */
  let build;
  return (...given) => {
    if (build) return build(...given);
    act(async () => (build = await load()));
    /** @type {View | undefined} */
    let view;
    return () => (view ??= build?.(...given))?.() ?? waiting();
  };
}

const waiting = () => h("main.loading.page", null, h("h1.unseen", null, "Loading"), hint("One moment…"));
