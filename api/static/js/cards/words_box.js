// Where a card's words come in: typed, dictated, pasted or photographed.

import { readPhoto, whyNoPhotos } from "../net/photos.js";
import { button, fault, progress, textArea } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { cameraButton } from "../ui/files.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";

/** @import { Draft } from "./draft.js" */

const MOST_CHARACTERS = 1500;
/** @type {Record<string, string>} */
const EXAMPLES = {
  drink: "2 alcohol with a chaser",
  totem: "mind totem, needs damage, hit 1",
  sea_event: "everyone loses 1 Fortitude",
};

/**
 * @param {Game | undefined} game
 * @param {Draft} draft
 * @returns {View}
 */
export function wordsBox(game, draft) {
  const obstacle = new Remote(() => whyNoPhotos(game));
  /** @type {{share: number} | undefined} */
  let photo;
  let failure = "";

  /** Typing, or another photo, takes over from one that is still being read. */
  async function read(/** @type {File} */ file) {
    const mine = (photo = { share: 0 });
    failure = "";
    try {
      const cards = await readPhoto(game, file, draft.owner, (share) => ((mine.share = share), redraw()));
      const card = photo === mine && (cards.length > 1 ? await pickPhotographed(cards) : cards[0]);
      if (card) draft.takePhoto(card);
    } catch (error) {
      if (photo === mine) failure = `${/** @type {Error} */ (error).message} You can type the card instead.`;
    }
    if (photo === mine) photo = undefined;
  }

  function type(/** @type {string} */ text) {
    [photo, failure] = [undefined, ""];
    return draft.setText(text);
  }

  return () => [
    h(
      "div.words",
      null,
      textArea("What the card says", draft.text, type, {
        placeholder: `Type or say what it does: “${EXAMPLES[draft.type ?? ""] ?? "hit 2 and pain curse"}”`,
        maxlength: MOST_CHARACTERS,
        rows: draft.text.length > 60 ? 5 : 3,
      }),
      !obstacle.value && cameraButton("Photo", read, "tile"),
    ),
    photo && progress("Reading the photo…", photo.share),
    failure && fault(failure),
  ];
}

/**
 * @param {Photographed[]} cards
 * @returns {Promise<Photographed | undefined>}
 */
function pickPhotographed(cards) {
  const tile = (/** @type {Photographed} */ card, /** @type {(card: Photographed) => void} */ pick) =>
    button(
      [h("img.cutting", { src: card.picture, alt: "" }), card.title ?? "Untitled"],
      () => pick(card),
      "tile",
    );
  return openSheet(
    "Which of these?",
    (done) => () =>
      h(
        "div.grid",
        null,
        cards.map((card) => tile(card, done)),
      ),
  );
}
