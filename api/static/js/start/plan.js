// A new game, while it is being set up.

/** @typedef {Pick<Api["Seat"], "team" | "boss" | "max_fortitude" | "gold" | "hand_size" | "actions">} Side */
/** @typedef {{character: Character, name: string, values: Values, side: Side}} Seat */
/**
 * @typedef {{seats: Seat[], first?: Seat, phase: Phase, variants: Api["Variants"], settings:
 *   Api["Settings"], withCards: boolean}} Plan
 */

export const ALLIES = ["halden", "melvyn", "marah", "natyli"];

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
