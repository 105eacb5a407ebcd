// The shortcuts under the scores. A table sees only those of its own characters.

import { DEBUFFS } from "../cards/vocabulary.js";
import { buildCombo } from "../play/combo.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { named } from "../ui/words.js";
import { isMeantAsWell } from "./counting_twice.js";
import { everyoneElseIsHit, everyonePays } from "./pot.js";
import { sendChange } from "./shifts.js";
import { changeRunes, changeTotems, debuffAim, maledictionAim, shieldAim } from "./tokens.js";

/** @import { Pot } from "./pot.js" */
/** @typedef {(aim: (scores: Scores) => Aim) => void} TakeAim */

/**
 * @param {Game} game
 * @param {Scores} scores
 * @param {Pot | undefined} pot none in a game of cards, whose Rounds the referee runs
 * @param {TakeAim} takeAim
 */
export function scoreTray(game, scores, pot, takeAim) {
  const toAll =
    (
      /** @type {string} */ question,
      /** @type {typeof everyonePays} */ shiftsFor,
      /** @type {(name: string) => string} */ labelFor,
    ) =>
    () =>
      takeAim((now) => ({
        question,
        on(player) {
          const [shifts, label] = [shiftsFor(now, player), labelFor(player.name)];
          const run = async () => (await isMeantAsWell(game, shifts)) && sendChange(game, shifts, label);
          return shifts.length ? { label, run } : undefined;
        },
      }));
  return h(
    "div.score-tray",
    { role: "group", "aria-label": "Shortcuts" },
    pot && gambling(scores, pot, takeAim),
    button(
      "All pay one",
      toAll("Who does everyone pay 1 Gold?", everyonePays, (name) => `Everyone pays ${name} 1`),
      "gold",
    ),
    button(
      "Hit the others",
      toAll("Who hits everyone else for 1?", everyoneElseIsHit, (name) => `${name} hits everyone else`),
      "fortitude",
    ),
    tokens(game, scores, takeAim),
  );
}

/** @param {Scores} scores @param {Pot} pot @param {TakeAim} takeAim */
function gambling(scores, pot, takeAim) {
  const payers = scores.players.filter(pot.canAnte);
  const disabled = !payers.length;
  return [
    button("All ante", () => pot.ante(payers, "Everyone antes"), "gold", { disabled }),
    button("One antes", () => takeAim(() => pot.oneAntes()), "gold", { disabled }),
    button("Fold", () => takeAim(() => pot.fold()), "gold"),
    button(["Pot ", h("b", null, scores.pot)], () => takeAim((now) => pot.win(now)), "gold score-pot", {
      disabled: !scores.pot,
    }),
  ];
}

/** @param {Game} game @param {Scores} scores @param {TakeAim} takeAim */
function tokens(game, { players }, takeAim) {
  const seated = (/** @type {string} */ id) => players.find(({ character }) => character === id);
  const [melvyn, halden] = [seated("melvyn"), seated("halden")];
  const combo = () =>
    halden && game.options.some(({ move }) => move.type === "combo" && move.player === halden.id);
  return [
    seated("natyli") &&
      DEBUFFS.map((debuff) => button(named(debuff), () => takeAim(() => debuffAim(game, debuff)), "curse")),
    seated("marah") &&
      button("Male\u00addiction", () => takeAim(() => maledictionAim(game)), "curse", {
        "aria-label": "Malediction",
      }),
    melvyn && [
      button("Shield", () => takeAim(() => shieldAim(game))),
      button("Runes", () => changeRunes(game, melvyn), "", { disabled: !!melvyn.out }),
    ],
    halden && [
      button("Totems", () => changeTotems(game, halden), "", { disabled: !!halden.out }),
      button("Combo", () => buildCombo(game, halden.id), combo() ? "primary" : "", {
        disabled: !!halden.out || halden.totems.length < 2,
      }),
    ],
  ];
}
