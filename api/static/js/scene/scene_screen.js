// Settle an argument: the table screen, on a scene in place of a game.

import { undoBar } from "../play/undo.js";
import { tableView } from "../table/table_screen.js";
import { section, tile } from "../table/tiles.js";
import { button, fault, hint, page } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { MAIN_VALUES } from "../ui/words.js";
import { scriptOf } from "../views/scene_link.js";
import { applyToGame } from "./applying.js";
import { castPicker, setupOf, tokenChips, waitingMoves } from "./cast.js";
import { Scene } from "./scene.js";
import { share } from "./sharing.js";
import { verdictOf, verdictView } from "./verdict.js";

/** @import { Script } from "../views/scene_link.js" */

const TITLE = "Settle an argument";

/**
 * @param {Game | undefined} game
 * @param {string} [packed] the scene in the address
 * @returns {View}
 */
export function sceneScreen(game, packed) {
  const back = game?.link ?? "#/";
  const script = packed ? scriptOf(packed) : undefined;
  if (packed && !script) return () => page(TITLE, back, fault("This link is cut short. Ask for it again."));
  /** @type {View | undefined} */
  let view = script && builder(game, script);
  const cast = castPicker(undefined, (setup) => (view = builder(game, { setup, moves: [] })));
  return () => {
    if (game?.loaded)
      view ??= builder(game, { setup: setupOf(game.state), moves: waitingMoves(game) }, game.state);
    return view?.() ?? page(TITLE, back, game ? hint("Looking for the table…") : cast());
  };
}

/**
 * @param {Game | undefined} game
 * @param {Script} script
 * @param {State} [like] where its moves should lead
 * @returns {View}
 */
function builder(game, script, like) {
  const scene = new Scene(game, script);
  const back = game?.link ?? "#/";
  scene.onChange = () => scene.hasBegun && announce(verdictOf(scene));
  const first = new Remote(async () => (await begin(scene, like), true));
  const table = tableView(scene, {
    above: () => verdictView(scene),
    below: () => section("The scene", [tile("Change the players", null, () => recast(scene), "quiet")]),
    inHand: (holder) => !scene.hasBegun && tokenChips(scene, holder),
    onName: (player) => !scene.hasBegun && giveTheTurn(scene, player),
  });
  return () =>
    first.value
      ? h("div.game.scene", { "data-sending": scene.queue.length > 0 }, table(), dock(scene, back))
      : page(
          TITLE,
          back,
          first.show(() => null),
        );
}

/**
 * Played again from the present numbers, a card that cost a rune or has resolved in part leads elsewhere.
 * @param {Scene} scene
 * @param {State} [like]
 */
async function begin(scene, like) {
  const gist = (/** @type {State} */ { players, stack }) =>
    JSON.stringify([
      players.filter(({ out }) => !out).map((each) => MAIN_VALUES.map((field) => each[field])),
      stack.map(({ text }) => text),
    ]);
  await scene.rewrite((same) => same);
  if (
    like &&
    scene.hasBegun &&
    (scene.rulings.some(({ legal }) => !legal) || gist(scene.state) !== gist(like))
  )
    await scene.rewrite(({ setup }) => ({ setup, moves: [] }));
}

/** Until a card is played, it is the turn of whoever is tapped. @param {Scene} scene @param {Player} player */
const giveTheTurn = (scene, { id }) =>
  scene.rewrite(({ setup, moves }) => ({
    moves,
    setup: { ...setup, turn: { player: id, phase: "action" } },
  }));

/** @param {Scene} scene */
async function recast(scene) {
  /** @type {Api["Setup"] | undefined} */
  const setup = await openSheet("Who is in it?", (done) => castPicker(scene.script.setup, done));
  if (!setup) return;
  const active = scene.opening.players.find(({ id }) => id === scene.opening.turn.player);
  const stays = setup.players.some(({ character }) => character === active?.character);
  await scene.rewrite((script) => ({
    ...script,
    setup: stays ? { ...setup, turn: script.setup.turn } : setup,
  }));
}

/** @param {Scene} scene @param {string} back */
function dock(scene, back) {
  const { home } = scene;
  const labelled = (/** @type {string} */ name, /** @type {string} */ label) => [icon(name), label];
  return h(
    "footer.dock",
    null,
    undoBar(scene),
    h(
      "nav",
      { "aria-label": "This scene" },
      button(labelled("send", "Share"), () => share(scene)),
      home && !home.watching && button(labelled("tick", "Apply"), () => applyToGame(scene, home)),
      h("a", { href: back }, labelled("close", "Leave")),
    ),
  );
}
