import { post, Problem } from "../net/http.js";
import { knownGame } from "../storage/known_games.js";
import { enterParty } from "../storage/known_parties.js";
import { form, hint, page, row, submitButton, textField } from "../ui/controls.js";
import { act, h } from "../ui/dom.js";
import { enterGame, seatButton, sit } from "./seats.js";

/**
 * @param {string} code from a link, or empty
 * @param {boolean} [isPartys] as the link says
 * @returns {View}
 */
export function joinScreen(code, isPartys = false) {
  /** @type {Api["Joined"] | undefined} A watcher's way in, which also tells who is seated. */
  let found;

  async function joinParty() {
    enterParty(await post("/parties/join", { code }));
    location.replace("#/");
  }

  async function look() {
    try {
      found = await post("/join", { code });
    } catch (error) {
      const problem = error instanceof Problem && error.body.code;
      if (problem === "party_code") return joinParty();
      throw problem === "unknown_code"
        ? new Problem(404, { detail: "No game has that code, and no party." })
        : error;
    }
  }
  if (code) act(isPartys ? joinParty : look);

  const askCode = () =>
    form(
      look,
      textField("The code of a game or a party", code, (typed) => (code = typed), {
        autocapitalize: "characters",
        class: "code",
      }),
      submitButton("Find it", !!code.trim()),
      hint("A phone that is already in shows it under Invite."),
    );

  return () => page("Join", "#/", found ? askSeat(found, code) : askCode());
}

/** @param {Api["Joined"]} watcher @param {string} code */
function askSeat(watcher, code) {
  const before = knownGame(watcher.id);
  const take = (/** @type {Omit<Api["Join"], "code">} */ seat) => () => sit(code, seat);
  const markOf = (/** @type {Player} */ { id }) =>
    watcher.taken.includes(id) && (id === before?.player && !before.shutOut ? "this phone" : "taken");
  return [
    h("h2", null, "Who are you?"),
    h(
      "div.grid",
      null,
      watcher.state.players.map((player) => seatButton(player, markOf(player), take({ player: player.id }))),
    ),
    row("The whole table", "This phone is passed round, and plays for everyone.", take({ table: true })),
    row("Just watching", "A large view, for a tablet in the middle.", () => enterGame({ ...watcher, code })),
  ];
}
