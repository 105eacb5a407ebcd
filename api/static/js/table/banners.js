// What another phone has begun, told above the dock.

import { knownGame } from "../storage/known_games.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/later.js";
import { nameOf } from "../ui/words.js";

/** @param {Game} game @param {string} code */
async function joinRematch(game, code) {
  const [{ sitAsBefore }, { onlyOnce }] = await loaded(
    Promise.all([import("../start/seats.js"), import("../start/start_game.js")]),
  );
  return onlyOnce(() => sitAsBefore(code, knownGame(game.known.id) ?? game.known));
}

/**
 * In a party, a rematch that one phone starts is offered on the others.
 * @param {Game} game
 */
export function rematchBanner(game) {
  const code = game.rematch;
  if (!code || game.declined === code) return null;
  return h(
    "div.disputed",
    { role: "status", key: "rematch" },
    h("span", null, h("b", null, "A rematch has begun.")),
    button("Join it", () => joinRematch(game, code), "primary"),
    iconButton("close", "Not now", () => (game.declined = code)),
  );
}

/**
 * Tells of a dispute that this phone has not looked at.
 * @param {Game} game
 */
export function disputeBanner(game) {
  const dispute = game.disputes.unseen;
  if (!dispute) return null;
  const who = dispute.by ? `${nameOf(game.state, dispute.by)} disputes: ` : "A dispute: ";
  const look = async () => (await loaded(import("../replay/dispute.js"))).showDispute(game, dispute.id);
  return h(
    "div.disputed",
    { role: "status" },
    h("span", null, h("b", null, who), dispute.claim),
    button("Look", look, "primary"),
    iconButton("close", "Not now", () => game.disputes.see(dispute)),
  );
}
