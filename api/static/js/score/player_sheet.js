// The table has the last word on one player's values.

import { send } from "../play/moves.js";
import { showHistory } from "../replay/number_history.js";
import { button, folded, footer, hint, oneOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf, counted, listed, MAIN_VALUES, named } from "../ui/words.js";
import { countedCards, knownTotems, valuesEditor } from "../views/values_editor.js";
import { isMeantAsWell } from "./counting_twice.js";
import { shifted, shiftTo } from "./shifts.js";

/** @type {Choice<Player["out"]>[]} */
const STANDINGS = [{ value: null, label: "In the game" }, ...choicesOf(["passed_out", "broke", "left"])];

/** @param {Playable} game @param {string} id */
export function showPlayer(game, id) {
  const current = () => game.state.players.find((player) => player.id === id);
  let player = /** @type {Player} */ (current());
  /** @type {Values} */
  let changes = {};

  /** What is changed here is kept on top of what other phones change meanwhile. */
  function follow(/** @type {Player} */ now) {
    const { set, ...shift } = shiftTo(player, changes);
    const { fortitude, alcohol, gold, maledictions, hand, drink_me, debuffs, runes, totems, in_play } =
      shifted(now, shift);
    changes = {
      ...set,
      fortitude,
      alcohol,
      gold,
      maledictions,
      hand,
      drink_me,
      debuffs,
      runes,
      totems,
      in_play,
    };
    player = now;
  }

  return openSheet(player.name, (done) => () => {
    const now = current();
    if (!now) return hint("This player is no longer at the table.");
    if (now !== player) follow(now);
    const about = [hint(factsOf(game.state, now)), game.home === game && histories(game.home, now)];
    if (game.watching) return about;
    const shift = shiftTo(now, changes);
    const othersCompanions = Object.assign({}, ...game.state.players.map((each) => each.companions));
    const apply = async (/** @type {Move} */ move) =>
      (await send(game, move, `Putting ${now.name} right`)) && done(true);
    const putRight = async () =>
      (await isMeantAsWell(game, [{ player: id, ...shift }])) &&
      apply(/** @type {Move} */ ({ type: "adjust", player: id, ...shift }));
    const likely = {
      prizes: Object.keys(game.state.prizes),
      totems: knownTotems(game.cards),
      counts: countedCards(game.state.settings),
    };
    return [
      about,
      isAboutToChange(game, now) && hint(h("b", null, "Still to be counted: "), game.outlook.line),
      valuesEditor({ ...now, othersCompanions }, changes, likely),
      folded(
        "Leaving and coming back",
        oneOf("Standing", "out" in changes ? changes.out : now.out, STANDINGS, (out) => (changes.out = out)),
        game.seats.includes(now) &&
          button(`${now.name} goes home`, () => apply({ type: "leave", player: id })),
      ),
      footer(button("Put it right", putRight, "primary", { disabled: !Object.keys(shift).length })),
    ];
  });
}

/** @param {State} state @param {Player} player */
function factsOf({ settings }, { name, character, hand, totems }) {
  const facts = [
    named(character) !== name && named(character),
    !settings.keep_score && `${counted(hand, "card")} in hand`,
    listed(totems),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Game} game @param {Player} player */
function histories(game, player) {
  const history = (/** @type {MainValue} */ field) =>
    button([icon(field), `Why\u00a0${player[field]}?`], () => showHistory(game, player, field), "quiet", {
      "aria-label": `Why ${player[field]} ${named(field)}?`,
    });
  return h("div.grid.three.histories", null, MAIN_VALUES.map(history));
}

/** @param {Playable} game @param {Player} player */
function isAboutToChange({ outlook }, player) {
  const soon = outlook.players.find(({ id }) => id === player.id);
  return MAIN_VALUES.some((field) => soon?.[field] !== player[field]);
}
