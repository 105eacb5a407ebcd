import { showHistory } from "../replay/history.js";
import { rematch } from "../start/starting.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { playersView } from "../views/players.js";
import { showPlayer } from "./by_hand.js";
import { welcome } from "./guide.js";
import { handView } from "./hand.js";
import { showInvitation } from "./invitation.js";
import { middle } from "./middle.js";
import { ruling } from "./ruling.js";
import { sign } from "./sign.js";
import { nextSteps } from "./steps.js";

/** @param {Game} game @returns {View} */
export function tableScreen(game) {
  const hand = handView(game);
  return () =>
    h(
      "main.table",
      { class: game.watching && "watching" },
      sign(game.state),
      h(
        "div.board",
        null,
        playersView(game.state, {
          changes: game.entries.at(-1)?.events.flatMap((event) => event.changes ?? []),
          onNumber: (player, field) => showHistory(game, player, field),
          onName: (player) => showPlayer(game, player.id),
        }),
        middle(game),
        ruling(game) ?? (game.state.seq === 1 && !game.watching && welcome()),
      ),
      h(
        "div.play.stack",
        null,
        game.state.over ? afterwards(game) : !game.watching && [nextSteps(game), hand()],
        game.state.seq === 1 &&
          !game.watching &&
          button("Invite other phones", () => showInvitation(game), "quiet"),
      ),
    );
}

/** @param {Game} game */
function afterwards(game) {
  return [
    h("a.button.primary.big", { href: `${game.link}/recap` }, "See the recap"),
    !game.watching && button("Same table again", () => rematch(game.known), "big"),
  ];
}
