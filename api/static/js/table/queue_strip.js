// Says when the screen is behind, and lists the taps that wait.

import { giveUp } from "../play/give_up.js";
import { button, footer, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";
import { counted } from "../ui/words.js";

const OUT_OF_TOUCH = "Out of touch with the referee";

/** @param {Game} game */
export function queueStrip(game) {
  const [heading, tap] = standing(game) ?? [];
  if (!heading) return null;
  const words = h("span", null, h("b", null, heading), " ", tap?.label);
  return h(
    "div.connection",
    { role: "status" },
    button([icon("warning"), words, icon("next")], () => showQueue(game)),
  );
}

/**
 * In place of the line, which would be out of date.
 * @param {Game} game
 */
export function queueSign(game) {
  const [heading, tap] = standing(game) ?? [];
  const words = [
    h("small", null, heading, tap && " · the numbers will catch up"),
    " ",
    h("b.long", null, tap?.label ?? "Play on"),
  ];
  const open = button(words, () => showQueue(game), "why", { "aria-haspopup": "dialog" });
  return h("header.sign.queued", { "aria-live": "polite" }, h("h1", null, open), icon("next"));
}

/** @param {Game} game @returns {[heading: string, tap?: Tap] | undefined} */
function standing({ delayed, stale, taps }) {
  const { waiting } = taps;
  const early = waiting.find((tap) => tap.early);
  if (early) return ["Enter what came before", early];
  if (!delayed) return undefined;
  if (taps.halted) return ["Needs an answer", waiting[0]];
  if (!waiting.length) return [OUT_OF_TOUCH];
  return [`${counted(waiting.length, "tap")} ${stale ? "waiting" : "on the way"}`, waiting.at(-1)];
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
    const dropAll = async () => (await giveUp(taps, taps.waiting)) && done();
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
        taps.waiting.length > 0 && button("Give up", dropAll),
        taps.halted ? button("Answer", answer, "primary") : button("Play on", () => done(), "primary"),
      ),
    ];
  });
}
