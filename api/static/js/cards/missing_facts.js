// Asking for just the facts that the referee lacks about a card.

import { isNameless } from "../storage/saved_cards.js";
import { button, footer, hint, numberField, oneOf, select, textField, toggle } from "../ui/controls.js";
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
 * @param {Fields} known
 * @param {string[]} paths such as "power_ups[0].cost"
 * @returns {Promise<Fields | undefined>}
 */
export function askMissingFacts(known, paths) {
  const nameless = isNameless(known.title);
  /** @type {Fields} */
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
 * Copy as much of the known card into `given` as the path runs through.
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
    holder.effects = (holder.effects ?? []).filter((/** @type {Fields} */ effect) => effect.do !== "unknown");
  if (field === "up_to") holder.up_to ??= 1;
  if (field === "up_to") holder.unsure = false;
  if (field === "type") given.when = known.when ?? undefined;
  return { holder, field };
}

/**
 * @param {Fields} given
 * @param {Fields} holder
 * @param {string} field
 */
function control(given, holder, field) {
  const set = (/** @type {unknown} */ value) => (holder[field] = value);
  switch (field) {
    case "effects":
      return [
        h("h3", null, holder === given ? "What it does" : "What the power-up does"),
        effectsEditor(holder.effects),
        holder !== given &&
          toggle("In place of the card's own effects", !!holder.instead, (on) => (holder.instead = on)),
      ];
    case "cost":
      return [h("h3", null, "What the power-up costs"), costEditor(holder)];
    case "amount":
      return numberField(kindOf(holder)?.[0] ?? named(holder.do), holder.amount, set);
    case "by":
      return numberField(`Change in ${named(holder.name ?? holder.do)}`, holder.by, set, {
        least: -99,
        show: signed,
      });
    case "anyone":
      return oneOf("May you pick yourself?", holder.anyone, YES_NO, set);
    case "up_to":
      return numberField("Players it may pick", holder.up_to, set, { least: 1 });
    case "type":
      return [
        simpleField(holder, field),
        holder.type === "sometimes" &&
          select("When it is played", holder.when, WHEN, (when) => (holder.when = when)),
      ];
    default:
      return simpleField(holder, field);
  }
}
