// What the last move did.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";
import { isOneOf, MAIN_VALUES, named, signed } from "../ui/words.js";
import { saidList } from "../views/citations.js";
import { changeIn } from "../views/players.js";

const MOST_LINES = 3;
/** @type {readonly EventType[]} A change in one of these is an event of the same name. */
const NUMBERS = MAIN_VALUES;
/** @type {EventType[]} */
const NEWS = ["negated", "ignored", "round_won", "contest_won", "overruled", "player_out"];
/** @type {EventType[]} */
const ROUTINE = ["game_started", "turn_started", "phase_started", "silence", "no_response"];

/**
 * The events that a player would miss, leaving out whatever the stack already shows.
 * @param {Game} game
 */
export function headlines({ state, entries }) {
  const last = entries.at(-1);
  const describing = last?.kind === "move" && last.move.type === "describe";
  const waiting = (/** @type {GameEvent} */ { type, id, card }) =>
    state.stack.some((item) =>
      type === "card_described"
        ? !describing && item.title === card?.title
        : isOneOf(type, ["card_played", "drink_revealed"]) && item.id === id,
    );
  const routine = (/** @type {GameEvent} */ event) =>
    ROUTINE.includes(event.type) || (event.assumed && event.type === "cards_drawn");
  return (last?.events ?? []).filter((event) => !routine(event) && !waiting(event));
}

/** @param {Game} game */
export function ruling(game) {
  const [entry, events] = [game.entries.at(-1), headlines(game)];
  if (!entry || !(events.length || entry.warnings.length)) return null;
  const crowded = events.filter(({ type }) => NUMBERS.includes(type)).length >= MOST_LINES;
  const kept = weightiest(crowded ? events.filter(({ type }) => NEWS.includes(type)) : events);
  const more = events.length - kept.length;
  const lines = [
    kept.map((event) => h("span", null, event.text, event.default && " (Our default.)", " ")),
    crowded && NUMBERS.map((field) => tally(game.state, events, field)),
    entry.warnings.map((warning) =>
      h("span.warning", null, icon("warning"), h("span.unseen", null, "Warning: "), warning.text, " "),
    ),
  ];
  const why = () => openSheet("The ruling", () => () => saidList(entry.events, entry.warnings));
  return button(
    [h("span.lines", null, lines), h("span.why", null, more > 0 && !crowded ? `${more} more` : "Why?")],
    why,
    "ruling",
  );
}

/**
 * As many as fit, in the order that they happened.
 * @param {GameEvent[]} events
 */
function weightiest(events) {
  const weight = (/** @type {GameEvent} */ { type }) => [...NUMBERS, ...NEWS].indexOf(type);
  const kept = [...events].sort((a, b) => weight(a) - weight(b)).slice(-MOST_LINES);
  return events.filter((event) => kept.includes(event));
}

/**
 * Everyone's change in one number, where a sentence for each would crowd out the cards.
 * @param {State} state
 * @param {GameEvent[]} events
 * @param {string} field
 */
function tally({ players }, events, field) {
  const changes = events.flatMap((event) => event.changes ?? []);
  const all = players.map((player) => ({ name: player.name, by: changeIn(changes, player, field) }));
  const changed = all.filter(({ by }) => by !== 0);
  if (!changed.length) return null;
  const listed = all.every(({ by }) => by === all[0].by) ? [{ name: "everyone", by: all[0].by }] : changed;
  const text = listed.map(({ name, by }) => `${name}\u00a0${signed(by)}`).join(", ");
  return h("span", null, h("b", { class: field }, `${named(field)}: `), `${text}. `);
}
