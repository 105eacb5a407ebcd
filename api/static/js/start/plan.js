// A new game, while it is being set up.

import { recall, remember } from "../storage/local.js";

/** @typedef {Pick<Api["Seat"], "team" | "boss" | "max_fortitude" | "gold" | "hand_size" | "actions">} Side */
/** @typedef {{character: Character, name: string, values: Values, side: Side}} Seat */
/**
 * @typedef {{seats: Seat[], first?: Seat, phase: Phase, variants: Api["Variants"], settings:
 *   Api["Settings"], withCards: boolean}} Plan
 */

export const ALLIES = ["halden", "melvyn", "marah", "natyli"];
/** Next week's table should not find this week's half-made plan. */
const KEPT_MS = 6 * 60 * 60 * 1000;

/** @returns {Plan} */
export const blankPlan = () => ({
  seats: [],
  first: undefined,
  phase: "draw",
  variants: {},
  settings: {},
  withCards: true,
});

/** @param {Plan} plan */
export function keepPlan({ seats, first, ...rest }) {
  const stored = seats.map((seat) => ({ ...seat, character: seat.character.id }));
  const plan = { ...rest, seats: stored, first: first?.character.id };
  remember("plan", seats.length ? { plan, at: Date.now() } : null);
}

/** @param {Character[]} everyone @returns {Plan | undefined} */
export function keptPlan(everyone) {
  const { plan, at } = recall("plan", { at: 0 });
  if (Date.now() - at > KEPT_MS) return undefined;
  /** @type {Seat[]} */
  const seats = plan.seats.flatMap((/** @type {Fields} */ seat) =>
    everyone.filter(({ id }) => id === seat.character).map((character) => ({ ...seat, character })),
  );
  return { ...plan, seats, first: seats.find((seat) => seat.character.id === plan.first) };
}

/** @param {Seat} seat */
export const seatName = (seat) => seat.name.trim() || seat.character.short_name;

/**
 * Seat a character, or if they are seated, stand them up.
 * @param {Plan} plan
 * @param {Character} character
 */
export function toggleSeat(plan, character) {
  const others = plan.seats.filter((seat) => seat.character !== character);
  plan.seats =
    others.length < plan.seats.length ? others : [...others, { character, name: "", values: {}, side: {} }];
}
