// The card vocabulary in players' words. docs/cards.md defines it.

import { choicesOf, named } from "../ui/words.js";

/** @type {CardType[]} */
export const HAND_TYPES = ["action", "sometimes", "anytime", "gambling", "cheating"];
/** @type {CardType[]} */
export const OTHER_TYPES = ["drink", "drink_event", "totem", "prize", "sea_event", "tavern_event"];
/** @type {Player["runes"]} */
export const RUNES = ["fire", "shield", "ice", "chaos"];
export const NAMELESS_TOTEM = "Unnamed totem";
/** @type {Player["debuffs"]} */
export const DEBUFFS = ["pain_curse", "mind_hex", "power_jinx"];
/** @type {NonNullable<PowerUp["cost"]>} */
export const PRICES = [...RUNES, "any", "card"];
export const TOTEM_TYPES = choicesOf(["damage", "health", "mind"]);

/**
 * @template {string} Keyword
 * @param {Record<Keyword, string>} labels
 */
const choices = (labels) =>
  Object.entries(labels).map(([value, label]) => /** @type {Choice<Keyword>} */ ({ value, label }));

export const WHO = choices({
  target: "A player I pick",
  self: "Me",
  others: "Everyone else",
  all: "Everyone",
  attacker: "The attacker",
  drinker: "The drinker",
  gamblers: "Everyone in the Round",
  responders: "Whoever responds",
});

export const TOKENS = [...choicesOf(DEBUFFS), ...choices({ chosen: "My choice, as I play it" })];

export const PER_MALEDICTION = [
  { value: undefined, label: "Just once" },
  ...choices({
    own: "For each Malediction in their hand",
    target: "For each Malediction of the player I pick",
  }),
];

export const PAYEES = choices({ self: "Me", inn: "The Inn", pot: "The pot", target: "A player I pick" });

export const WHEN = [
  { value: undefined, label: "As its type and effects say" },
  ...choices({
    any_time: "At any time",
    after_hit: "Just after a card hits me",
    after_loss: "Just after I lose Fortitude",
    own_order_phase: "In my Order a Drink Phase",
    others_drink_phase: "In another's Drink Phase",
    others_drink_revealed: "When another turns up a Drink",
    in_round: "In a Round that I am in",
    during_round: "During any Round",
    ante_due: "When I must ante",
    fee_due: "When the Drink Deck runs out",
    attached: "Added to another card",
    as_rune: "In place of a rune",
    never: "Never",
  }),
];

/**
 * Each effect that can be added, as it starts out.
 * @type {Record<string, Record<string, Effect>>}
 */
export const EFFECTS = {
  Players: {
    "Lose Fortitude": { do: "fortitude", who: "target", by: -2 },
    "Gain Fortitude": { do: "fortitude", who: "self", by: 2 },
    "Gain Alcohol": { do: "alcohol", who: "target", by: 1 },
    "Lose Alcohol": { do: "alcohol", who: "self", by: -1 },
    "Pay Gold": { do: "pay", who: "target", to: "self", amount: 1 },
    "Take Gold from the Inn": { do: "gain_gold", amount: 1 },
    "Draw cards": { do: "draw", who: "self", amount: 1 },
    "Discard cards": { do: "discard", who: "target", amount: 1 },
    "Show the hand": { do: "look", who: "target" },
    "Play another Action": { do: "extra_action" },
    "End the turn": { do: "end_turn" },
    "We enter the outcome": { do: "manual" },
  },
  Characters: {
    "Get a Debuff": { do: "debuff", who: "target", token: "pain_curse" },
    "Lose Fortitude for each Malediction": { do: "fortitude", who: "target", by: -1, per_malediction: "own" },
    "Draw Maledictions": { do: "malediction", who: "target", amount: 1 },
    "Discard Maledictions": { do: "discard_malediction", who: "target", amount: 1 },
    "Turn up a totem": { do: "reveal", what: "totem" },
    "Turn up a rune": { do: "reveal", what: "rune" },
    "Stay in play as a shield": { do: "stay", amount: 1 },
    "Return to the hand": { do: "return_to_hand" },
    "Bring in a Gizmo": { do: "companion", kind: "gizmo", amount: 3 },
    "Bring in a Minion": { do: "companion", kind: "minion", amount: 1 },
    "Raise a counter": { do: "counter", who: "self", name: "piety", by: 1 },
    "Lower a counter": { do: "counter", who: "self", name: "piety", by: -1 },
  },
  Answers: {
    "Ignore a card": { do: "ignore", vs: ["action", "sometimes"], stats: ["fortitude"] },
    "Negate a card": { do: "negate", vs: ["sometimes"] },
    "Reduce my loss": { do: "reduce", amount: 1 },
    "Redirect my loss": { do: "redirect" },
    "Share my loss": { do: "share_loss" },
    "The Inn pays for me": { do: "inn_pays" },
    "Skip a payment": { do: "waive" },
  },
  Drinks: {
    Drink: { do: "drink", who: "target", source: "pile" },
    "Ignore a Drink": { do: "ignore_drink" },
    "Pass my Drink": { do: "pass_drink" },
    "Split my Drink": { do: "split_drink" },
    "Spike a Drink": { do: "alter_drink", by: 2 },
    "Water a Drink down": { do: "alter_drink", by: -1 },
    "Order extra Drinks": { do: "order", amount: 2 },
    "Give out Drinks": { do: "give_drinks", amount: 1 },
    "Hold a Drinking Contest": { do: "contest", amount: 1 },
  },
  Gambling: {
    "Start a Round": { do: "start_round" },
    "Take control": { do: "take_control" },
    Ante: { do: "ante", who: "gamblers", amount: 1 },
    "Leave the Round": { do: "leave_round" },
    "Force a player out": { do: "eject" },
    "Win the Round": { do: "win_round" },
    "End the Round": { do: "end_round" },
    "Take the pot": { do: "take_pot" },
    "Skim the pot": { do: "skim", amount: 1 },
  },
};

/** @type {Record<string, Effect>} */
const BY_LABEL = Object.assign({}, ...Object.values(EFFECTS));

/** @param {Effect} effect */
export const isGain = (effect) => (effect.by ?? 0) > 0;

/**
 * The entry of `EFFECTS` that an effect is a case of.
 * @param {Effect} effect
 */
export function kindOf(effect) {
  const alike = (/** @type {Effect} */ usual) =>
    usual.do === effect.do &&
    usual.what === effect.what &&
    usual.kind === effect.kind &&
    isGain(usual) === isGain(effect);
  return Object.entries(BY_LABEL).find(([, usual]) => alike(usual));
}

/**
 * A change whose number is not known may be a gain or a loss.
 * @param {Effect} effect
 */
export const lacksSign = (effect) =>
  !effect.by && Object.values(BY_LABEL).some((each) => each.do === effect.do && each.by);

/** @param {Effect} effect */
export function labelOf(effect) {
  if (effect.do === "unknown") return "Something not read";
  return lacksSign(effect)
    ? `Change in ${named(effect.name ?? effect.do)}`
    : (kindOf(effect)?.[0] ?? named(effect.do));
}

/**
 * @param {CardType} type
 * @param {string} label
 * @param {Pick<Api["FortitudeEffect"], "who" | "by">} [changes]
 * @param {Description["when"]} [when]
 * @returns {Description}
 */
const card = (type, label, changes, when) => ({ type, when, effects: [{ ...BY_LABEL[label], ...changes }] });

/**
 * The commonest cards, to start a description from.
 * @type {Record<string, Description>}
 */
export const TEMPLATES = {
  Hit: card("action", "Lose Fortitude"),
  "Hit everyone": card("action", "Lose Fortitude", { who: "others", by: -1 }),
  "Hit back": card("sometimes", "Lose Fortitude", { who: "attacker" }, "after_hit"),
  Heal: card("anytime", "Gain Fortitude"),
  "Take Gold": card("action", "Pay Gold"),
  "Give Alcohol": card("action", "Gain Alcohol"),
  "Ignore a card": card("sometimes", "Ignore a card"),
  "Negate a card": card("sometimes", "Negate a card"),
  "Ignore a Drink": card("sometimes", "Ignore a Drink"),
  "Spike a Drink": card("sometimes", "Spike a Drink"),
  Debuff: card("action", "Get a Debuff"),
  Curse: card("action", "Draw Maledictions"),
  Gamble: card("gambling", "Take control"),
  Cheat: card("cheating", "Take control"),
  "Leave the Round": card("sometimes", "Leave the Round"),
};
