import { button, folded, footer } from "../ui/controls.js";
import { numberGrid } from "../ui/number_grid.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { choicesOf, MAIN_VALUES, playerChoices, signed } from "../ui/words.js";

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
  const companions = choicesOf(players.flatMap((player) => Object.keys(player.companions)));
  const grid = (
    /** @type {Choice[]} */ rows,
    /** @type {readonly Exclude<keyof Api["Result"], "player">[]} */ fields,
  ) =>
    numberGrid(
      rows,
      fields,
      (id, field) => results.get(id)?.[field] ?? 0,
      (id, field, value) => results.set(id, { ...results.get(id), player: id, [field]: value }),
      { least: -99, show: signed },
    );
  const entered = () => [...results.values()].filter(({ player, ...by }) => Object.values(by).some(Boolean));
  const isSure = () =>
    pickOne("Nobody gains or loses anything?", [
      { value: true, label: "Nobody does" },
      { value: false, label: "Go back" },
    ]);
  return openSheet(prompt, (done) => () => [
    grid(playerChoices(players), MAIN_VALUES),
    grid(companions, ["fortitude"]),
    folded("Cards drawn or discarded", grid(playerChoices(players), ["hand", "maledictions"])),
    footer(
      entered().length
        ? button("That is all", () => done(entered()), "primary")
        : button("It did nothing", async () => (await isSure()) && done([]), "quiet"),
    ),
  ]);
}
