import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {string} [style]
 * @param {Fields} [props]
 */
export function button(label, onclick, style = "", props = {}) {
  return h("button", { type: "button", class: style, onclick: () => onclick(), ...props }, label);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Fields} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  return button(icon(name), onclick, "square quiet", { "aria-label": label, ...props });
}

/**
 * A wide button with a title and a line about it.
 * @param {Child} title
 * @param {Child} about
 * @param {() => unknown} onclick
 */
export function row(title, about, onclick, style = "", props = {}) {
  return button([h("b", null, title), " ", about && h("small", null, about)], onclick, `row ${style}`, props);
}

/**
 * @param {string} label
 * @param {string | null | undefined} value
 * @param {(text: string) => void} set
 * @param {Fields} [props]
 */
export function textField(label, value, set, props = {}) {
  return h("label.field", null, h("span", null, label), input(value, set, props));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 */
export function searchField(label, value, set) {
  return input(value, set, { type: "search", "aria-label": label, placeholder: label });
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 * @param {Fields} [props]
 * @returns {Tag}
 */
export function textArea(label, value, set, props = {}) {
  return { ...input(value, set, { "aria-label": label, ...props }), name: "textarea" };
}

/**
 * @param {string | null | undefined} value
 * @param {(text: string) => void} set
 * @param {Fields} props
 */
export function input(value, set, props) {
  const oninput = (/** @type {Fields} */ event) => set(event.target.value);
  return h("input", {
    value: value ?? "",
    oninput,
    maxlength: 200,
    autocomplete: "off",
    spellcheck: "false",
    ...props,
  });
}

/**
 * @template T
 * @param {string} label
 * @param {unknown} value
 * @param {Choice<T>[]} choices
 * @param {(value: T) => void} set
 */
export function select(label, value, choices, set) {
  const onchange = (/** @type {Fields} */ event) => set(choices[event.target.value].value);
  const at = Math.max(
    0,
    choices.findIndex((choice) => choice.value === value),
  );
  const options = choices.map((choice, index) => h("option", { value: index }, choice.label));
  return h(
    "label.field",
    null,
    h("span", null, label),
    h("select", { value: String(at), onchange, "aria-label": label }, options),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} set
 */
export function toggle(label, checked, set) {
  return h(
    "label.toggle",
    null,
    h("input", { type: "checkbox", checked, onchange: () => set(!checked) }),
    label,
  );
}

/**
 * @template T
 * @param {string} label
 * @param {Choice<T>[]} choices
 * @param {(value: T) => boolean} isOn
 * @param {(value: T) => unknown} tap
 */
export function chips(label, choices, isOn, tap) {
  const chip = (/** @type {Choice<T>} */ { value, label }) =>
    button(label, () => tap(value), "chip", { "aria-pressed": isOn(value), "data-repeats": true });
  return h("div.chips", { role: "group", "aria-label": label }, choices.map(chip));
}

/**
 * Chips under a heading, of which one is on.
 * @template T
 * @param {string} label
 * @param {unknown} value
 * @param {Choice<T>[]} choices
 * @param {(value: T) => void} set
 */
export function oneOf(label, value, choices, set) {
  return h(
    "div.field",
    null,
    h("span", null, label),
    chips(label, choices, (each) => each === value, set),
  );
}

/**
 * The same, with any number on.
 * @template T
 * @param {string} label
 * @param {T[]} values
 * @param {Choice<T>[]} choices
 * @param {(values: T[]) => void} set
 */
export function anyOf(label, values, choices, set) {
  const group = chips(
    label,
    choices,
    (each) => values.includes(each),
    (each) => set(toggled(values, each)),
  );
  return h("div.field", null, h("span", null, label), group);
}

/**
 * @template T
 * @param {T[]} items
 * @param {T} item
 */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/**
 * Makes the `set` of a control that edits one field of `target`.
 * @template T
 * @param {T} target
 * @returns {<Field extends keyof T>(field: Field) => (value: T[Field]) => void}
 */
export const setterOf = (target) => (field) => (value) => (target[field] = value);

/**
 * A number with − and +. With no value it shows a question mark, and the first tap starts from `from`.
 * @param {string} label
 * @param {number | null | undefined} value
 * @param {(value: number) => void} set
 * @param {{least?: number, most?: number, from?: number, show?: (value: number) => string}} [range]
 */
export function stepper(label, value, set, { least = 0, most = 99, from = 0, show = String } = {}) {
  const step = (/** @type {number} */ by) => () => set(Math.max(least, Math.min(most, (value ?? from) + by)));
  return h(
    "div.stepper",
    { role: "group", "aria-label": label },
    button("−", step(-1), "square", { "aria-label": `${label}: less`, "data-repeats": true }),
    h("output", null, value === null || value === undefined ? "?" : show(value)),
    button("+", step(1), "square", { "aria-label": `${label}: more`, "data-repeats": true }),
  );
}

/**
 * A stepper whose number can be typed over. `value` is undefined until it is changed from `now`.
 * @param {string} label
 * @param {number} now
 * @param {number | undefined} value
 * @param {(value: number | undefined) => void} set
 */
export function typedStepper(label, now, value, set) {
  function type(/** @type {string} */ text) {
    const digits = text.replace(/\D/g, "");
    set(digits ? Number(digits) : undefined);
  }
  const field = input(String(value ?? ""), type, {
    "aria-label": label,
    placeholder: now,
    inputmode: "numeric",
    maxlength: 3,
    onfocus: (/** @type {Fields} */ event) => event.target.select(),
  });
  const plain = stepper(label, value ?? now, set, { most: 999 });
  const [less, , more] = plain.children;
  return h("div.stepper", null, less, field, more);
}

/**
 * A stepper with its label beside it.
 * @type {typeof stepper}
 */
export function numberField(label, value, set, range) {
  return h("div.line", { key: label }, h("span", null, label), stepper(label, value, set, range));
}

/** @param {string} title @param {Child[]} content */
export function folded(title, ...content) {
  return h("details", { key: title }, h("summary", null, title), h("div.stack", null, content));
}

/** @param {() => unknown} submit @param {Child[]} content */
export function form(submit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), submit());
  return h("form.stack", { onsubmit }, content);
}

/** @param {Child} label @param {boolean} [ready] */
export const submitButton = (label, ready = true) =>
  h("button.primary", { type: "submit", disabled: !ready }, label);

/**
 * Buttons that stay in reach at the foot of a long sheet or page.
 * @param {Child[]} buttons
 */
export const footer = (...buttons) => h("div.footer", null, buttons);

/** @param {Child[]} text */
export const fault = (...text) => h("p.fault", { role: "alert" }, text);

/** @param {string} label @param {number} [share] from 0 to 1; none while it is not known */
export const progress = (label, share) =>
  h(
    "label.field",
    null,
    h("span", null, label),
    h("progress", share ? { value: share } : { key: "unknown" }),
  );

/** @param {Child[]} text */
export const hint = (...text) => h("p.hint", null, text);

/**
 * @param {string} title
 * @param {string | null} back
 * @param {Child[]} content
 */
export function page(title, back, ...content) {
  const link = back && h("a.button.square.quiet", { href: back, "aria-label": "Back" }, icon("back"));
  return h("main.page.stack", { key: title }, h("header.bar", null, link, h("h1", null, title)), content);
}
