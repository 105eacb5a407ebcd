import { showHistory } from "../replay/number_history.js";
import { showPlayer } from "../score/player_sheet.js";
import { rematch } from "../start/start_game.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showInvitation } from "../views/invitation.js";
import { playersView } from "../views/players.js";
import { scanOffer } from "./decks.js";
import { welcome } from "./guide.js";
import { handView } from "./hand.js";
import { nextSteps } from "./next_steps.js";
import { potAndStack } from "./pot_and_stack.js";
import { ruling } from "./ruling.js";
import { turnHeader } from "./turn_header.js";

/** @param {Game} game @returns {View} */
export function tableScreen(game) {
  const hand = handView(game);
  const offer = scanOffer(game);
  return () =>
    h(
      "main.table",
      { class: game.watching && "watching" },
      turnHeader(game.state),
      h(
        "div.board",
        null,
        playersView(game.state, {
          changes: game.entries.at(-1)?.events.flatMap((event) => event.changes ?? []),
          onNumber: (player, field) => showHistory(game, player, field),
          onName: (player) => showPlayer(game, player.id),
        }),
        potAndStack(game),
        ruling(game) ?? (game.state.seq === 1 && !game.watching && welcome()),
      ),
      h(
        "div.play.stack",
        null,
        game.state.over ? afterwards(game) : !game.watching && [offer(), nextSteps(game), hand()],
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
