import { Remote } from "../ui/remote.js";

/**
 * Something read from the game's past, and read again whenever the log grows.
 * @template T
 * @param {Game} game
 * @param {() => Promise<T>} fetch
 * @returns {() => Remote<T>}
 */
export function live(game, fetch) {
  let { seq } = game.state;
  const remote = new Remote(fetch);
  return () => {
    if (seq !== game.state.seq) remote.load();
    seq = game.state.seq;
    return remote;
  };
}
