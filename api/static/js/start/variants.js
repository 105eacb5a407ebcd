// The optional parts of a setup.

import { hint, numberField, oneOf, select, setterOf, textField, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ruleLinks } from "../views/citations.js";
import { askTitle, titlesEditor } from "../views/values_editor.js";
import { seatName, toggleSeat } from "./plan.js";

/** @import { Plan, Side } from "./plan.js" */

const TEAMS = [
  { value: undefined, label: "None" },
  ...["A", "B", "C", "D"].map((label) => ({ value: label, label })),
];
const NAMED_PRIZES = ["The Disjunctionator", "Foyle's Codex of Cards"];
/** @typedef {Exclude<keyof Api["Settings"], "drink_deck_size" | "keep_score">} Switch */
/** @type {[setting: Switch, usual: boolean, rule: string, label: string][]} */
const HOUSE_RULES = [
  ["play_before_refill", false, "Q-1", "Others may play while you discard and draw"],
  ["hit_back_after_negated_defence", true, "Q-3", "You may hit back after your defence is Negated"],
  ["shield_bars_hit_back", true, "Q-4", "An automatic shield rules out a hit-back"],
  ["ignores_cover_anytime", false, "Q-5", "Ignoring Action and Sometimes Cards covers Anytime Cards too"],
  ["broke_players_share", true, "Q-6", "A player at 0 Gold shares the Gold of one who passes out"],
  ["inn_pays_whole", true, "Q-14", "The Inn covers a whole payment, not just 1 Gold"],
];

/** @param {Plan} plan @param {Character[]} everyone */
export function variantsEditor(plan, everyone) {
  const { seats, variants } = plan;
  const otto = everyone.find((character) => character.id === "otto");
  return [
    h("h2", null, "Teams"),
    !seats.length && hint("Pick the characters first."),
    seats.map((seat) =>
      oneOf(`${seatName(seat)}'s team`, seat.side.team, TEAMS, (team) => (seat.side.team = team)),
    ),
    h("h2", null, "Boss Battle"),
    boss(plan),
    h("h2", null, "Other boxes"),
    titlesEditor(
      "Prizes",
      "Prize",
      variants.prizes ?? [],
      (prizes) => (variants.prizes = prizes),
      () => askTitle("Prize", NAMED_PRIZES, variants.prizes ?? []),
    ),
    textField(
      "Pub Crawl: the first tavern",
      variants.tavern,
      (name) => (variants.tavern = name.trimStart() || undefined),
    ),
    toggle("Sea Events", !!variants.sea_events, (on) => (variants.sea_events = on)),
    otto &&
      toggle(
        "Give Otto a seat",
        seats.some((seat) => seat.character === otto),
        () => toggleSeat(plan, otto),
      ),
  ];
}

/** @param {Plan} plan */
function boss({ seats }) {
  const side = seats.find((seat) => seat.side.boss)?.side;
  const choices = [
    { value: undefined, label: "Nobody" },
    ...seats.map((seat) => ({ value: seat.side, label: seatName(seat) })),
  ];
  const crown = (/** @type {Side | undefined} */ chosen) => {
    /** @type {Side} */
    const values = { boss: true, max_fortitude: 20, gold: 10, hand_size: 7, actions: 1 };
    for (const seat of seats) seat.side = { team: seat.side.team, ...(seat.side === chosen && values) };
  };
  const number = (/** @type {Exclude<keyof Side, "team" | "boss">} */ field, /** @type {string} */ label) =>
    side && numberField(label, side[field], (value) => (side[field] = value), { least: 1 });
  return [
    select("The Boss", side, choices, crown),
    side && hint("Enter the Boss's values from your own rulebook. The referee does not know them."),
    number("max_fortitude", "Boss's Fortitude"),
    number("gold", "Boss's Gold"),
    number("hand_size", "Boss's hand size"),
    number("actions", "Boss's Actions a turn"),
  ];
}

/**
 * Shows `now` with `changes` over it, and writes to `changes`.
 * @param {Api["Settings"]} changes
 * @param {Api["Settings"]} now
 */
export function houseRules(changes, now) {
  const settings = { ...now, ...changes };
  const set = setterOf(changes);
  return [
    toggle(
      "Count the Drinks in each pile, so every order is entered",
      !!settings.track_drink_piles,
      set("track_drink_piles"),
    ),
    toggle(
      "A Gambling Card passes for those who sit before its player",
      !!settings.assume_passes,
      set("assume_passes"),
    ),
    hint("No rulebook that we have seen settles these."),
    HOUSE_RULES.map(([name, usual, rule, label]) =>
      h("div.line", null, toggle(label, settings[name] ?? usual, set(name)), ruleLinks([rule])),
    ),
    numberField("Cards in the Drink Deck", settings.drink_deck_size ?? 30, set("drink_deck_size"), {
      least: 1,
      most: 1000,
    }),
  ];
}
