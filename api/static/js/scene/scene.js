// A scene stands in for a game on the table screen. It is a setup and moves, ruled on afresh after each tap.

import { Problem } from "../net/http.js";
import { cardFrom, findCards, postQuery } from "../net/queries.js";
import { redraw } from "../ui/dom.js";
import { isOneOf } from "../ui/words.js";

/** @import { Script } from "../views/scene_link.js" */

/** Moves that only set the scene. */
export const isPreparation = (/** @type {Move} */ { type }) => isOneOf(type, ["adjust", "describe"]);

/** @implements {Playable} */
export class Scene {
  /** Unset until the first `load`. */
  state = /** @type {Api["GameState"]} */ (/** @type {unknown} */ (null));
  /** Likewise. */
  outlook = /** @type {Outlook} */ (/** @type {unknown} */ (null));
  /** Likewise: the position before any move. */
  opening = /** @type {State} */ (/** @type {unknown} */ (null));
  /** @type {Offer[]} */
  options = [];
  /** @type {Entry[]} */
  entries = [];
  /** @type {Card[]} */
  cards = [];
  /** @type {Api["Rulings"]["rulings"][number][]} One for each move. */
  rulings = [];
  /** @type {{label: string}[]} */
  queue = [];
  watching = false;
  lagging = false;
  onChange = () => {};

  /** @type {Script[]} */
  #undone = [];
  /** @type {Promise<Card[]> | undefined} */
  #catalogue;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {Game | undefined} home @param {Script} script */
  constructor(home, script) {
    this.home = home;
    this.script = script;
  }

  get seats() {
    return this.state.players.filter(({ out }) => !out);
  }

  get hasBegun() {
    return !this.script.moves.every(isPreparation);
  }

  /** @type {Playable["enter"]} */
  enter({ path, body, label }) {
    if (path === "/undo")
      return this.#inTurn(label, () => this.#undo(/** @type {{to?: number}} */ (body).to));
    if (path === "/redo") return this.#inTurn(label, () => this.#redo());
    return this.#inTurn(label, () => this.#add(/** @type {Move} */ (body)));
  }

  /**
   * A move that no longer fits stays in the scene, with its refusal.
   * @param {(script: Script) => Script} edit
   */
  rewrite(edit) {
    return this.#inTurn("The scene", async () => {
      const script = edit(this.script);
      this.#show(script, await this.#rule(script));
    });
  }

  /** Every ruling, and then those of whatever still waits. */
  async playedOut() {
    const { setup, moves } = this.script;
    return postQuery(this.home, "/queries/what-if", { setup, moves: [...moves, { type: "settle" }] });
  }

  /** @param {Move} move */
  async #add(move) {
    const script = { ...this.script, moves: [...this.script.moves, move] };
    const answer = await this.#rule(script);
    const ruling = answer.rulings[script.moves.length - 1];
    if (!ruling.legal) throw new Problem(422, /** @type {object} */ (ruling));
    this.#undone = [];
    return this.#show(script, answer);
  }

  /** As in a game, going back several moves keeps the cards that were described. @param {number} [to] */
  async #undo(to) {
    const before = this.script;
    const moves = to
      ? before.moves.filter(({ type }, at) => type === "describe" || this.rulings[at].state.seq <= to)
      : before.moves.slice(0, -1);
    const script = { ...before, moves };
    if (!before.moves.length) return undefined;
    const answer = await this.#rule(script);
    this.#undone.push(before);
    return this.#show(script, answer);
  }

  async #redo() {
    const script = this.#undone.at(-1);
    if (!script) return undefined;
    const answer = await this.#rule(script);
    this.#undone.pop();
    return this.#show(script, answer);
  }

  /**
   * Each tap is ruled on after those before it.
   * @template T
   * @param {string} label
   * @param {() => Promise<T>} work
   */
  #inTurn(label, work) {
    this.queue.push({ label });
    redraw();
    const done = this.#last.then(work).finally(() => (this.queue.shift(), redraw()));
    this.#last = done.catch(() => {});
    return done;
  }

  /** @param {Script} script */
  async #rule(script) {
    this.#catalogue ??= findCards(this.home).catch(
      (error) => ((this.#catalogue = undefined), Promise.reject(error)),
    );
    const asked = postQuery(this.home, "/queries/what-if", { ...script, table: true });
    const [catalogue, answer] = await Promise.all([this.#catalogue, asked]);
    const cards = [...catalogue, ...(answer.cards ?? []).map(cardFrom)];
    return { ...answer, cards: [...new Map(cards.map((card) => [card.id, card])).values()] };
  }

  /** @param {Script} script @param {Omit<Api["Rulings"], "cards"> & {cards: Card[]}} answer */
  #show(script, { rulings, opening, state, options, outlook, cards }) {
    const [undo, redo] = [rulings.at(-1)?.label ?? null, this.#undone.length ? "the last move" : null];
    Object.assign(this, {
      script,
      rulings,
      opening,
      options,
      outlook,
      cards,
      state: { ...state, undo, redo },
    });
    this.entries = /** @type {Entry[]} */ (
      rulings.flatMap((ruling, at) => entryOf(ruling, script.moves[at]))
    );
    this.onChange();
    return true;
  }
}

/** @param {Api["Rulings"]["rulings"][number]} ruling @param {Move} move */
function entryOf({ legal, state, events, warnings, headline, label }, move) {
  return legal
    ? [{ kind: "move", seq: state.seq, turn: state.turn.number, move, events, warnings, headline, label }]
    : [];
}
