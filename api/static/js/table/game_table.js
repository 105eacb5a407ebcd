// The table screen of a game, with what stands beside the moves at its start and its end.

import { knownGames } from "../storage/known_games.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { later, loaded } from "../ui/later.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { nameOf } from "../ui/words.js";
import { tableView } from "./table_screen.js";
import { section, tile } from "./tiles.js";

const COUNTED_LATER = "The cards and Drinks that wait will be counted. Do not enter them here as well.";
const scoreScreen = later(async () => (await import("../score/score_screen.js")).scoreScreen);

const guide = async () => (await loaded(import("./guide.js"))).showGuide();

/** @param {Game} game @returns {View} */
export function tableScreen(game) {
  /** @type {View | undefined} */
  let score;
  /** @type {View | undefined} The same screen, opened for a moment in a game of cards. */
  let byHand;
  function changeByHand() {
    byHand = scoreScreen(game, { back: () => (byHand = undefined) });
    if (game.queue.some(({ move }) => move && move.type !== "change")) notify(COUNTED_LATER);
  }
  const cards = tableView(game, { above: above(game), below: () => below(game, changeByHand) });
  return () => (game.keepsScore ? (score ??= scoreScreen(game)) : (byHand ?? cards))();
}

/** @param {Game} game */
const hasBegun = ({ entries }) => entries.some(({ seq, move }) => seq > 1 && move?.type !== "describe");

/** @param {Game} game @returns {View} */
function above(game) {
  const again = async () => (await loaded(import("../start/start_game.js"))).rematch(game.known);
  const newcomer = knownGames().length === 1;
  const worthScanning = !hasBegun(game) && !game.watching && Object.keys(game.outlook.riders).length > 0;
  const offer = new Remote(async () => (worthScanning ? (await import("./decks.js")).scanOffer(game) : null));
  return () =>
    game.state.over
      ? [
          h("a.button.primary.big", { href: `${game.link}/recap` }, "See the recap"),
          !game.watching && button("Same table again", again, "big"),
        ]
      : !hasBegun(game) && [offer.value?.(), newcomer && button("How it works", guide, "quiet")];
}

/** @param {Game} game @param {() => unknown} changeByHand */
function below(game, changeByHand) {
  const invite = async () => (await loaded(import("../views/invitation.js"))).showInvitation(game);
  const { id, player } = game.known;
  const changeSeat = async () => (await loaded(import("../start/seats.js"))).chooseSeat(id);
  const argue = () => (location.hash = `${game.link}/scene`);
  return (
    !game.state.over &&
    section(player ? `This phone plays only for ${nameOf(game.state, player)}` : "The table", [
      player && tile("Play for everyone", "If some have no phone", changeSeat, "quiet"),
      !game.watching && tile("Change numbers", "With + and −", changeByHand, "quiet"),
      tile("Settle an argument", "Try it, and change nothing", argue, "quiet"),
      !hasBegun(game) && !game.watching && tile("Invite other phones", null, invite, "quiet"),
    ])
  );
}
