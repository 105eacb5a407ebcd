import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @type {EventType[]} */
const MOVES = [
  "card_played",
  "drink_revealed",
  "drink_ordered",
  "event_revealed",
  "totem_revealed",
  "rune_revealed",
  "adjusted",
];
/** @type {EventType[]} */
const RESULTS = [
  "fortitude",
  "alcohol",
  "gold",
  "ignored",
  "negated",
  "round_won",
  "pot_taken",
  "player_out",
  "game_over",
  "overruled",
];

/**
 * A move in a few lines. What silence resolved before it stands above it, and what it led to below.
 * @param {Pick<Entry, "label" | "events"> & Partial<Pick<Entry, "kind">>} entry
 * @param {Child} [mark]
 */
export function moveLines({ label, events, kind = "move" }, mark) {
  const at = kind === "move" ? events.findIndex((event) => MOVES.includes(event.type)) : -1;
  const results = (/** @type {GameEvent[]} */ some) =>
    some.filter((event) => RESULTS.includes(event.type)).map((event) => h("small", null, event.text, " "));
  return [
    results(events.slice(0, at + 1)),
    h("b", null, events[at]?.text ?? capitalised(label)),
    " ",
    mark,
    " ",
    results(events.slice(at + 1)),
  ];
}
