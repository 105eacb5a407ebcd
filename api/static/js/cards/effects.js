// Editing a list of effects in place. Fields that have no control here are kept as they are.

import {
  anyOf,
  button,
  hint,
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
import { choicesOf, MAIN_VALUES, signed } from "../ui/words.js";
import {
  EFFECTS,
  HAND_TYPES,
  isGain,
  kindOf,
  labelOf,
  lacksSign,
  PAYEES,
  PER_MALEDICTION,
  TOKENS,
  WHO,
} from "./vocabulary.js";

const SOURCES = choicesOf(["pile", "deck"]);
const SHOWN = "do what kind by amount spelled per_malediction who to token name source vs stats".split(" ");

/**
 * Effects that are not known stay so until one is added.
 * @param {{effects?: Effect[] | null}} part a card, one of its uses, or a power-up
 */
export function effectsEditor(part) {
  const effects = part.effects ?? [];
  async function add() {
    const effect = await pickEffect();
    if (effect) part.effects = [...effects, effect];
  }
  return [
    effects.map((effect, at) => effectEditor(effect, () => effects.splice(at, 1))),
    button(effects.length ? "And also…" : "Add what it does", add, "quiet"),
  ];
}

/** @returns {Promise<Effect | undefined>} */
export function pickEffect() {
  return openSheet(
    "What does it do?",
    (done) => () =>
      Object.entries(EFFECTS).map(([group, effects]) => [
        h("h3", null, group),
        h(
          "div.grid",
          null,
          Object.entries(effects).map(([label, effect]) =>
            button(label, () => done(structuredClone(effect))),
          ),
        ),
      ]),
  );
}

/** @param {Effect} effect @param {() => void} remove */
function effectEditor(effect, remove) {
  const label = labelOf(effect);
  const usual = kindOf(effect)?.[1] ?? {};
  const has = (/** @type {keyof Effect} */ field) => field in usual || field in effect;
  const set = setterOf(effect);
  function setWho(/** @type {Effect["who"]} */ who) {
    effect.who = who;
    if (effect.to === who) effect.to = "inn"; // Nobody pays themselves.
  }
  return h(
    "div.effect.stack",
    { role: "group", "aria-label": label },
    h(
      "div.line.removable",
      null,
      has("by") || has("amount") ? amountField(effect) : h("b", null, label),
      iconButton("close", `Remove: ${label}`, remove),
    ),
    has("who") && select("Who", effect.who ?? "self", WHO, setWho),
    has("per_malediction") &&
      select("How many times", effect.per_malediction ?? undefined, PER_MALEDICTION, set("per_malediction")),
    has("to") &&
      select(
        "To",
        effect.to,
        PAYEES.filter(({ value }) => value !== effect.who),
        set("to"),
      ),
    has("token") && oneOf("Which", effect.token, TOKENS, set("token")),
    has("name") && textField("Counter", effect.name, set("name"), { maxlength: 40 }),
    has("source") && oneOf("From the", effect.source ?? "pile", SOURCES, set("source")),
    has("vs") &&
      anyOf(
        "Against",
        effect.vs ?? HAND_TYPES.slice(0, 3),
        choicesOf(HAND_TYPES),
        (types) => types.length && set("vs")(types),
      ),
    has("stats") && anyOf("That affects my", effect.stats ?? [], choicesOf(MAIN_VALUES), set("stats")),
    Object.entries(effect).some(([field, value]) => value && !SHOWN.includes(field)) &&
      hint("It has a condition or a detail that is not shown here. That is kept."),
  );
}

/**
 * Where the label carries a change's sign, the stepper shows its size.
 * @param {Effect} effect
 */
function amountField(effect) {
  const label = labelOf(effect);
  const set = setterOf(effect);
  if (lacksSign(effect)) return numberField(label, effect.by, set("by"), { least: -99, show: signed });
  if (!effect.by) return numberField(label, effect.amount, set("amount"));
  const sign = isGain(effect) ? 1 : -1;
  return numberField(label, Math.abs(effect.by), (size) => (effect.by = sign * size), { least: 1 });
}

/**
 * A Power Jinx weakens numerals alone.
 * @param {Effect[]} effects
 */
export function numberToggles(effects) {
  return effects
    .filter((effect) => effect.by || effect.amount)
    .map((effect) => [
      toggle(
        `${labelOf(effect)}: the number is printed as a word`,
        !!effect.spelled,
        (on) => (effect.spelled = on),
      ),
      toggle(
        `${labelOf(effect)}: for each Malediction`,
        !!effect.per_malediction,
        (on) => (effect.per_malediction = on ? "own" : undefined),
      ),
    ]);
}
