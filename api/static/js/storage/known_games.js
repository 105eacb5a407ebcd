// The games that this phone has a token for, the latest first.

import { recall, remember } from "./local.js";

const MOST_KEPT = 50;

/** @returns {KnownGame[]} */
export const knownGames = () => recall("games", []);

/** @param {Pick<KnownGame, "id" | "token" | "role" | "player">} game @param {State} state */
export function keepGame({ id, token, role, player }, { players, turn, over }) {
  const game = {
    id,
    token,
    role,
    player,
    names: players.map((each) => each.name),
    turn: turn.number,
    over,
    seen: Date.now(),
  };
  remember("games", [game, ...knownGames().filter((each) => each.id !== id)].slice(0, MOST_KEPT));
}

/** @param {string} id */
export function forgetGame(id) {
  remember(
    "games",
    knownGames().filter((each) => each.id !== id),
  );
}

/**
 * Go to a game that was just started, imported or joined.
 * @param {Api["NewGame"] & Partial<Api["Joined"]> | Api["Joined"]} answer
 */
export function enterGame({ id, token, role = "table", player = null, state }) {
  keepGame({ id, token, role, player }, state);
  location.hash = `#/game/${id}`;
}
