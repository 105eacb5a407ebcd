// In a party, a rematch that one phone starts is offered on the others.

import { knownGame } from "../storage/known_games.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @param {Game} game @param {string} code */
async function joinRematch(game, code) {
  const [{ sitAsBefore }, { onlyOnce }] = await Promise.all([
    import("../start/seats.js"),
    import("../start/start_game.js"),
  ]);
  return onlyOnce(() => sitAsBefore(code, knownGame(game.known.id) ?? game.known));
}

/** @param {Game} game */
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
