// Just keeping score: a life counter that knows the tokens, the pot and who is out.

import { send } from "../play/moves.js";
import { replyTo } from "../play/replies.js";
import { backCancels } from "../ui/back.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/later.js";
import { announce } from "../ui/notice.js";
import { openSheet } from "../ui/sheets.js";
import { named, nameOf } from "../ui/words.js";
import { saidList } from "../views/citations.js";
import { moment } from "../views/moments.js";
import { doneTwice, isMeantAsWell, notRuledOn } from "./counting_twice.js";
import { heldTaps } from "./held_taps.js";
import { Pot } from "./pot.js";
import { columnHeads, scoreRows } from "./score_rows.js";
import { scoreTray } from "./score_tray.js";
import { scoresOf } from "./scores.js";
import { switchMode } from "./settings.js";

const WELCOME = "Tap − or + on any number.";

/**
 * @param {Game} game
 * @param {{back?: () => void}} [inCardGame] `back` leads to the cards
 * @returns {View}
 */
export function scoreScreen(game, { back } = {}) {
  const pot = new Pot(game);
  const step = stepperOf(game);
  /** @type {{aimAt: (scores: Scores) => Aim, over: () => void} | undefined} */
  let aiming;
  const lower = () => void (aiming?.over(), (aiming = undefined));
  const takeAim = (/** @type {(scores: Scores) => Aim} */ aimAt) =>
    (aiming = { aimAt, over: backCancels(lower) });
  const carryOut = (/** @type {Deed} */ deed) => (lower(), deed.run());

  return () => {
    const scores = scoresOf(game);
    const { over } = game.state;
    const playing = !game.watching && !over;
    const aim = playing ? aiming?.aimAt(scores) : undefined;
    const asked = choice(game) ?? goingOut(game);
    if (game.keepsScore) pot.follow(scores);
    return h(
      "main.score",
      { class: game.watching && "watching" },
      h("h1.unseen", null, "The score"),
      h(
        "div.score-board",
        null,
        columnHeads(),
        scoreRows(game, scores, { step, aim, carryOut, hasFolded: pot.hasFolded }),
      ),
      h(
        "div.score-below",
        null,
        over && afterwards(game),
        playing &&
          h("div", { inert: !!aim }, scoreTray(game, scores, game.keepsScore ? pot : undefined, takeAim)),
        h(
          "div.score-line",
          { inert: !!aim },
          asked ?? lastEntry(game),
          playing && !asked && button("Cards", back ?? (() => switchMode(game)), "quiet"),
          game.watching && scores.pot > 0 && h("b.gold", null, `Pot ${scores.pot}`),
        ),
        aim && question(aim, carryOut, lower),
      ),
    );
  };
}

/**
 * A waiting hit is asked about once, and not at each further tap on that number.
 * @param {Game} game
 */
function stepperOf(game) {
  const meant = new Set();
  return async (/** @type {Player} */ player, /** @type {MainValue} */ field, /** @type {number} */ by) => {
    const shifts = [{ player: player.id, by: { [field]: by } }];
    const [twice] = doneTwice(game, shifts);
    const which = twice ? `${game.state.stack[0]?.id} ${player.id} ${field}` : notRuledOn(game).join();
    if (which && !meant.has(which)) {
      if (!(await isMeantAsWell(game, shifts))) return;
      meant.add(which);
    }
    heldTaps(game).add(player.id, field, by);
    announce(`${player[field] + by} ${named(field)}`);
  };
}

/** A combo, or a card from before the switch to keeping score, may still have to ask. @param {Game} game */
function choice(game) {
  const { waiting, settings } = game.state;
  if (waiting?.for !== "choice" || !settings.keep_score) return null;
  const answer = async () => {
    const move = await replyTo(game, waiting, game.state);
    return move && send(game, move, "The answer");
  };
  return askingLine(game, waiting.prompt, "Answer", answer);
}

/** The numbers stay live meanwhile, as a change may still save them. @param {Game} game */
function goingOut(game) {
  const names = Object.keys(game.outlook.going_out).map((id) => nameOf(game.state, id));
  if (!names.length || game.state.waiting?.what !== "last_chance") return null;
  const label = names.length > 1 ? "They are out" : `${names[0]} is out`;
  return askingLine(game, game.outlook.line, label, () => send(game, { type: "settle" }, label));
}

/** @param {Game} game @param {string | null} text @param {string} label @param {() => unknown} answer */
function askingLine(game, text, label, answer) {
  const disabled = game.queue.length + heldTaps(game).shifts.length > 0;
  return h(
    "div.score-asking",
    { role: "alert" },
    h("b", null, text),
    !game.watching && button(h("span", null, label), answer, "primary", { disabled }),
  );
}

/** @param {Game} game */
function afterwards(game) {
  return [
    moment(game),
    h(
      "div.grid",
      null,
      h("a.button.primary", { href: `${game.link}/recap` }, "See the recap"),
      !game.watching &&
        button("Same table again", async () =>
          (await loaded(import("../start/start_game.js"))).rematch(game.known),
        ),
    ),
  ];
}

/** @param {Game} game */
function lastEntry({ entries, state, watching }) {
  const entry = entries.at(-1);
  if (!entry || state.seq === 1) return h("p.hint", null, !watching && WELCOME);
  const why = () => openSheet("The ruling", () => () => saidList(entry.events, entry.warnings));
  const tokens = entry.events.some(({ changes }) =>
    changes?.some(({ field }) => field === "debuffs" || field === "in_play"),
  );
  const gone = !state.over && entry.events.some(({ type }) => type === "player_out");
  return button(h("span", null, entry.headline), why, `headline ${gone ? "gone" : tokens ? "curse" : ""}`);
}

/** It lies over the tray, so that no row moves. @param {Aim} aim @param {(deed: Deed) => unknown} carryOut @param {() => void} cancel */
function question(aim, carryOut, cancel) {
  return h(
    "div.score-question",
    null,
    h("h2", { role: "status" }, aim.question, h("small", null, " Tap a name.")),
    h(
      "div.line",
      null,
      aim.others?.map((deed) => button(deed.label, () => carryOut(deed))),
      button("Cancel", cancel),
    ),
  );
}
