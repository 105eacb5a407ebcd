// A sheet slides over the screen, asks one thing, and gives its answer as a promise.

import { backCancels } from "./back.js";
import { button, footer, form, iconButton, submitButton, textField } from "./controls.js";
import { h, redraw } from "./dom.js";
import { notice, notify } from "./notice.js";

/** @type {{key: number, title: string, view: View, close: () => void}[]} */
let sheets = [];
let opened = 0;

/**
 * `build` runs once and may keep state. The answer is undefined when the sheet is dismissed.
 * @template T
 * @param {string} title
 * @param {(done: (answer?: T) => void) => View} build
 * @returns {Promise<T | undefined>}
 */
export function openSheet(title, build) {
  return new Promise((resolve) => {
    const key = ++opened;
    /** @param {T} [answer] */
    const close = (answer) => {
      sheets = sheets.filter((sheet) => sheet.key !== key);
      over();
      resolve(answer);
      redraw();
    };
    const over = backCancels(close);
    sheets = [...sheets, { key, title, view: build(close), close }];
    redraw();
  });
}

export function closeSheets() {
  for (const sheet of sheets) sheet.close();
}

/**
 * Say what went wrong. It goes with the screen or sheet that it went wrong on, or when `stands` says so.
 * @param {string} text
 * @param {() => boolean} [stands]
 */
export function complain(text, stands = () => true) {
  const [address, sheet] = [location.hash, sheets.at(-1)];
  notify(text, () => location.hash === address && (!sheet || sheets.includes(sheet)) && stands());
}

export function sheetsAndNotice() {
  if (!sheets.length) return notice();
  return sheets.map(({ key, title, view, close }, at) => {
    const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
    return h(
      "dialog",
      { key, "aria-labelledby": `sheet-${key}`, onclose: () => close(), onclick },
      h(
        "div.sheet",
        null,
        h(
          "div.bar",
          null,
          h("h2", { id: `sheet-${key}`, tabindex: -1, autofocus: true }, title),
          iconButton("close", "Close", () => close()),
        ),
        at === sheets.length - 1 && notice(),
        h("div.stack", { tabindex: 0 }, view()),
      ),
    );
  });
}

/**
 * @template T
 * @param {string} title
 * @param {Choice<T>[]} choices
 * @returns {Promise<T | undefined>}
 */
export function pickOne(title, choices) {
  return openSheet(
    title,
    (done) => () =>
      h(
        "div.grid",
        null,
        choices.map(({ value, label }) => button(label, () => done(value), "big")),
      ),
  );
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} action
 * @param {{value?: string, maxlength?: number}} [field]
 * @returns {Promise<string | undefined>}
 */
export function askText(title, label, action, { value = "", ...field } = {}) {
  let text = value;
  return openSheet(
    title,
    (done) => () =>
      form(
        () => done(text.trim()),
        textField(label, text, (typed) => (text = typed), field),
        footer(submitButton(action, !!text.trim())),
      ),
  );
}

/**
 * Scroll to something in the topmost sheet, or with none open on the screen, once that is drawn.
 * @param {string} selector
 * @param {ScrollLogicalPosition} block
 */
export function bringUp(selector, block) {
  requestAnimationFrame(() =>
    (document.querySelector("dialog:last-of-type") ?? document)
      .querySelector(selector)
      ?.scrollIntoView({ block }),
  );
}
