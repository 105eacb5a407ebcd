// The games that this phone has a token for, the latest first.

import { recall, remember } from "./local.js";

const MOST_KEPT = 50;

/** @returns {KnownGame[]} */
export const knownGames = () => recall("games", []);

/** @param {string | undefined} id */
export const knownGame = (id) => knownGames().find((each) => each.id === id);

/** @param {WayIn} way @param {State} state */
export function keepGame({ id, token, role, player }, { players, turn, over }) {
  const game = {
    ...(knownGame(id) ?? { joined: Date.now() }),
    id,
    token,
    role,
    player,
    name: players.find((each) => each.id === player)?.name,
    names: players.map((each) => each.name),
    turn: turn.number,
    over,
    seen: Date.now(),
    removed: false,
    shutOut: false,
  };
  remember("games", [game, ...knownGames().filter((each) => each.id !== id)].slice(0, MOST_KEPT));
}

/** @param {string} id @param {Partial<KnownGame>} news */
export function updateGame(id, news) {
  remember(
    "games",
    knownGames().map((each) => (each.id === id ? { ...each, ...news } : each)),
  );
}
