// A link that opens the scene on any phone.

import { lookUp } from "../net/queries.js";
import { button, footer, hint, textArea } from "../ui/controls.js";
import { notify } from "../ui/notice.js";
import { openSheet } from "../ui/sheets.js";
import { sceneLink } from "../views/scene_link.js";

/** @import { Scene } from "./scene.js" */

/**
 * Whoever opens the link may not have this game's or party's cards, so those in the scene go with it.
 * @param {Scene} scene
 */
async function cardsUsed({ home, cards, entries, opening }) {
  const played = entries.flatMap(({ events }) => events.map(({ card }) => card?.id));
  const totems = opening.players.flatMap((player) => player.totems);
  const used = cards.filter(
    ({ id, title, evidence }) => evidence === "described" && (played.includes(id) || totems.includes(title)),
  );
  const found = await Promise.all(
    used.map(({ id }) => lookUp(home, "/cards/{card}", { card: id }).catch(() => null)),
  );
  return found.flatMap((card) => (card?.evidence === "described" ? [card.description] : []));
}

/** @param {Scene} scene */
export async function share(scene) {
  const { setup, moves } = scene.script;
  const cards = [...(await cardsUsed(scene)), ...(setup.cards ?? [])];
  const url = new URL(sceneLink(undefined, { ...setup, cards }, moves), location.href).href;
  // Plain http has neither a share sheet nor a clipboard, but it can still copy a selection.
  function copy() {
    /** @type {HTMLTextAreaElement} */ (document.querySelector("dialog textarea")).select();
    notify(document.execCommand("copy") ? "The link is copied." : "Hold the link to copy it.");
  }
  return openSheet("Share this scene", () => () => [
    hint("The link holds the whole scene, and opens no game."),
    textArea("The link", url, () => {}, { readonly: true, maxlength: null, rows: 4 }),
    footer(
      "share" in navigator && button("Send it", () => navigator.share({ url }).catch(() => {})),
      button("Copy it", copy, "primary"),
    ),
  ]);
}
