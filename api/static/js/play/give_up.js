import { pickOne } from "../ui/sheets.js";

/**
 * Take taps out of the queue for good. Several may be whole turns, so that is asked about first.
 * @param {Game["taps"]} taps
 * @param {Tap[]} some
 */
export async function giveUp(taps, some) {
  const choices = [
    { value: false, label: "Keep them" },
    { value: true, label: "Drop them" },
  ];
  if (some.length > 1 && !(await pickOne(`Drop ${some.length} taps for good?`, choices))) return false;
  // The last goes first, so that none is sent as the way clears.
  for (const tap of [...some].reverse()) taps.withdraw(tap, "quietly");
  return true;
}
