// A scrubber through one turn.

import { hint, iconButton, input, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, isScoring, nameOf } from "../ui/words.js";
import { sentenceList, whyButton } from "../views/citations.js";
import { playersView } from "../views/players.js";
import { stackView } from "../views/stack.js";
import { live } from "./live.js";

/**
 * @param {Game} game
 * @param {string} detail the turn's number
 * @returns {View}
 */
export function turnScreen(game, detail) {
  const number = Number(detail) || 1;
  const turn = live(game, () => game.get("/turns/{n}", { n: number }));
  let at = 0;
  const link = (/** @type {number} */ other) =>
    h("a.button.quiet", { href: `${game.link}/turn/${other}` }, `Turn ${other}`);

  return () => {
    const replay = turn().value;
    return page(
      isScoring(game.state, number)
        ? "Replay"
        : `Turn ${number}${replay ? `: ${nameOf(game.state, replay.player)}` : ""}`,
      `${game.link}/log`,
      turn().show(({ before, steps: all }) => {
        const steps = all.filter((each) => !each.undone && each.place > 1);
        at = Math.min(at, steps.length);
        /** @type {Api["TurnStep"] | undefined} */
        const step = steps[at - 1];
        const state = step?.state ?? before;
        const label = step
          ? capitalised(step.label)
          : isScoring(game.state, number)
            ? "At first"
            : "As the turn began";
        const go = (/** @type {number} */ to) => (at = Math.max(0, Math.min(steps.length, to)));
        return [
          h(
            "div.line.scrubber",
            null,
            iconButton("back", "Step back", () => go(at - 1), { "data-repeats": true }),
            input(String(at), (value) => go(Number(value)), {
              type: "range",
              min: 0,
              max: steps.length,
              maxlength: null,
              "aria-label": "Step",
              "aria-valuetext": label,
            }),
            iconButton("next", "Step on", () => go(at + 1), { "data-repeats": true }),
          ),
          playersView(state, { changes: step?.events.flatMap((event) => event.changes ?? []) }),
          h("h2", { "aria-live": "polite" }, step?.inserted && h("em.mark", null, "Corrected "), label),
          hint(`Step ${at} of ${steps.length}`, state.pot > 0 && ` · ${state.pot} Gold in the pot`),
          stackView(state),
          step && [
            sentenceList(step.events.flatMap(({ type, text }) => (type === "change_entered" ? [] : text))),
            whyButton(step.events),
          ],
        ];
      }),
      h(
        "div.grid",
        null,
        number > 1 && replay?.steps[0]?.place !== 1 && link(number - 1),
        number < game.state.turn.number && link(number + 1),
      ),
    );
  };
}
