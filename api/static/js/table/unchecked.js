// A phone that is out of touch cannot know what is legal, so it offers everything. The referee judges it later.

import { nameFor } from "../cards/identity.js";
import { heldBy } from "../cards/list.js";
import { playerChoices } from "../ui/words.js";

const BARE = {
  slots: [],
  card: null,
  preview: null,
  title: null,
  brief: null,
  how: null,
  what: null,
  victim: null,
  waits: 0,
};
const FACE_UP = { field: "card", prompt: "", choices: [], many: false, least: 1, most: 1, repeats: false };

/** @param {Playable} game @returns {Offer[]} */
export function uncheckedOffers(game) {
  return [
    { ...BARE, label: "Everyone passes", kind: "gamble", move: { type: "pass", all: true } },
    ...game.seats.flatMap((seat) => [
      ...turningUp(game, seat),
      ...heldBy(game.cards, seat).map((card) => playOf(game, seat, card)),
    ]),
    ...game.outlook.plays,
  ];
}

/** @param {Playable} game @param {Player} seat @returns {Offer[]} */
function turningUp({ outlook }, { id: player }) {
  const effects = (outlook.riders[player] ?? []).flatMap((rider) => rider.effects);
  const kinds = [
    "drink",
    ...effects.flatMap((effect) => (effect.do === "reveal" && String(effect.what)) || []),
  ];
  return kinds.map((what) => ({
    ...BARE,
    label: "Turning up a card",
    kind: "reveal",
    what,
    move: { type: what === "drink" ? what : "reveal", player },
    slots: [FACE_UP],
  }));
}

/** @param {Playable} game @param {Player} seat @param {Card} card @returns {Offer} */
function playOf({ state }, seat, card) {
  const aimed = !card.when?.startsWith("others_") && card.effects?.some(({ who }) => who === "target");
  const choices = playerChoices(state.players.filter(({ out }) => !out));
  const most = card.picks?.up_to ?? 1;
  return {
    ...BARE,
    label: card.title,
    title: card.title,
    brief: card.brief,
    kind: "card",
    card: card.id,
    move: { type: "play", player: seat.id, card: nameFor(card, seat) },
    slots: aimed ? [{ ...FACE_UP, field: "targets", prompt: "On whom?", choices, many: true, most }] : [],
  };
}
