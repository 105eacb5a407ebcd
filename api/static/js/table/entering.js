// From a tap on a tile to a move: whose card it is, which use of it, and on whom.

import { choose, send } from "../play/moves.js";
import { filled, onlyAnswer } from "../play/slots.js";
import { undo } from "../play/undo.js";
import { backCancels } from "../ui/back.js";
import { redraw } from "../ui/dom.js";
import { named, nameOf } from "../ui/words.js";
import { Question } from "./question.js";
import { isByEffect, mayTakeAnAction, riderChips, ridersFor, tapped, withRiders } from "./riders.js";

/** @import { PlayByEffect } from "./riders.js" */

const ONE = { many: false, least: 1, most: 1, repeats: false };

export class Entering {
  /** @type {Question | undefined} */
  question;
  /** @type {string | undefined} The player whose cards the tray shows, until a move is made. */
  holder;
  /** What is looked for among those cards. */
  typed = "";
  /** @type {PlayByEffect & {seq: number} | undefined} */
  #lastByEffect;
  #handClosed = () => {};

  /** @param {Playable} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {string | undefined} player */
  showHand(player) {
    this.#handClosed();
    [this.holder, this.typed] = [player, ""];
    if (player) this.#handClosed = backCancels(() => (this.holder = undefined));
  }

  /**
   * Make the one of these moves that the table means.
   * @param {Offer[]} offers
   */
  async begin(offers) {
    const offer = await this.#whichUse(await this.#whose(offers));
    if (!offer) return false;
    if (isByEffect(offer)) return this.#playByEffect(offer);
    const move = await this.#filled(offer);
    return !!move && this.#made(choose(this.game, /** @type {Offer} */ ({ ...offer, move, slots: [] })));
  }

  /** The play by effect that was the last move, whose riders can still be added. */
  get open() {
    const [{ state, queue }, play] = [this.game, this.#lastByEffect];
    const isLast = queue.length
      ? play && JSON.stringify(queue.at(-1)?.move) === JSON.stringify(withRiders(play))
      : play?.seq === state.seq;
    return isLast ? play : undefined;
  }

  /** @param {PlayByEffect} play @param {Rider} rider */
  async addRider(play, rider) {
    if (await undo(this.game)) await this.#sendByEffect({ ...play, riders: [...play.riders, rider] });
  }

  /** @param {Offer[]} offers */
  async #whose(offers) {
    const ids = [...new Set(offers.flatMap(({ move }) => move.player ?? []))];
    if (ids.length < 2) return offers;
    const choices = ids.map((value) => ({ value, label: nameOf(this.game.state, value) }));
    const [id] = (await this.#ask(offers[0], { ...ONE, field: "player", prompt: "Whose?", choices })) ?? [];
    return offers.filter(({ move }) => move.player === id);
  }

  /** @param {Offer[]} offers @returns {Promise<Offer | undefined>} */
  async #whichUse(offers) {
    if (offers.length < 2) return offers[0];
    const protects = offers.some(({ move }) => move.type === "play" && move.protects);
    const plain = protects ? `for ${nameOf(this.game.state, offers[0].move.player ?? "")}` : undefined;
    const choices = offers.map(({ how, brief, label }, value) => ({
      value,
      label: how ?? plain ?? brief ?? label,
    }));
    const [at] = (await this.#ask(offers[0], { ...ONE, field: "use", prompt: "Which?", choices })) ?? [];
    return offers[Number(at)];
  }

  /** @param {Offer} offer @param {View} [more] */
  async #filled(offer, more) {
    /** @type {Move} */
    let move = offer.move;
    for (const slot of offer.slots) {
      const values = onlyAnswer(slot) ?? (await this.#ask(offer, slot, more));
      if (!values) return undefined;
      move = filled(move, slot, values);
    }
    return move;
  }

  /** @param {Offer} offer */
  async #playByEffect(offer) {
    /** @type {Rider[]} */
    let riders = [];
    const offered = ridersFor(this.game, offer);
    const tap = (/** @type {Rider} */ rider) => {
      riders = tapped(riders, rider);
      const most = riders.find(({ picks }) => picks)?.picks?.up_to ?? offer.slots[0].most;
      if (this.question) Object.assign(this.question, { picked: [] }).slot.most = most;
    };
    const move = await this.#filled(offer, () => riderChips(offered, riders, tap));
    const typed = move?.type === "play" && (await this.#withItsType(offer, move));
    return !!typed && this.#sendByEffect({ offer, move: typed, riders });
  }

  /**
   * An Action would begin its player's turn, after the last Drink, where an Anytime Card would come before.
   * @param {Offer} offer
   * @param {Play} move
   */
  async #withItsType(offer, move) {
    const card = /** @type {Description} */ (move.card);
    if (card.type !== "anytime" || card.malediction || !mayTakeAnAction(this.game, move.player)) return move;
    const choices = ["action", "anytime"].map((value) => ({ value, label: named(value) }));
    const [type] = (await this.#ask(offer, { ...ONE, field: "type", prompt: "Which type?", choices })) ?? [];
    return type && /** @type {Play} */ ({ ...move, card: { ...card, type } });
  }

  /** @param {PlayByEffect} play */
  async #sendByEffect(play) {
    const made = await this.#made(send(this.game, withRiders(play), play.offer.label));
    this.#lastByEffect = made ? { ...play, seq: this.game.state.seq } : undefined;
    return made;
  }

  /** @param {Promise<unknown>} sending */
  async #made(sending) {
    this.showHand(undefined);
    redraw();
    return !!(await sending);
  }

  /** @param {Offer} offer @param {Slot} slot @param {View} [more] */
  async #ask(offer, slot, more) {
    this.question?.close();
    const question = (this.question = new Question(
      isByEffect(offer) ? { ...offer, preview: null } : offer,
      slot,
      more,
    ));
    redraw();
    const over = backCancels(() => question.close());
    const values = await question.answer;
    over();
    if (this.question === question) this.question = undefined;
    return values;
  }
}
