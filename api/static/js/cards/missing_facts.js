// Asking for just the facts that the referee lacks about a card.

import { isNameless } from "../storage/saved_cards.js";
import {
  button,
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
import { openSheet } from "../ui/sheets.js";
import { named, signed } from "../ui/words.js";
import { simpleField } from "./editor.js";
import { costEditor, effectsEditor } from "./effects.js";
import { kindOf, WHEN } from "./vocabulary.js";

const YES_NO = [
  { value: false, label: "No" },
  { value: true, label: "Yes" },
];

/**
 * Gives a description that the referee lays over what it knows.
 * @param {Description & {title: string, summary?: string}} known
 * @param {string[]} paths such as "power_ups[0].cost"
 * @returns {Promise<Description | undefined>}
 */
export function askMissingFacts(known, paths) {
  const nameless = isNameless(known.title);
  /** @type {Description} */
  const given = { title: known.title, owner: known.owner ?? undefined, ...(nameless && { type: "totem" }) };
  const gaps = paths.map((path) => gap(known, given, path.match(/\w+/g) ?? []));
  let title = "";
  return openSheet(known.title, (done) => () => [
    hint("Read this off the card. The referee will remember it."),
    nameless && textField("Title (optional)", title, (typed) => (title = typed)),
    gaps.map(({ holder, field }) => control(given, holder, field)),
    known.summary && hint(h("b", null, "Known so far: "), known.summary),
    footer(
      button(
        "That is what it says",
        () => done({ ...given, title: title.trim() || given.title }),
        "primary",
        { disabled: gaps.some(({ holder, field }) => holder[field] === null || holder[field] === undefined) },
      ),
    ),
  ]);
}

/**
 * Copy as much of the known card into `given` as the path runs through. Only the path tells what `holder` is.
 * @param {Fields} known
 * @param {Fields} given
 * @param {string[]} path
 */
function gap(known, given, path) {
  const [top] = path;
  const field = /** @type {string} */ (path.at(-1));
  if (path.length > 1) given[top] ??= structuredClone(known[top] ?? {});
  const holder = path.slice(0, -1).reduce((part, key) => (part[key] ??= {}), given);
  if (field === "effects")
    holder.effects = (holder.effects ?? []).filter((/** @type {Effect} */ effect) => effect.do !== "unknown");
  if (field === "up_to") holder.up_to ??= 1;
  if (field === "up_to") holder.unsure = false;
  if (field === "type") given.when = known.when ?? undefined;
  return { holder, field };
}

/**
 * @param {Description} given
 * @param {Fields} holder
 * @param {string} field
 */
function control(given, holder, field) {
  switch (field) {
    case "effects":
      return holder === given
        ? [h("h3", null, "What it does"), effectsEditor(given.effects ?? [])]
        : powerUpEffects(holder);
    case "cost":
      return [h("h3", null, "What the power-up costs"), costEditor(holder)];
    case "amount":
    case "by":
      return effectNumber(/** @type {Effect} */ (holder), field);
    case "anyone":
    case "up_to":
      return picksField(holder, field);
    case "type":
      return typeAndTiming(holder);
    default:
      return simpleField(holder, field);
  }
}

/** @param {PowerUp} powerUp */
function powerUpEffects(powerUp) {
  return [
    h("h3", null, "What the power-up does"),
    effectsEditor(powerUp.effects ?? []),
    toggle("In place of the card's own effects", !!powerUp.instead, (on) => (powerUp.instead = on)),
  ];
}

/** @param {Effect} effect @param {"amount" | "by"} field */
function effectNumber(effect, field) {
  const set = setterOf(effect)(field);
  return field === "amount"
    ? numberField(kindOf(effect)?.[0] ?? named(effect.do), effect.amount, set)
    : numberField(`Change in ${named(effect.name ?? effect.do)}`, effect.by, set, {
        least: -99,
        show: signed,
      });
}

/** @param {Api["Picks"]} picks @param {"anyone" | "up_to"} field */
function picksField(picks, field) {
  const set = setterOf(picks);
  return field === "anyone"
    ? oneOf("May you pick yourself?", picks.anyone, YES_NO, set(field))
    : numberField("Players it may pick", picks.up_to, set(field), { least: 1 });
}

/** @param {Description} card */
function typeAndTiming(card) {
  return [
    simpleField(card, "type"),
    card.type === "sometimes" && select("When it is played", card.when, WHEN, (when) => (card.when = when)),
  ];
}
