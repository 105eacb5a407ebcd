// Cards as tiles. One tile stands for every player's copy and every use of a card, and says whose it is.

import { isCard } from "../cards/identity.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/words.js";
import { isByEffect } from "./riders.js";

/** @import { Entering } from "./entering.js" */

/**
 * What is known of the card that an option plays.
 * @param {Playable} game
 * @param {Offer} offer
 * @returns {Partial<Card>}
 */
export function cardOfOffer({ cards }, offer) {
  if (isByEffect(offer)) return /** @type {Partial<Card>} */ (/** @type {Play} */ (offer.move).card);
  return cards.find((card) => isCard(card, offer.card)) ?? {};
}

/**
 * The options of each tile, in the order of their first.
 * @param {Offer[]} offers
 */
export function byCard(offers) {
  /** @type {Map<string, Offer[]>} */
  const groups = new Map();
  for (const offer of offers) {
    const name = `${isByEffect(offer)} ${offer.title ?? offer.label}`;
    groups.set(name, [...(groups.get(name) ?? []), offer]);
  }
  return [...groups.values()];
}

/**
 * @param {string} heading
 * @param {Child[]} tiles
 * @param {string} [style]
 */
export function section(heading, tiles, style = "") {
  return (
    tiles.some(Boolean) &&
    h(
      "div.section",
      { role: "group", "aria-label": heading, key: heading },
      h("h2", null, heading),
      h("div.tiles", { class: style }, tiles),
    )
  );
}

/**
 * @param {Child} title
 * @param {Child} about
 * @param {() => unknown} onclick
 * @param {string} [style]
 * @param {Fields} [props]
 */
export const tile = (title, about, onclick, style = "", props = {}) =>
  button([h("b", null, title), " ", about && h("small", null, about)], onclick, `row ${style}`, props);

/**
 * A card that can be powered up has a second button for that.
 * @param {Entering} entering
 * @param {Offer[]} offers
 */
export function cardTile(entering, offers) {
  const powered = offers.filter(({ move }) => move.type === "play" && move.power_ups?.length);
  const plain = offers.filter((offer) => !powered.includes(offer));
  const main = plain.length ? plain : powered;
  const [first] = main;
  const { game } = entering;
  const unnamed = isByEffect(first);
  const title = first.title ?? first.label;
  const about = [h("span.holder", null, holders(game.state, offers)), !unnamed && ` ${first.brief ?? ""}`];
  const style = `card ${cardOfOffer(game, first).type} ${unnamed ? "unnamed" : ""}`;
  return h(
    "div.pair",
    { key: `${unnamed} ${title}` },
    tile(title, about, () => entering.begin(main), style, { title: first.preview }),
    main !== powered &&
      powered.length > 0 &&
      button(["+", costOf(game, powered[0])], () => entering.begin(powered), "square power-up", {
        "aria-label": `${title} + power-up`,
      }),
  );
}

/** @param {State} state @param {Offer[]} offers */
function holders(state, offers) {
  const names = [...new Set(offers.map(({ move }) => nameOf(state, move.player ?? "")))];
  return names.length > 2 ? `${names.length} players` : names.join(" or ");
}

/**
 * The rune that the card shows, or where any will do, the one that would pay.
 * @param {Playable} game
 * @param {Offer} offer
 */
function costOf(game, offer) {
  const [bought] = /** @type {Play} */ (offer.move).power_ups ?? [];
  const cost = cardOfOffer(game, offer).power_ups?.[bought.number - 1].cost ?? [];
  return [...cost, ...(bought.pay ?? [])].map(icon).find(Boolean);
}
