// Reporting a card that was face down: a Drink, a totem, a rune or a Sea Event.

import { describeCard } from "../cards/editor.js";
import { RUNES } from "../cards/vocabulary.js";
import { button, footer, searchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet, pickOne } from "../ui/sheets.js";
import { choicesOf, isOneOf, matches, named, signed } from "../ui/words.js";

/** @typedef {Api["DrinkMove"] | Api["RevealMove"]} Reveal */

/** @type {CardType[]} */
const DRINK_DECK = ["drink", "drink_event", "tavern_event"];
const WITH_CHASER = / with a Chaser$/i;
const NOUNS = { drink: "Drink", totem: "totem", sea_event: "Sea Event" };

/**
 * @param {Game} game
 * @param {Reveal} move
 * @param {Slot} slot
 * @returns {Promise<Move | undefined>}
 */
export function askTurnedUp(game, move, slot) {
  const first = slot.choices[0]?.value;
  const type =
    slot.least === 0
      ? "totem"
      : (game.cards.find((card) => card.id === first)?.type ?? (first ? "rune" : "sea_event"));
  return askCardOfType(
    game,
    move,
    type,
    slot.choices.map((choice) => String(choice.value)),
  );
}

/**
 * @param {Game} game
 * @param {Reveal} move
 * @param {string} type
 * @param {string[]} [offered] ids; with none, all of that type
 * @returns {Promise<Move | undefined>}
 */
export async function askCardOfType(game, move, type, offered) {
  const kind = type === "totem" || type === "sea_event" ? type : "drink";
  const card = await (type === "rune"
    ? pickOne("Which rune?", choicesOf(RUNES))
    : pickCard(game, move, kind, offered));
  return card === undefined ? undefined : { ...move, card };
}

/**
 * @param {Game} game
 * @param {Reveal} move
 * @param {keyof NOUNS} kind
 * @param {string[]} [offered]
 * @returns {Promise<Reveal["card"]>}
 */
function pickCard(game, move, kind, offered) {
  const ofKind = game.cards.filter((card) =>
    kind === "drink" ? isOneOf(card.type, DRINK_DECK) : card.type === kind,
  );
  const usual = ofKind.filter((card) => offered?.includes(card.id) ?? card.status !== "incomplete");
  const rare = kind === "totem" && offered ? [] : ofKind.filter((card) => !usual.includes(card));
  const player = game.state.players.find(({ id }) => id === move.player);
  const owner = kind === "totem" ? player?.character : undefined;
  const question = `Which ${NOUNS[kind]}${player ? ` did ${player.name} turn up` : ""}?`;
  let typed = "";
  return openSheet(question, (done) => () => {
    const grid = (/** @type {Card[]} */ cards) =>
      h(
        "div.grid.drinks",
        { class: kind === "drink" && "three" },
        cards.filter((card) => matches(typed, card.title)).map((card) => tile(card, () => done(card.id))),
      );
    async function another() {
      const card = await describeCard({
        game,
        heading: `Another ${NOUNS[kind]}`,
        start: { type: kind, title: typed, owner },
        types:
          kind === "drink"
            ? DRINK_DECK.filter((type) => type !== "tavern_event" || game.state.tavern)
            : undefined,
        known: { cards: ofKind, pick: async (known) => (done(known.id), true) },
        action: "Turn it up",
      });
      if (card) done(card);
    }
    return [
      ofKind.length > 12 && searchField(`Find a ${NOUNS[kind]}`, typed, (text) => (typed = text)),
      grid(usual),
      rare.length > 0 && [h("h3", null, "The referee will ask about these"), grid(rare)],
      footer(
        kind === "totem" && button("Leave it unnamed", () => done(null)),
        button(`Another ${NOUNS[kind]}`, another),
      ),
    ];
  });
}

/** @param {Card} card @param {() => void} pick */
function tile(card, pick) {
  const stat = (/** @type {"alcohol" | "fortitude"} */ field) =>
    !!card[field] &&
    h(
      "span",
      { class: field },
      icon(field),
      signed(card[field]),
      h("span.unseen", null, ` ${named(field)} `),
    );
  const facts = [
    stat("alcohol"),
    stat("fortitude"),
    card.totem && named(card.totem),
    card.type?.endsWith("_event") && "Event",
  ];
  const title = [
    card.title.replace(WITH_CHASER, ""),
    WITH_CHASER.test(card.title) && h("em", null, " with a Chaser"),
  ];
  return button([h("b", null, title), " ", h("small", null, facts)], pick, "tile", { key: card.id });
}
