// Who is in a scene, and with what.

import { DEBUFFS } from "../cards/vocabulary.js";
import { characters } from "../net/http.js";
import { send } from "../play/moves.js";
import { characterPicker } from "../start/pickers.js";
import { button, footer, hint, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { named } from "../ui/words.js";

const SETTINGS = { track_drink_piles: false, assume_passes: true, keep_score: false };
const MOST_PLAYERS = 8;
/** Some cards work otherwise once only two are left, so two who are named get company, with no mechanic. */
const BYSTANDER = { name: "Bystander", character: "joran" };

/**
 * The game's numbers and tokens as they stand, before anything that is waiting.
 * @param {State} state
 * @returns {Api["Setup"]}
 */
export function setupOf({ players, turn, settings }) {
  const seats = players
    .filter(({ out }) => !out)
    .map(({ id, traits, traits_known, ...values }) => ({ ...values, ...(traits_known && { traits }) }));
  const player = players.find(({ id, out }) => id === turn.player && !out)?.name;
  return { players: seats, turn: { player, phase: "action" }, settings: { ...settings, ...SETTINGS } };
}

/**
 * The moves that led to what is waiting. A stack id begins with its entry's `seq`.
 * @param {Game} game
 */
export function waitingMoves({ state, entries }) {
  const first = state.round ? NaN : parseInt(state.stack[0]?.id.slice(1));
  return entries.flatMap((entry) =>
    entry.seq >= first && entry.kind === "move" && !entry.undone ? [entry.move] : [],
  );
}

/**
 * @param {Api["Setup"] | undefined} setup whose players stay as they are, unless they are tapped away
 * @param {(setup: Api["Setup"]) => unknown} done
 * @returns {View}
 */
export function castPicker(setup, done) {
  const everyone = new Remote(characters);
  let seats = setup?.players.filter(({ name }) => name !== BYSTANDER.name) ?? [];
  let lastTwo = setup?.players.length === 2;
  const placeOf = (/** @type {Character} */ { id }) =>
    seats.findIndex(({ character }) => character === id) + 1;
  const picker = characterPicker(placeOf, ({ id, short_name: name }) => {
    const others = seats.filter(({ character }) => character !== id);
    seats =
      others.length < seats.length ? others : [...seats, { character: id, name }].slice(0, MOST_PLAYERS);
  });
  function finish() {
    const players = seats.length > 2 || lastTwo ? seats : [...seats, BYSTANDER];
    return done({ settings: SETTINGS, ...setup, players, turn: { phase: "action" } });
  }
  return () => [
    hint("Tap everyone who matters, starting with whoever plays first. Nothing is stored."),
    everyone.show(picker),
    seats.length === 2 && toggle("They are the last two in the game", lastTwo, (on) => (lastTwo = on)),
    footer(
      button(seats.length < 2 ? "Pick at least two" : `Go on with ${seats.length}`, finish, "primary", {
        disabled: seats.length < 2,
      }),
    ),
  ];
}

/**
 * What most arguments turn on. The player's sheet has the rest.
 * @param {Playable} scene
 * @param {Player} holder
 */
export function tokenChips(scene, { id: player }) {
  const chip = (/** @type {string} */ label, /** @type {Shift} */ shift) =>
    button(`+ ${label}`, () =>
      send(scene, /** @type {Move} */ ({ type: "adjust", player, ...shift }), label),
    );
  const chips = [
    ...DEBUFFS.map((debuff) => chip(named(debuff), { gains: { debuffs: [debuff] } })),
    chip("Malediction", { by: { maledictions: 1 } }),
  ];
  return h("div.riders", null, h("div.chips", null, chips));
}
