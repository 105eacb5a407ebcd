// Says when the screen is behind, and lists the taps that wait.

import { button, footer, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";

const OUT_OF_TOUCH = "Out of touch with the referee";

/** @param {number} count */
const tapsOf = (count) => (count === 1 ? "1 tap" : `${count} taps`);

/** @param {Game} game */
export function queueStrip(game) {
  const { queue, stale, lagging, taps } = game;
  const latest = queue.at(-1);
  if (!lagging) return null;
  const words = taps.halted
    ? [h("b", null, "Needs an answer:"), ` ${queue[0]?.label}`]
    : latest
      ? [h("b", null, `${tapsOf(queue.length)} ${stale ? "waiting" : "on the way"}:`), ` ${latest.label}`]
      : OUT_OF_TOUCH;
  return h(
    "div.connection",
    { role: "status" },
    button([icon("warning"), h("span", null, words), icon("next")], () => showQueue(game)),
  );
}

/** @param {Game} game */
function showQueue(game) {
  const { taps } = game;
  const row = (/** @type {Tap} */ tap) =>
    h(
      "li",
      { key: tap.key },
      h("span", null, tap.label),
      iconButton("close", `Take out ${tap.label}`, () => taps.withdraw(tap, "quietly")),
    );
  return openSheet("Taps that wait", (done) => {
    function giveUp() {
      for (const tap of taps.waiting.reverse()) taps.withdraw(tap, "quietly");
      done();
    }
    const answer = () => (done(), taps.askAgain());
    return () => [
      hint(
        game.stale && `${OUT_OF_TOUCH}, so the screen may be out of date. Play on. `,
        game.stale || taps.waiting.length
          ? "Each tap is kept, even if this page is closed, and is entered once."
          : "Every tap has been entered.",
      ),
      h("ol.queue", null, taps.waiting.map(row)),
      footer(
        taps.waiting.length > 0 && button("Give up", giveUp),
        taps.halted ? button("Answer", answer, "primary") : button("Play on", () => done(), "primary"),
      ),
    ];
  });
}
