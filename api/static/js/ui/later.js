// What is not loaded until it is wanted.

import { hint } from "./controls.js";
import { act, h } from "./dom.js";
import { holdControl } from "./double_taps.js";

let awaited = 0;

/**
 * For the code or the answer that a tap needs before it can show anything. Meanwhile the page shows that the
 * tap was taken.
 * @template T
 * @param {Promise<T>} needed
 */
export function loaded(needed) {
  const count = (/** @type {number} */ more) =>
    document.body.toggleAttribute("data-loading", (awaited += more) > 0);
  count(1);
  return holdControl(needed).finally(() => count(-1));
}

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
