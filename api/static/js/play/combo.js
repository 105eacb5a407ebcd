// The combo builder: one of the rows that the referee found, or any row lined up by hand.

import { isCard } from "../cards/identity.js";
import { button, footer, hint, row, toggled } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheets.js";
import { named } from "../ui/words.js";
import { choose, send } from "./moves.js";

const FIRST_OFFERED = 3;

/**
 * @param {Playable} game
 * @param {string} player
 * @param {(offer: Offer) => Promise<unknown>} [take] asks for the targets of a row that the referee found
 */
export async function buildCombo(game, player, take = (offer) => choose(game, offer)) {
  const totems = game.state.players.find((each) => each.id === player)?.totems ?? [];
  const offers = () => game.options.filter(({ move }) => move.type === "combo" && move.player === player);
  /** @type {number[]} Places in `totems`, left to right. */
  let line = [];
  const titles = () => line.map((at) => totems[at]);

  function totem(/** @type {string} */ title, /** @type {number} */ at) {
    const card = game.cards.find((each) => each.type === "totem" && each.title === title);
    const facts =
      [card?.totem && named(card.totem), card?.needs && `needs ${named(card.needs)}`]
        .filter(Boolean)
        .join(", ") || "Not known yet";
    const place = line.includes(at) && h("span.place", null, line.indexOf(at) + 1);
    return button(
      [h("b", null, title.replace(/ Totem$/, "")), " ", h("small", null, facts), place],
      () => (line = toggled(line, at)),
      "chip tile totem",
      { "aria-pressed": line.includes(at) },
    );
  }

  /** @type {Offer | null | undefined} */
  const offer = await openSheet("Totem Combo", (done) => () => {
    const fitting = offers().filter((each) => startsWith(totemTitles(game, each), titles()));
    const whole = fitting.find((each) => totemTitles(game, each).length === line.length);
    const found = (/** @type {Offer} */ each) =>
      row(each.label.replaceAll(" Totem", ""), each.preview, () => done(each), "card");
    return [
      // A sheet that shrank with its list would move the totems under the thumb.
      h(
        "div.stack.tall",
        null,
        hint("Tap the totems from left to right."),
        h("div.grid", { role: "group", "aria-label": "Totems face up" }, totems.map(totem)),
        fitting.length > 0 &&
          h("h3", null, line.length ? "Combos that start this way" : "The longest combos"),
        fitting.slice(0, FIRST_OFFERED).map(found),
      ),
      footer(
        button("Play this row", () => done(whole ?? null), "primary", {
          disabled: line.length < 2,
        }),
      ),
    ];
  });
  if (offer) await take(offer);
  else if (offer === null) await send(game, { type: "combo", player, totems: titles() }, "Totem Combo");
}

/** @param {Playable} game @param {Offer} offer */
function totemTitles({ cards }, { move }) {
  const known = cards.filter((card) => card.type === "totem");
  const totems = move.type === "combo" ? move.totems : [];
  return totems.map((id) => (typeof id === "string" ? known.find((card) => isCard(card, id)) : id)?.title);
}

/** @param {unknown[]} items @param {unknown[]} start */
const startsWith = (items, start) => start.every((item, at) => item === items[at]);
