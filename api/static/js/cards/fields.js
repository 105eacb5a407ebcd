// Setting a card's facts by hand, in place. Fields that have no control here are kept as they are.

import {
  anyOf,
  button,
  folded,
  hint,
  iconButton,
  numberField,
  oneOf,
  select,
  setterOf,
  toggle,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { choicesOf, isOneOf, named, signed } from "../ui/words.js";
import { effectsEditor, numberToggles, pickEffect } from "./effects.js";
import { HAND_TYPES, labelOf, PRICES, TOTEM_TYPES, WHEN } from "./vocabulary.js";

const MOST_USES = 6;
const MOST_PRICES = 12;

/** @param {Description} card */
export function cardFields(card) {
  const isHeld = card.type ? isOneOf(card.type, HAND_TYPES) : !card.like;
  const isCopy = card.like && !card.effects && !card.modes;
  const mayHaveUses = isHeld || card.type === "prize";
  return [
    isCopy && hint("It works just like the card that you picked."),
    fieldsOfType(card),
    !isCopy && [
      card.modes?.length ? usesEditor(card, card.modes) : effectsEditor(card),
      mayHaveUses && anotherUse(card),
    ],
    isHeld && simpleField(card, "type"),
    mayHaveUses && finePrint(card),
    card.cost && hint("It has a cost to play, which is not shown here. That is kept."),
  ];
}

/** @param {Description} card */
function fieldsOfType(card) {
  if (card.type === "drink")
    return ["alcohol", "fortitude", "chaser"].map((field) => simpleField(card, field));
  if (card.type === "totem") return ["totem", "needs"].map((field) => simpleField(card, field));
  return card.type === "sea_event" && simpleField(card, "level");
}

/**
 * The control for one of a card's own fields.
 * @param {Description} card
 * @param {string} field
 */
export function simpleField(card, field) {
  const set = setterOf(card);
  switch (field) {
    case "alcohol":
      return numberField("Alcohol", card.alcohol, set(field), { least: -99, show: signed });
    case "fortitude":
      return numberField("Fortitude", card.fortitude, set(field), { least: -99, show: signed });
    case "chaser":
      return oneOf(
        "Chaser",
        card.chaser,
        [
          { value: false, label: "No Chaser" },
          { value: true, label: "With a Chaser" },
        ],
        set(field),
      );
    case "totem":
      return oneOf("Its totem type", card.totem, TOTEM_TYPES, set(field));
    case "needs":
      return oneOf("It fires when followed by", card.needs, TOTEM_TYPES, set(field));
    case "level":
      return numberField("Encounter Level", card.level, set(field));
    default:
      return oneOf("Type", card.type, choicesOf(HAND_TYPES), set("type"));
  }
}

/** @param {Description} card @param {Use[]} uses */
function usesEditor(card, uses) {
  function remove(/** @type {number} */ at) {
    uses.splice(at, 1);
    if (uses.length > 1) return;
    const [{ effects, type, when }] = uses;
    Object.assign(card, { type: type ?? card.type, when: when ?? card.when, modes: undefined });
    card.effects = [...effects, ...(card.effects ?? [])];
  }
  return [
    uses.map((use, at) =>
      h(
        "div.stack",
        { role: "group", "aria-label": `Use ${at + 1}` },
        h(
          "div.line",
          null,
          h("h3", null, at ? "Or" : "Either"),
          uses.length > 1 && iconButton("close", `Remove use ${at + 1}`, () => remove(at)),
        ),
        effectsEditor(use),
      ),
    ),
    !!card.effects?.length && [h("h3", null, "And either way"), effectsEditor(card)],
  ];
}

/** @param {Description} card */
function anotherUse(card) {
  const count = card.modes?.length || Number(!!card.effects?.length);
  async function add() {
    const effect = await pickEffect();
    if (!effect) return;
    if (!card.modes?.length) {
      const first = { name: "", effects: card.effects ?? [], when: card.when };
      Object.assign(card, { modes: [first], effects: undefined, when: undefined });
    }
    card.modes?.push({ name: "", effects: [effect] });
  }
  return count > 0 && count < MOST_USES && button("Or instead…", add, "quiet");
}

/**
 * The table picks a use by its name, so each new one is named after what it does first.
 * @param {Use[]} uses
 */
export function withNames(uses) {
  const names = uses.map(({ name, effects }) => name || (effects[0] ? labelOf(effects[0]) : "Nothing"));
  return uses.map((use, at) => ({
    ...use,
    name: names.indexOf(names[at]) < at ? `${names[at]} ${at + 1}` : names[at],
  }));
}

/** @param {Description} card */
function finePrint(card) {
  const pick = (/** @type {Api["Picks"]} */ change) => (card.picks = { ...card.picks, ...change });
  const powerUps = card.power_ups ?? [];
  const uses = card.modes ?? [];
  const types = [{ value: undefined, label: "The card's own" }, ...choicesOf(HAND_TYPES)];
  return folded(
    "Timing, targets and power-ups",
    select("When it is played", card.when ?? undefined, WHEN, (when) => (card.when = when)),
    uses.map((use, at) => [
      select(`When use ${at + 1} is played`, use.when ?? undefined, WHEN, (when) => (use.when = when)),
      select(`The type of use ${at + 1}`, use.type ?? undefined, types, (type) => (use.type = type)),
    ]),
    numberField("Players it may pick", card.picks?.up_to ?? 1, (up_to) => pick({ up_to }), { least: 1 }),
    toggle("I may pick myself", !!card.picks?.anyone, (anyone) => pick({ anyone })),
    numberToggles([...uses, card, ...powerUps].flatMap((part) => part.effects ?? [])),
    toggle("It is a Malediction", !!card.malediction, (on) => (card.malediction = on)),
    toggle("It is a Boss card", !!card.boss, (on) => (card.boss = on)),
    anyOf(
      "It cannot be",
      card.cannot_be ?? [],
      choicesOf(["negated", "ignored", "reduced"]),
      (ways) => (card.cannot_be = ways),
    ),
    powerUps.map((powerUp, at) => [
      h("h3", null, `Power-up ${at + 1}`),
      costField("What it costs", powerUp.cost, (cost) => (powerUp.cost = cost)),
      powerUpEffects(powerUp),
    ]),
    h(
      "div.grid",
      null,
      button("Add a power-up", () => (card.power_ups = [...powerUps, {}])),
      powerUps.length > 0 && button("Remove the last", () => powerUps.pop()),
    ),
  );
}

/** @param {PowerUp} powerUp */
export const powerUpEffects = (powerUp) => [
  effectsEditor(powerUp),
  toggle("In place of the card's own effects", !!powerUp.instead, (on) => (powerUp.instead = on)),
];

/**
 * One tap for each rune that the card shows. A cost with nothing in it is one not known yet.
 * @param {string} label
 * @param {PowerUp["cost"]} cost
 * @param {(cost: PowerUp["cost"]) => unknown} set
 */
export function costField(label, cost, set) {
  const prices = cost ?? [];
  const chip = (/** @type {(typeof PRICES)[number]} */ price) => {
    const times = prices.filter((each) => each === price).length;
    return button(
      [icon(price), price === "card" ? "A card" : named(price), times > 1 && ` ×${times}`],
      () => set([...prices, price].slice(0, MOST_PRICES)),
      "chip",
      { "aria-pressed": times > 0, "data-repeats": true },
    );
  };
  return h(
    "div.field",
    { role: "group", "aria-label": label },
    h(
      "div.line",
      null,
      h("span.hint", null, label),
      button("Clear", () => set(undefined), "quiet", { disabled: !cost }),
    ),
    h("div.grid.three", null, PRICES.map(chip)),
  );
}
