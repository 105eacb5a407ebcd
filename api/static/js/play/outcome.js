import { button, folded, footer, stepper } from "../ui/controls.js";
import { numberGrid } from "../ui/number_grid.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { MAIN_VALUES, named, signed } from "../ui/words.js";

/**
 * What a card did, as gains and losses.
 * @param {State} state
 * @param {string} prompt
 * @returns {Promise<Api["Result"][] | undefined>}
 */
export function askOutcome(state, prompt) {
  /** @type {Map<string, Api["Result"]>} */
  const results = new Map();
  const players = state.players.filter((player) => !player.out);
  const companions = players
    .flatMap((player) => Object.keys(player.companions))
    .map((id) => ({ id, name: named(id) }));
  const grid = (
    /** @type {{id: string, name: string}[]} */ rows,
    /** @type {readonly Exclude<keyof Api["Result"], "player">[]} */ fields,
  ) =>
    numberGrid(rows, fields, (label, { id }, field) => {
      const set = (/** @type {number} */ by) =>
        results.set(id, { ...results.get(id), player: id, [field]: by });
      return stepper(label, results.get(id)?.[field] ?? 0, set, { least: -99, show: signed });
    });
  const entered = () => [...results.values()].filter(({ player, ...by }) => Object.values(by).some(Boolean));
  const isSure = () =>
    pickOne("Nobody gains or loses anything?", [
      { value: true, label: "Nobody does" },
      { value: false, label: "Go back" },
    ]);
  return openSheet(prompt, (done) => () => [
    grid(players, MAIN_VALUES),
    grid(companions, ["fortitude"]),
    folded("Cards drawn or discarded", grid(players, ["hand", "maledictions"])),
    footer(
      entered().length
        ? button("That is all", () => done(entered()), "primary")
        : button("It did nothing", async () => (await isSure()) && done([]), "quiet"),
    ),
  ]);
}
