// Scanning the decks at this table.

import { partyCards, phoneCards } from "../net/card_stores.js";
import { characters } from "../net/http.js";
import { send } from "../play/moves.js";
import { pickDeck } from "../scan/deck_picker.js";
import { deckOf } from "../scan/decks.js";
import { placeOf } from "../storage/saved_cards.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { counted, listed } from "../ui/words.js";

/** Photos overlap and copies go uncounted, so a deck that was scanned whole seldom counts as whole. */
const WELL_KNOWN = 20;

/** @param {Game} game @returns {Destination} */
const destinationOf = (game) => ({
  game,
  accept: (cards) => send(game, { type: "describe", cards }, `Describing ${counted(cards.length, "card")}`),
});

/** @param {Player[]} players */
async function charactersOf(players) {
  const everyone = await characters();
  const seated = new Set(players.map((player) => player.character));
  return [...seated].flatMap((id) => everyone.find((character) => character.id === id) ?? []);
}

/** @param {Game} game */
export const scanForGame = async (game) =>
  pickDeck(destinationOf(game), await charactersOf(game.state.players));

/**
 * Those that the party, or with none this phone, has and the game lacks or has otherwise.
 * @param {Game} game
 */
export async function newerCards(game) {
  const store = game.party ? partyCards(game.party) : phoneCards;
  const [{ kept }, had] = await Promise.all([store.list(), game.get("/pack")]);
  const known = new Map(had.map((card) => [placeOf(card), JSON.stringify(card)]));
  return kept.map(({ card }) => card).filter((card) => known.get(placeOf(card)) !== JSON.stringify(card));
}

/** @param {Game} game */
export async function takePartysCards(game) {
  const cards = await newerCards(game);
  return cards.length ? destinationOf(game).accept(cards) : notify("This game has all of the party's cards.");
}

/**
 * It stands above the first steps of a game, and goes with the first move.
 * @param {Game} game
 * @returns {View}
 */
export function scanOffer(game) {
  const littleKnown = new Remote(async () => {
    const unsure = (await charactersOf(game.seats)).filter((each) => !each.whole_deck);
    const decks = await Promise.all(unsure.map((character) => deckOf(destinationOf(game), character)));
    return decks.filter((deck) => deck.known < WELL_KNOWN).map((deck) => deck.character.short_name);
  });
  const scan = async () => (await scanForGame(game), littleKnown.load());
  return () =>
    !!littleKnown.value?.length &&
    h(
      "div.line.offer",
      null,
      h("small", null, `The referee knows few cards of ${listed(littleKnown.value)}.`),
      button([icon("camera"), "Scan a deck"], scan, "quiet"),
    );
}
