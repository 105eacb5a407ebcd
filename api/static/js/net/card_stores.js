// Where cards are kept between games: with a party, or else on this phone.

import { knownGame } from "../storage/known_games.js";
import {
  latestOf,
  noteOffered,
  noteRemoved,
  placeOf,
  redescribed,
  replaceRedescribed,
  replaceSavedCards,
  savedCards,
} from "../storage/saved_cards.js";
import { call, pathOf, Problem } from "./http.js";
import { checkCards } from "./queries.js";

/** @import { Redescribed } from "../storage/saved_cards.js" */

/** After this long a game is taken not to undo a description. */
const SETTLED_MS = 3 * 24 * 60 * 60 * 1000;

/** @param {Party} party @returns {CardStore} */
export function partyCards(party) {
  /** @type {{seq: number, list: CardList} | undefined} */
  let last;
  return {
    async list() {
      const { seq } = await party.summary();
      if (seq !== last?.seq) {
        const { cards, ids, summaries } = await party.get("/cards");
        last = { seq, list: { kept: keptOf(cards, ids, summaries), broken: [] } };
      }
      return last.list;
    },
    preview: (cards) => party.post("/cards", { cards }, { preview: true }),
    change: (cards, remove) => party.post("/cards", { cards, remove }),
  };
}

/** @type {CardStore} */
export const phoneCards = {
  list: async () => loaded(latestOf([...savedCards(), ...(await standingInGames())])),

  async preview(cards) {
    const [given, { kept }] = await Promise.all([allLoaded(cards), phoneCards.list()]);
    const pairs = given.map((one) => ({ ...one, old: kept.find(({ id }) => id === one.id) }));
    const isSame = (/** @type {typeof pairs[0]} */ { card, old }) =>
      JSON.stringify(card) === JSON.stringify(old?.card);
    return {
      added: pairs.filter(({ old }) => !old).map(({ title }) => title),
      unchanged: pairs.filter(isSame).map(({ title }) => title),
      replaced: pairs
        .filter((pair) => !isSame(pair))
        .flatMap(({ id, title, summary, old }) =>
          old ? { id, title, before: old.summary, after: summary } : [],
        ),
    };
  },

  /** Every card is stored whole, so that one which was `like` another outlasts it. */
  async change(cards, remove = []) {
    const [given, { kept }] = await Promise.all([allLoaded(cards), phoneCards.list()]);
    const touched = [...given, ...kept.filter(({ id }) => remove.includes(id))];
    const saved = await loaded(savedCards());
    const rest = saved.kept.filter(({ id }) => !touched.some((one) => one.id === id));
    const places = touched.map(({ card }) => placeOf(card));
    const broken = saved.broken.filter(({ card }) => !places.includes(placeOf(card)));
    replaceSavedCards([...rest, ...given, ...broken].map(({ card }) => card));
    replaceRedescribed(redescribed().filter(({ card }) => !places.includes(placeOf(card))));
    noteRemoved(kept.filter(({ id }) => remove.includes(id)).map(({ card }) => card));
    noteOffered(null);
  },
};

/**
 * @param {Description[]} cards
 * @param {string[]} ids
 * @param {string[]} summaries
 * @returns {Kept[]}
 */
const keptOf = (cards, ids, summaries) =>
  cards.map((card, at) => ({ card, id: ids[at], title: String(card.title), summary: summaries[at] }));

/**
 * Each card whole, with those that the referee cannot load set apart.
 * @param {Description[]} cards
 * @returns {Promise<CardList>}
 */
async function loaded(cards) {
  if (!cards.length) return { kept: [], broken: [] };
  const { mistakes, whole = [], ids = [], summaries = [] } = await checkCards(cards);
  if (!mistakes.length) return { kept: keptOf(whole, ids, summaries), broken: [] };
  const broken = cards.flatMap((card, at) => {
    const mistake = mistakes.find(({ number }) => number === at + 1);
    return mistake ? { card, field: mistake.field, detail: mistake.detail } : [];
  });
  if (!broken.length) throw new Problem(400, { detail: mistakes[0].text });
  const rest = await loaded(cards.filter((card) => !broken.some((one) => one.card === card)));
  return { kept: rest.kept, broken: [...broken, ...rest.broken] };
}

/** @param {Description[]} cards */
export async function allLoaded(cards) {
  const { kept, broken } = await loaded(cards);
  const errors = broken.map(({ field, detail }) => ({ field: `card.${field}`, detail }));
  if (errors.length) throw new Problem(400, { errors, detail: errors[0].detail });
  return kept;
}

/** The games are asked, since an undo may have been made while this phone was not looking. */
async function standingInGames() {
  const all = redescribed();
  const keyOf = (/** @type {Redescribed} */ { game, seq }) => `${game} ${seq}`;
  const isSettled = (/** @type {Redescribed} */ { at }) => Date.now() - at > SETTLED_MS;
  /** @type {Map<string, boolean>} */
  const undone = new Map();
  for (const one of all) if (!undone.has(keyOf(one))) undone.set(keyOf(one), await isUndone(one));
  const standing = redescribed().filter((one) => !undone.get(keyOf(one)));
  if (all.some(isSettled)) {
    replaceSavedCards(latestOf([...savedCards(), ...standing.filter(isSettled).map(({ card }) => card)]));
    replaceRedescribed(redescribed().filter((one) => !isSettled(one)));
  }
  return standing.map(({ card }) => card);
}

/**
 * Where the game can no longer be asked, the saved card is left as it was.
 * @param {Redescribed} described
 */
async function isUndone({ game, seq }) {
  const headers = { Authorization: `Bearer ${knownGame(game)?.token}` };
  try {
    /** @type {Api["Log"]} */
    const log = await call(pathOf("/games/{id}/log", { id: game, after: seq - 1, limit: 1 }), { headers });
    return log.entries[0]?.undone ?? true;
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return true;
    throw error;
  }
}
