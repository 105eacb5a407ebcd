// Undo and Redo. They count every tap, and begin with the taps that have not been entered yet.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { write } from "./log_writes.js";

/** @typedef {Pick<Playable, "state" | "enter"> & Partial<Pick<Game, "taps" | "beforeWrite" | "held">>} Undoable */

/** @param {Undoable} game */
export function undoBar(game) {
  const back = game.held ? { label: game.held } : whatUndoDoes(game);
  const forward = !game.held && whatRedoDoes(game);
  return h(
    "div.undo-bar",
    null,
    button(
      [icon("undo"), h("span", null, h("b", null, "Undo"), " ", back?.label)],
      () => undo(game),
      "undo",
      {
        disabled: !back,
        "data-repeats": true,
      },
    ),
    forward &&
      button([icon("redo"), "Redo"], forward.act, "redo", {
        "aria-label": `Redo ${forward.label}`.trim(),
        "data-repeats": true,
      }),
  );
}

/** Gives whether anything was taken back. @param {Undoable} game */
export async function undo(game) {
  game.beforeWrite?.();
  return !!(await whatUndoDoes(game)?.act());
}

/** Behind another Undo, only the referee knows what it will take back. @param {Undoable} game */
function whatUndoDoes(game) {
  const { taps, state } = game;
  const last = taps?.waiting.at(-1);
  if (last && last.path !== "/undo")
    return { label: last.label, act: () => (taps?.withdraw(last, "undo"), true) };
  return state.undo ? { label: last ? "" : state.undo, act: () => write(game, "/undo", {}, "Undo") } : null;
}

/** @param {Undoable} game */
function whatRedoDoes(game) {
  const { taps, state } = game;
  const [last, takenBack] = [taps?.waiting.at(-1), taps?.takenBack.at(-1)];
  const act = () => write(game, "/redo", {}, "Redo");
  if (last?.path === "/undo") return { label: "", act: last.sent ? act : () => taps?.drop(last) };
  if (takenBack) return { label: takenBack.label, act: () => taps?.putBack() };
  return state.redo && (!last || last.path === "/redo") ? { label: last ? "" : state.redo, act } : null;
}
