// Giving and taking away Debuffs, Maledictions, the shield, runes and totems.

import { describeCard } from "../cards/editor.js";
import { NAMELESS_TOTEM, RUNES } from "../cards/vocabulary.js";
import { teach } from "../play/moves.js";
import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";
import { named } from "../ui/words.js";
import { knownTotems } from "../views/values_editor.js";
import { sendChange } from "./shifts.js";

/**
 * @param {Game} game
 * @param {string} noun
 * @param {Shift} giving
 * @param {(player: Player) => Shift | false | undefined} taking for a player who has one
 * @returns {Aim}
 */
function handOut(game, noun, giving, taking) {
  const deed = (/** @type {Player} */ { id }, /** @type {Shift} */ shift, /** @type {string} */ label) => ({
    label,
    run: () => sendChange(game, [{ player: id, ...shift }], label),
  });
  return {
    question: `Who gets a ${noun}?`,
    on: (player) => deed(player, giving, `${player.name} gets a ${noun}`),
    off(player) {
      const shift = taking(player);
      return shift ? deed(player, shift, `Take off ${player.name}'s ${noun}`) : undefined;
    },
  };
}

/** @param {Game} game @param {Player["debuffs"][0]} debuff */
export function debuffAim(game, debuff) {
  const token = { debuffs: [debuff] };
  return handOut(
    game,
    named(debuff),
    { gains: token },
    ({ debuffs }) => debuffs.includes(debuff) && { loses: token },
  );
}

/** @param {Game} game */
export const maledictionAim = (game) =>
  handOut(
    game,
    "Malediction",
    { by: { maledictions: 1 } },
    ({ maledictions }) => maledictions > 0 && { by: { maledictions: -1 } },
  );

/** @param {Game} game */
export function shieldAim(game) {
  const token = { in_play: ["Shield"] };
  return handOut(game, "shield", { gains: token }, ({ in_play }) => in_play.length > 0 && { loses: token });
}

/** @param {Game} game @param {Player} holder */
export function changeRunes(game, holder) {
  const face = (/** @type {string} */ rune) => [icon(rune), named(rune)];
  return changePieces(game, holder, {
    kind: "runes",
    all: RUNES,
    face,
    name: (rune) => `${named(rune)} Rune`,
  });
}

/** @param {Game} game @param {Player} holder */
export function changeTotems(game, holder) {
  async function describe() {
    const card = await describeCard({
      game,
      heading: "Another totem",
      start: { type: "totem", owner: holder.character },
      action: "Turn it up",
      use: (described) => teach(game, described),
    });
    return card && (card.title ?? null);
  }
  return changePieces(game, holder, {
    kind: "totems",
    all: knownTotems(game.cards),
    face: (title) => title.replace(/ Totem$/, ""),
    name: (title) => title,
    more: [
      { value: async () => null, label: "Leave it unnamed" },
      { value: describe, label: "Another totem" },
    ],
  });
}

/**
 * One tap turns a piece up, or takes one away.
 * @param {Game} game
 * @param {Player} holder
 * @param {object} pieces
 * @param {"runes" | "totems"} pieces.kind
 * @param {string[]} pieces.all
 * @param {(piece: string) => Child} pieces.face
 * @param {(piece: string) => string} pieces.name
 * @param {Choice<() => Promise<string | null | undefined>>[]} [pieces.more] other ways to come by one
 */
async function changePieces(game, holder, { kind, all, face, name, more = [] }) {
  /** @type {[way: "gains" | "loses", piece: string | null] | undefined} */
  const picked = await openSheet(`${holder.name}'s ${kind}`, (done) => {
    const gain = (/** @type {string | null | undefined} */ piece) =>
      piece !== undefined && done(["gains", piece]);
    const held = (/** @type {string} */ piece) =>
      button([face(piece), icon("close")], () => done(["loses", piece]), "chip quiet", {
        "aria-label": `Take away ${name(piece)}`,
      });
    return () => [
      holder[kind].length > 0 && [
        h("h3", null, "Take one away"),
        h("div.chips", null, holder[kind].map(held)),
        h("h3", null, "Or turn one up"),
      ],
      h(
        "div.grid",
        { class: all.length > RUNES.length && "three totems" },
        all.map((piece) => button(face(piece), () => gain(piece), "tile")),
      ),
      more.length > 0 &&
        footer(more.map(({ value, label }) => button(label, async () => gain(await value())))),
    ];
  });
  if (!picked) return;
  const [way, piece] = picked;
  const label = `${holder.name} ${way}: ${name(piece ?? NAMELESS_TOTEM)}`;
  await sendChange(game, [{ player: holder.id, [way]: { [kind]: [piece] } }], label);
}
