// Describing a card: start from a template or a known card, then set its numbers.

import {
  anyOf,
  button,
  folded,
  footer,
  hint,
  numberField,
  oneOf,
  select,
  setterOf,
  textField,
  toggle,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { choicesOf, isOneOf, signed } from "../ui/words.js";
import { costEditor, effectsEditor, spelledToggles } from "./effects.js";
import { pickKnownCard } from "./search.js";
import { HAND_TYPES, OTHER_TYPES, TEMPLATES, TOTEM_TYPES, WHEN } from "./vocabulary.js";

const OWNERLESS = OTHER_TYPES.filter((type) => type !== "totem");
/** @type {(keyof Card & keyof Description)[]} */
const COPIED = [
  "type",
  "when",
  "effects",
  "picks",
  "power_ups",
  "cannot_be",
  "alcohol",
  "fortitude",
  "chaser",
  "totem",
  "needs",
  "level",
];

/**
 * There is no template to pick when `editing` a description, or with a type in `start`. `owners` offers a
 * choice of whose card it is, and of cards that are not played from a hand. `check` may throw, to keep the
 * sheet open.
 * @param {{game?: Game, start?: Description, editing?: boolean, owners?: Choice[], action: string, check?:
 *   (card: Description) => Promise<void>}} task
 * @returns {Promise<Description | undefined>}
 */
export async function describeCard({ game, start = {}, editing, owners, action, check }) {
  const template = editing || start.type ? {} : await pickTemplate(game, !!owners);
  if (!template) return undefined;
  /** @type {Description} */
  const card = structuredClone({ owner: owners?.[0].value, ...start, ...template });
  if (!editing && !card.like) fillBlanks(card);
  if (card.effects) card.effects = [card.effects].flat(); // In a pack, a list of one needs no brackets.
  return openSheet("Describe the card", (done) => () => [
    textField("Title (optional)", card.title, (title) => (card.title = title)),
    owners &&
      !isOneOf(card.type, OWNERLESS) &&
      select(
        "Whose card",
        card.owner ?? undefined,
        [...owners, { value: undefined, label: "Anyone's" }],
        (owner) => (card.owner = owner),
      ),
    card.like && !card.effects && hint("It works just like the card that you picked."),
    fieldsOfType(card),
    card.effects
      ? effectsEditor(card.effects)
      : editing &&
        !card.like &&
        !card.modes &&
        button("Say what it does", () => (card.effects = []), "quiet"),
    isOneOf(card.type, HAND_TYPES) &&
      oneOf("Type", card.type, choicesOf(HAND_TYPES), (type) => (card.type = type)),
    isOneOf(card.type, [...HAND_TYPES, "prize"]) && finePrint(card),
    footer(
      button(
        action,
        async () => {
          await check?.(tidied(card));
          done(tidied(card));
        },
        "primary",
      ),
    ),
  ]);
}

/** @param {Description} card */
function fillBlanks(card) {
  /** @type {Description} */
  const plainDrink = { alcohol: 1, fortitude: 0, chaser: false };
  if (card.type === "drink") Object.assign(card, { ...plainDrink, ...card });
  if (!card.modes) card.effects ??= [];
}

/** @param {Description} card @returns {Description} */
function tidied(card) {
  const { id, title, owner, ...rest } = card;
  // A totem left blank is one to ask about later, not one that does nothing.
  if (card.type === "totem" && !card.needs && !card.effects?.length) delete rest.effects;
  return {
    ...rest,
    title: title?.trim() || undefined,
    owner: isOneOf(card.type, OWNERLESS) || card.malediction ? undefined : owner,
  };
}

/**
 * @param {Game | undefined} game
 * @param {boolean} anyType
 * @returns {Promise<Description | undefined>}
 */
function pickTemplate(game, anyType) {
  return openSheet("What kind of card?", (done) => {
    async function worksLike() {
      const known = await pickKnownCard("Works like…", game);
      if (known)
        done({
          like: known.id,
          ...Object.fromEntries(
            COPIED.filter(
              (field) => known[field] != null && !(field === "effects" && known.modes?.length),
            ).map((field) => [field, known[field]]),
          ),
        });
    }
    async function notFromTheHand() {
      const type = await pickOne("Which kind?", choicesOf(OTHER_TYPES));
      if (type) done({ type });
    }
    return () => [
      h(
        "div.grid.three",
        null,
        Object.entries(TEMPLATES).map(([label, template]) => button(label, () => done(template), "tile")),
      ),
      h(
        "div.grid",
        null,
        button("Works like…", worksLike),
        button("We enter the outcome", () => done({ type: "action", effects: [{ do: "manual" }] })),
        button("Start from nothing", () => done({ type: "action" })),
        anyType && button("Drink, totem, Prize or Event", notFromTheHand),
      ),
    ];
  });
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

/** @param {Description} card */
function finePrint(card) {
  const pick = (/** @type {Api["Picks"]} */ change) => (card.picks = { ...card.picks, ...change });
  const powerUps = card.power_ups ?? [];
  return folded(
    "Timing, targets and power-ups",
    select("When it is played", card.when ?? undefined, WHEN, (when) => (card.when = when)),
    numberField("Players it may pick", card.picks?.up_to ?? 1, (up_to) => pick({ up_to }), { least: 1 }),
    toggle("I may pick myself", !!card.picks?.anyone, (anyone) => pick({ anyone })),
    spelledToggles(card.effects ?? []),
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
      costEditor(powerUp),
      effectsEditor((powerUp.effects ??= [])),
      toggle("In place of the card's own effects", !!powerUp.instead, (on) => (powerUp.instead = on)),
    ]),
    h(
      "div.grid",
      null,
      button("Add a power-up", () => (card.power_ups = [...powerUps, { cost: [] }])),
      powerUps.length > 0 && button("Remove the last", () => powerUps.pop()),
    ),
  );
}
