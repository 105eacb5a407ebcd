// Taking a seat in a game, and giving up the one that this phone had.

import { call, post } from "../net/http.js";
import { currentParty } from "../net/party.js";
import { keepGame, knownGame, updateGame } from "../storage/known_games.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { named } from "../ui/words.js";

/**
 * A failure only leaves a seat shown as taken.
 * @param {{id: string, token: string}} way
 */
const signOut = ({ id, token }) =>
  call(`/games/${id}/sign-out`, { body: {}, headers: { Authorization: `Bearer ${token}` } }).catch(() => {});

/**
 * Go to a game that was just started, imported or joined. The code is kept, as a watcher cannot ask for it.
 * @param {Pick<Api["NewGame"], "id" | "code" | "token" | "state"> & Partial<WayIn>} answer
 */
export function enterGame({ id, code, token, role = "table", player = null, state }) {
  const before = knownGame(id);
  keepGame({ id, token, role, player }, state);
  updateGame(id, { code });
  location.hash = `#/game/${id}`;
  if (before?.role === "seat" && before.token !== token) signOut(before);
}

/** @param {string} code @param {Omit<Api["Join"], "code">} seat */
export const sit = async (code, seat) => enterGame({ ...(await post("/join", { code, ...seat })), code });

/**
 * Go to a game as what this phone was in an earlier one. If that seat has gone, it is asked for another.
 * @param {string} code
 * @param {KnownGame} before
 */
export async function sitAsBefore(code, { role, name, player }) {
  const watcher = await post("/join", { code });
  const had = knownGame(watcher.id);
  const seat = watcher.state.players.find((each) => (name ? each.name === name : each.id === player));
  if (had && !had.shutOut) location.hash = `#/game/${had.id}`;
  else if (role === "watcher") enterGame({ ...watcher, code });
  else if (role === "table" || seat) await sit(code, seat ? { player: seat.id } : { table: true });
  else location.hash = `#join=${code}`;
}

/**
 * Go to the choice of seats, with the latest code that this phone can come by.
 * @param {string} id the game's
 */
export async function chooseSeat(id) {
  const listed = await currentParty()
    ?.get("/games")
    .catch(() => undefined);
  const known = knownGame(id);
  const code = listed?.games.find((game) => game.id === id)?.code ?? (!known?.shutOut && known?.code);
  location.hash = code ? `#join=${code}` : "#/join";
}

/**
 * A seat that is taken can be taken again, as by someone whose phone has died.
 * @param {{name: string, character: string}} player
 * @param {string | false | undefined} mark
 * @param {() => unknown} take
 */
export function seatButton({ name, character }, mark, take) {
  const about = [name !== named(character) && named(character), mark].filter(Boolean).join(" · ");
  return button(
    [h("b", null, name), about && h("small", null, ` ${about}`)],
    take,
    `big tile${mark ? " taken" : ""}`,
  );
}
