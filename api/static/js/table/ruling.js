// What the last move did.

import { saidList } from "../rules/rule.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";

const MOST_LINES = 4;
const WEIGHTY = ["gold", "alcohol", "fortitude", "overruled", "player_out"];
const ROUTINE = ["game_started", "turn_started", "phase_started", "silence", "no_response"];

/**
 * The events that a player would miss, leaving out whatever the stack already shows.
 * @param {Game} game
 */
export function headlines(game) {
  const waiting = (/** @type {GameEvent} */ event) =>
    ["card_played", "drink_revealed"].includes(event.type) &&
    game.state.stack.some((item) => item.id === event.id);
  const routine = (/** @type {GameEvent} */ event) =>
    ROUTINE.includes(event.type) || (event.assumed && event.type === "cards_drawn");
  return (game.entries.at(-1)?.events ?? []).filter((event) => !routine(event) && !waiting(event));
}

/** @param {Game} game */
export function ruling(game) {
  const [entry, events] = [game.entries.at(-1), headlines(game)];
  if (!entry || !(events.length || entry.warnings.length)) return null;
  const weight = (/** @type {GameEvent} */ event) => WEIGHTY.indexOf(event.type);
  const kept = [...events].sort((a, b) => weight(a) - weight(b)).slice(-MOST_LINES);
  const more = events.length - kept.length;
  const lines = [
    events
      .filter((event) => kept.includes(event))
      .map((event) => h("span", null, event.text, event.default && " (Our default.)", " ")),
    entry.warnings.map((warning) =>
      h("span.warning", null, icon("warning"), h("span.unseen", null, "Warning: "), warning.text, " "),
    ),
  ];
  const why = () => openSheet("The ruling", () => () => saidList(entry.events, entry.warnings));
  return button(
    [h("span.lines", null, lines), h("span.why", null, more > 0 ? `${more} more` : "Why?")],
    why,
    "ruling",
  );
}
