// Editing a list of effects in place. Fields that have no control here are kept as they are.

import {
  anyOf,
  button,
  iconButton,
  numberField,
  oneOf,
  select,
  setterOf,
  textField,
  toggle,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { choicesOf, MAIN_VALUES, named } from "../ui/words.js";
import { DEBUFFS, EFFECTS, HAND_TYPES, isGain, kindOf, PAYEES, RUNES, WHO } from "./vocabulary.js";

const SOURCES = choicesOf(["pile", "deck"]);

/** @param {Effect[]} effects */
export function effectsEditor(effects) {
  async function add() {
    const effect = await pickEffect();
    if (effect) effects.push(structuredClone(effect));
  }
  return [
    effects.map((effect, at) => effectEditor(effect, () => effects.splice(at, 1))),
    button(effects.length ? "And also…" : "Add what it does", add, "quiet"),
  ];
}

/** @returns {Promise<Effect | undefined>} */
function pickEffect() {
  return openSheet(
    "What does it do?",
    (done) => () =>
      Object.entries(EFFECTS).map(([group, effects]) => [
        h("h3", null, group),
        h(
          "div.grid",
          null,
          Object.entries(effects).map(([label, effect]) => button(label, () => done(effect))),
        ),
      ]),
  );
}

/** @param {Effect} effect @param {() => void} remove */
function effectEditor(effect, remove) {
  const [label, usual] = kindOf(effect) ?? [named(effect.do), {}];
  const has = (/** @type {keyof Effect} */ field) => field in usual || field in effect;
  const set = setterOf(effect);
  return h(
    "div.effect.stack",
    { role: "group", "aria-label": label },
    h(
      "div.line.removable",
      null,
      has("by") || has("amount") ? amountField(label, effect) : h("b", null, label),
      iconButton("close", `Remove: ${label}`, remove),
    ),
    has("who") && select("Who", effect.who ?? "self", WHO, set("who")),
    has("to") && select("To", effect.to, PAYEES, set("to")),
    has("token") && oneOf("Which", effect.token, choicesOf(DEBUFFS), set("token")),
    has("name") && textField("Counter", effect.name, set("name"), { maxlength: 40 }),
    has("source") && oneOf("From the", effect.source ?? "pile", SOURCES, set("source")),
    has("vs") && anyOf("Against", effect.vs ?? HAND_TYPES.slice(0, 3), choicesOf(HAND_TYPES), set("vs")),
    has("stats") && anyOf("That affects my", effect.stats ?? [], choicesOf(MAIN_VALUES), set("stats")),
  );
}

/**
 * The label carries a change's sign, so the stepper shows its size.
 * @param {string} label
 * @param {Effect} effect
 */
function amountField(label, effect) {
  if (!("by" in effect || "by" in (kindOf(effect)?.[1] ?? {})))
    return numberField(label, effect.amount, (amount) => (effect.amount = amount));
  const sign = isGain(effect) ? 1 : -1;
  return numberField(label, effect.by && Math.abs(effect.by), (size) => (effect.by = sign * size), {
    least: 1,
  });
}

/**
 * A Power Jinx weakens numerals alone.
 * @param {Effect[]} effects
 */
export function spelledToggles(effects) {
  return effects
    .filter((effect) => effect.by || effect.amount)
    .map((effect) =>
      toggle(
        `${kindOf(effect)?.[0] ?? named(effect.do)}: the number is printed as a word`,
        !!effect.spelled,
        (on) => (effect.spelled = on),
      ),
    );
}

/** @param {PowerUp} powerUp */
export function costEditor(powerUp) {
  const cost = powerUp.cost ?? [];
  /** @type {typeof cost} */
  const prices = [...RUNES, "any", "card"];
  return prices.map((price) => {
    const others = cost.filter((each) => each !== price);
    const label =
      price === "card"
        ? "Cards discarded"
        : price === "any"
          ? "Runes of any colour"
          : `${named(price)} runes`;
    return numberField(
      label,
      cost.length - others.length,
      (count) => (powerUp.cost = [...others, ...Array(count).fill(price)]),
      { most: 4 },
    );
  });
}
