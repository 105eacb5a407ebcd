// One player's cards: those that are legal now, the plays by effect, and then the rest.

import { otherCards } from "../cards/list.js";
import { playsByEffect } from "../play/unchecked.js";
import { button, hint, iconButton, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loaded } from "../ui/later.js";
import { matches } from "../ui/words.js";
import { comboTiles, likeliestFirst } from "./next.js";
import { isByEffect, nameCard } from "./riders.js";
import { pickers } from "./steps.js";
import { byCard, cardOfOffer, cardTile, section, tile } from "./tiles.js";

/** @import { Entering } from "./entering.js" */

/** @param {Entering} entering @returns {(holder: Player, offers: Offer[], first: Child) => Child} */
export function handView(entering) {
  const { game } = entering;
  const playing = () => loaded(import("../play/play_card.js"));
  /** @param {Promise<unknown>} play */
  const thenClose = async (play) => (await play) && entering.showHand(undefined);

  return (holder, offers, first) => {
    const { typed } = entering;
    const own = offers.filter(({ move }) => move.player === holder.id);
    const plays = likeliestFirst(
      game,
      own.filter(({ move }) => move.type === "play"),
      [holder.id],
    );
    const legal = plays.filter((offer) => matches(typed, offer.label, offer.brief, offer.preview));
    const tiles = (/** @type {Offer[]} */ some) => byCard(some).map((same) => cardTile(entering, same));
    const another = async () => thenClose((await playing()).playUnknownCard(game, holder, { title: typed }));
    const others = otherCards({ cards: game.cards, offers: plays, holder, typed });
    const otherTiles = (/** @type {typeof others.unknown} */ some) =>
      some.map(({ card, label, more }) => {
        const play = async () => thenClose((await playing()).playCard(game, holder, card, more));
        return tile(
          card.title,
          label.slice(card.title.length + 1) || card.brief,
          play,
          `card faint ${card.type}`,
          { key: card.id + label },
        );
      });
    return [
      h(
        "div.line.finding",
        null,
        iconButton("back", "Back to what is next", () => entering.showHand(undefined)),
        searchField(`Find ${holder.name}'s card`, typed, (text) => (entering.typed = text)),
        button("Another card", another),
        iconButton("pencil", `Put ${holder.name} right`, () => thenClose(showPlayer(game, holder))),
      ),
      !typed && first,
      !typed &&
        pickers(
          entering,
          own.filter(({ what }) => what === "totem" || what === "rune"),
        ),
      section(`${holder.name}'s cards`, [
        ...(typed ? [] : comboTiles(entering, [holder])),
        ...tiles(legal.filter((offer) => !isByEffect(offer))),
      ]),
      section("Not listed? Play it by what it does", tiles(legal.filter(isByEffect))),
      !legal.length &&
        hint(typed ? "No legal card matches that." : `${holder.name} has no legal card just now.`),
      section("Known only in part", otherTiles(others.unknown)),
      section("Not legal now", otherTiles(others.rest)),
      section("A late answer, by what it does", typed ? [] : tiles(lateAnswers(game, holder, plays))),
      section("From other decks", otherTiles(others.borrowed)),
      section("Played by effect. Name one to keep it", typed ? [] : unnamedTiles(game, holder)),
    ];
  };
}

/** @param {Playable} game @param {Player} player */
export const showPlayer = async (game, { id }) =>
  (await loaded(import("../score/player_sheet.js"))).showPlayer(game, id);

/**
 * The referee will offer to slip one in where it fitted.
 * @param {Playable} game
 * @param {Player} holder
 * @param {Offer[]} legal
 */
function lateAnswers(game, holder, legal) {
  return (game.home === game ? playsByEffect(game.home, holder) : []).filter(
    (offer) =>
      cardOfOffer(game, offer).type === "sometimes" && !legal.some(({ title }) => title === offer.title),
  );
}

/** @param {Playable} game @param {Player} holder */
function unnamedTiles(game, holder) {
  return game.entries.flatMap(({ seq, turn, move, undone, events }) => {
    const card = events.find(({ type }) => type === "card_played")?.card;
    if (undone || move?.type !== "play" || move.player !== holder.id || !card?.by_effect) return [];
    return [tile(card.title, `In turn ${turn}`, () => nameCard(game, move), "card faint", { key: seq })];
  });
}
