// The phone's Back cancels the latest thing that was begun on a screen, and only then leaves the screen.
//
// Each such thing stands on a history entry of the screen's own address, numbered by its `depth`. An entry
// whose thing is over is used again, or stepped over. Taking it away would need a `history.back()`, which
// ends later and would race with whatever the tap does next.

import { act } from "./dom.js";

/** @type {{cancel: () => unknown}[]} */
let begun = [];
let at = here();

function here() {
  return { address: location.hash, depth: Number(history.state?.depth ?? 0) };
}

/**
 * From now on Back calls `cancel`, once. So does leaving the screen.
 * @param {() => unknown} cancel
 * @returns {() => void} to call when the thing is over in any other way
 */
export function backCancels(cancel) {
  const thing = { cancel };
  begun.push(thing);
  at = here();
  if (at.depth === 0) history.replaceState({ depth: 0 }, "");
  while (at.depth < begun.length) history.pushState({ depth: ++at.depth }, "");
  return () => void (begun = begun.filter((each) => each !== thing));
}

/** @param {number} kept */
function cancelAllBut(kept) {
  for (const { cancel } of begun.splice(kept).reverse()) act(cancel);
}

function moved() {
  const from = at;
  at = here();
  if (at.address !== from.address) return cancelAllBut(0);
  // A link to the screen that is already shown stays on its entry, and in some browsers wipes its state.
  if (!history.state) history.replaceState({ depth: (at.depth = from.depth) }, "");
  if (at.depth === from.depth) return;
  if (at.depth > from.depth) history.forward();
  else if (begun.length) cancelAllBut(Math.min(at.depth, begun.length - 1));
  else history.go(-at.depth - 1);
}

history.scrollRestoration = "manual";
addEventListener("popstate", moved);
