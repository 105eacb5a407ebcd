// Gold that moves between several players at once, and hits on everyone else.

import { recall, remember } from "../storage/local.js";
import { sendChange } from "./shifts.js";

/** @param {Player} player @param {Amounts} by @returns {PlayerShift} */
const shift = ({ id }, by) => ({ player: id, by });
/** @param {Scores} scores */
const stillIn = ({ players }) => players.filter((player) => !player.out);

/** The referee is told of no Round here, so this phone alone knows who has left one. */
export class Pot {
  #game;
  #name;
  /** @type {{left: string[], begun: boolean}} */
  #round;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#name = `round.${game.known.id}`;
    this.#round = recall(this.#name, { left: [], begun: false });
  }

  /** Everyone is back in once the pot has been emptied. @param {Scores} scores */
  follow({ pot }) {
    if (this.#round.begun !== pot > 0) this.#keep(pot ? this.#round.left : [], pot > 0);
  }

  /** On a switch from cards, whoever has left the running Round has folded. @param {Outlook} outlook */
  takeOver({ players, round }) {
    const left = players.filter(({ id }) => round && !round.gamblers.includes(id));
    this.#keep(
      left.map(({ id }) => id),
      !!round,
    );
  }

  /** @param {string[]} left @param {boolean} begun */
  #keep(left, begun) {
    this.#round = { left, begun };
    remember(this.#name, left.length ? this.#round : null);
  }

  /** @param {Player} player */
  hasFolded = ({ id }) => this.#round.left.includes(id);

  /** @param {Player} player */
  canAnte = (player) => !player.out && player.gold > 0 && !this.hasFolded(player);

  /** @param {Player[]} players @param {string} label */
  ante(players, label) {
    const paid = players.map((player) => shift(player, { gold: -1 }));
    return sendChange(this.#game, paid, label, paid.length);
  }

  /** @returns {Aim} */
  oneAntes() {
    const on = (/** @type {Player} */ player) => {
      const label = `${player.name} antes`;
      return this.canAnte(player) ? { label, run: () => this.ante([player], label) } : undefined;
    };
    return { question: "Who antes?", on };
  }

  /** @returns {Aim} */
  fold() {
    const { left, begun } = this.#round;
    return {
      question: "Who leaves the Round?",
      on: ({ id, name }) =>
        left.includes(id)
          ? {
              label: `${name} is back in`,
              run: () =>
                this.#keep(
                  left.filter((each) => each !== id),
                  begun,
                ),
            }
          : { label: `${name} folds`, run: () => this.#keep([...left, id], begun) },
    };
  }

  /** @param {Scores} scores @returns {Aim} */
  win({ pot }) {
    const empty = (/** @type {string} */ label, /** @type {PlayerShift[]} */ shifts) => ({
      label,
      run: () => sendChange(this.#game, shifts, label, -pot),
    });
    return {
      question: `Who wins ${pot} Gold?`,
      on: (player) => empty(`${player.name} wins the pot`, [shift(player, { gold: pot })]),
      others: [empty("The Inn takes it", [])],
    };
  }
}

/** @param {Scores} scores @param {Player} player */
export function everyonePays(scores, player) {
  const payers = opponents(scores, player).filter(({ gold }) => gold > 0);
  const paid = payers.map((payer) => shift(payer, { gold: -1 }));
  return paid.length ? [...paid, shift(player, { gold: paid.length })] : [];
}

/** @param {Scores} scores @param {Player} player */
export const everyoneElseIsHit = (scores, player) =>
  opponents(scores, player).map((other) => shift(other, { fortitude: -1 }));

/** @param {Scores} scores @param {Player} player */
const opponents = (scores, { id, team }) =>
  stillIn(scores).filter((other) => other.id !== id && !(team && other.team === team));
