// Asking for the facts that the referee lacks about a card: all its words, or just those facts.

import { isNameless } from "../storage/saved_cards.js";
import { hint, numberField, oneOf, select, setterOf } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { signed } from "../ui/words.js";
import { describeCard } from "./editor.js";
import { effectsEditor } from "./effects.js";
import { costField, powerUpEffects, simpleField } from "./fields.js";
import { labelOf, WHEN } from "./vocabulary.js";

const YES_NO = [
  { value: false, label: "No" },
  { value: true, label: "Yes" },
];
const OWN_FIELDS = ["type", "when", "alcohol", "fortitude", "chaser", "totem", "needs", "level"];

/**
 * Gives a description that the referee lays over what it knows.
 * @param {Game | undefined} game
 * @param {Description & {title: string, summary?: string}} known
 * @param {string[]} paths such as "power_ups[0].cost"
 * @param {(card: Description) => Promise<unknown>} [use] The sheet stays open unless this gives true.
 * @returns {Promise<Description | undefined>}
 */
export async function askMissingFacts(game, known, paths, use) {
  const nameless = isNameless(known.title);
  const gaps = paths.map((path) => /** @type {string[]} */ (path.match(/\w+/g) ?? []));
  /** @type {Description} */
  const start = {
    title: nameless ? undefined : known.title,
    owner: known.owner,
    type: known.type ?? undefined,
  };
  for (const gap of gaps) open(known, start, gap);
  const titled = (/** @type {Description} */ card) => ({
    ...card,
    title: (nameless && card.title) || known.title,
  });
  const card = await describeCard({
    game,
    heading: known.title,
    action: "That is what it says",
    start,
    editing: true,
    use: use && ((card) => use(titled(card))),
    titled: !nameless,
    settled: OWN_FIELDS.filter(
      (field) => !paths.includes(field) && !(field === "when" && paths.includes("type") && !known.when),
    ),
    form: {
      view: (given) => [
        hint("Read this off the card. The referee will remember it."),
        gaps.map((gap) => control(given, holderOf(given, gap), gap[gap.length - 1])),
        known.summary && hint(h("b", null, "Known so far: "), known.summary),
      ],
      isFilled: (given) => gaps.every((gap) => holderOf(given, gap)[gap[gap.length - 1]] != null),
    },
  });
  return card && titled(card);
}

/**
 * Only the path tells what this is.
 * @param {Fields} given
 * @param {string[]} path
 * @returns {Fields}
 */
const holderOf = (given, path) => path.slice(0, -1).reduce((part, key) => (part[key] ??= {}), given);

/**
 * Copy as much of the known card into `given` as the path runs through.
 * @param {Fields} known
 * @param {Fields} given
 * @param {string[]} path
 */
function open(known, given, path) {
  const [top] = path;
  const field = path.at(-1);
  if (path.length > 1) given[top] ??= structuredClone(known[top] ?? {});
  const holder = holderOf(given, path);
  if (field === "effects")
    holder.effects = (holder.effects ?? []).filter((/** @type {Effect} */ effect) => effect.do !== "unknown");
  if (field === "up_to") holder.up_to ??= 1;
  if (field === "up_to") holder.unsure = false;
  if (field === "type") given.when = known.when ?? undefined;
}

/**
 * @param {Description} given
 * @param {Fields} holder
 * @param {string} field
 */
function control(given, holder, field) {
  switch (field) {
    case "effects":
      return holder === given || "name" in holder
        ? [h("h3", null, "What it does"), effectsEditor(holder)]
        : [h("h3", null, "What the power-up does"), powerUpEffects(holder)];
    case "cost":
      return costField("What the power-up costs", holder.cost, (cost) => (holder.cost = cost));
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

/** @param {Effect} effect @param {"amount" | "by"} field */
function effectNumber(effect, field) {
  const set = setterOf(effect)(field);
  return field === "amount"
    ? numberField(labelOf(effect), effect.amount, set)
    : numberField(labelOf({ ...effect, by: undefined }), effect.by, set, { least: -99, show: signed });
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
