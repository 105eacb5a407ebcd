// The start page's lists of games.

import { knownGames, updateGame } from "../storage/known_games.js";
import { button, folded, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { dayAndTime, listed } from "../ui/words.js";
import { rematch } from "./start_game.js";

/**
 * @typedef {object} GameLine
 * @property {string} id
 * @property {string[]} names
 * @property {unknown[]} facts
 * @property {() => unknown} open
 * @property {(() => unknown) | false} again
 * @property {() => unknown} remove
 * @property {(() => unknown) | false | undefined} putBack given once it is removed
 */

/**
 * A removed game keeps its place, so that a second tap cannot land on the next one.
 * @param {GameLine} game
 */
export function gameLine({ id, names, facts, open, again, remove, putBack }) {
  const about = [h("b", null, listed(names)), " ", h("small", null, facts.filter(Boolean).join(" · "))];
  if (putBack)
    return h(
      "li.line.removed",
      { key: id },
      h("span.stack", null, about),
      button("Put back", putBack, "quiet"),
    );
  return h(
    "li.recent",
    { key: id },
    button(about, open, "row"),
    again && button([icon("redo"), "Same table again"], again, "again"),
    iconButton("close", `Remove the game of ${listed(names)}`, remove),
  );
}

/**
 * @param {{ids: string[], putBack: (id: string) => Promise<void>}} [partys] which are listed apart
 * @returns {View}
 */
export function recentGames(partys) {
  const removedBefore = new Set(knownGames().flatMap(({ id, removed }) => (removed ? id : [])));
  const line = (/** @type {KnownGame} */ game) =>
    gameLine({
      ...game,
      facts: [
        game.rematch && `Rematch ${game.rematch}`,
        game.over ? "Finished" : `Turn ${game.turn}`,
        dayAndTime(game.joined ?? game.seen),
      ],
      open: () => (location.hash = `#/game/${game.id}`),
      again: game.role !== "watcher" && !game.shutOut && (() => rematch(game)),
      remove: () => updateGame(game.id, { removed: true }),
      putBack: game.removed && (() => putBack(game.id)),
    });
  async function putBack(/** @type {string} */ id) {
    await partys?.putBack(id);
    updateGame(id, { removed: false });
    removedBefore.delete(id);
  }
  return () => {
    const title = partys ? "Other games on this phone" : "Recent games";
    const games = knownGames().filter(({ id }) => !partys?.ids.includes(id));
    const removed = games.filter(({ id }) => removedBefore.has(id));
    const shown = games.filter((game) => !removed.includes(game));
    return [
      shown.length > 0 && [h("h2", null, title), h("ul.stack", { key: "recent" }, shown.map(line))],
      removed.length > 0 && folded("Removed games", h("ul.stack", null, removed.map(line))),
    ];
  };
}
