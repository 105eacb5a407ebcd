// What a half-entered move still needs. Players are tapped on the scoreboard, and anything else in the tray.

import { button, hint, toggled } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { named } from "../ui/words.js";

/** @typedef {Api["Pick"]["value"]} Value */

const PLAYER_FIELDS = ["player", "target", "targets"];

export class Question {
  /** @type {Value[]} */
  picked = [];
  /** @type {(values?: Value[]) => void} With none, the move is dropped. */
  close = () => {};
  /** @type {Promise<Value[] | undefined>} */
  answer = new Promise((resolve) => (this.close = (values) => (resolve(values), redraw())));

  /**
   * @param {Pick<Offer, "title" | "label" | "preview">} offer
   * @param {Slot} slot
   * @param {View} [more] shown among the answers
   */
  constructor({ title, label, preview }, slot, more) {
    this.about = title ?? label;
    this.preview = preview;
    this.slot = { ...slot };
    this.more = more;
  }

  /** @param {string} id */
  offersPlayer(id) {
    return PLAYER_FIELDS.includes(this.slot.field) && this.slot.choices.some(({ value }) => value === id);
  }

  /** @param {Value} value */
  tap(value) {
    this.picked = this.slot.repeats ? [...this.picked, value] : toggled(this.picked, value);
    if (this.picked.length >= this.slot.most) this.close(this.picked);
  }

  /** The props of a button that picks this value. @param {Value} value */
  marks(value) {
    return this.slot.most > 1 ? { "aria-pressed": this.picked.includes(value), "data-repeats": true } : {};
  }
}

/** @param {Question} question @param {Player[]} players */
export function questionView(question, players) {
  const { choices, least, most } = question.slot;
  const { picked } = question;
  const names = players.filter(({ id }) => question.offersPlayer(id));
  const others = choices.filter(({ value }) => !names.some(({ id }) => id === value));
  const choice = (/** @type {Api["Pick"]} */ { value, label }) =>
    button(label === value ? named(label) : label, () => question.tap(value), "big chip", {
      key: value,
      ...question.marks(value),
    });
  const howMany = most === 1 ? "a name" : least === most ? `${most} names` : `up to ${most} names`;
  const soFar = picked.map((value) => choices.find((each) => each.value === value)?.label).join(", ");
  return [
    names.length > 0 && hint(h("b", null, `Tap ${howMany} above.`), soFar && ` So far: ${soFar}.`),
    others.length > 0 && h("div.grid", { class: others.length > 6 && "four" }, others.map(choice)),
    question.more?.(),
    names.length > 0 &&
      question.preview &&
      h("p.asked-about", null, h("b", null, question.about), question.preview),
    h(
      "div.grid.foot",
      null,
      button("Cancel", () => question.close(), "quiet"),
      least < most &&
        button(picked.length || least ? "That is all" : "None", () => question.close(picked), "primary", {
          disabled: picked.length < least,
        }),
    ),
  ];
}
