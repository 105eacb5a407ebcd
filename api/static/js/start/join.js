import { post } from "../net/http.js";
import { enterGame } from "../storage/known_games.js";
import { button, form, page, row, submitButton, textField } from "../ui/controls.js";
import { act, h } from "../ui/dom.js";
import { named } from "../ui/words.js";

/** @param {string} code from a link, or empty @returns {View} */
export function joinScreen(code) {
  /** @type {Api["Joined"] | undefined} A watcher's way in, which also tells who is seated. */
  let found;
  const look = async () => (found = await post("/join", { code }));
  const sit = async (/** @type {Omit<Api["Join"], "code">} */ seat) =>
    enterGame(await post("/join", { code, ...seat }));
  if (code) act(look);

  const askCode = () =>
    form(
      look,
      textField("The table's code", code, (typed) => (code = typed), {
        autocapitalize: "characters",
        class: "code",
      }),
      submitButton("Find the game", !!code.trim()),
    );

  const askSeat = (/** @type {Api["Joined"]} */ watcher) => [
    h("h2", null, "Who are you?"),
    h(
      "div.grid",
      null,
      watcher.state.players.map(({ id, name, character }) =>
        button(
          [h("b", null, name), name !== named(character) && h("small", null, ` ${named(character)}`)],
          () => sit({ player: id }),
          "big tile",
        ),
      ),
    ),
    row("The whole table", "This phone is passed round, and plays for everyone.", () => sit({ table: true })),
    row("Just watching", "A large view, for a tablet in the middle.", () => enterGame(watcher)),
  ];

  return () => page("Join a game", "#/", found ? askSeat(found) : askCode());
}
