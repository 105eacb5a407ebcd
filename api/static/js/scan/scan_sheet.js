// Scan a deck: photos, then the readings to check, then one tap to accept them.

import { describeCard } from "../cards/editor.js";
import { hasTotems } from "../cards/reading.js";
import { whyNoPhotos } from "../net/photos.js";
import { findCards } from "../net/queries.js";
import { button, fault, footer, hint, iconButton, progress } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { cameraButton, fileButton } from "../ui/files.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { openSheet } from "../ui/sheets.js";
import { counted } from "../ui/words.js";
import { deckOf, knownOf } from "./decks.js";
import { foundView } from "./found_view.js";
import { scanOf } from "./scan.js";

/** @import { Photo, Scan } from "./scan.js" */

/**
 * @param {Destination} destination
 * @param {Character} [character] none for Drinks and other cards that are nobody's own
 */
export function scanDeck(destination, character) {
  const { game } = destination;
  const scan = scanOf(character?.id);
  const obstacle = new Remote(() => whyNoPhotos(game));
  const cards = new Remote(async () => game?.cards ?? findCards(undefined));
  const deck = character && new Remote(() => deckOf(destination, character));
  const name = character ? `${character.short_name}'s deck` : "Drinks and other cards";
  let accepting = false;

  async function typeCard() {
    const use = (/** @type {Description} */ card) => destination.accept([card]);
    const owners = character ? [{ value: character.id, label: character.short_name }] : [];
    const task = {
      game,
      cards: cards.value,
      owners,
      start: { owner: character?.id },
      action: "Teach the referee",
      use,
    };
    if (await describeCard(task)) await deck?.load();
  }

  return openSheet(`Scan ${name}`, (done) => {
    async function accept() {
      accepting = true;
      const count = await acceptReady(scan, destination).finally(() => (accepting = false));
      if (!count) return;
      notify(`${counted(count, "card")} accepted.`);
      if (!scan.found.length && !scan.photos.length) done(true);
      else await deck?.load();
    }
    const take = (/** @type {File} */ file) => scan.add(game, file);
    const leaveAllOut = () => scan.found.forEach((found) => (found.leftOut = true));
    const otherWays = () =>
      h(
        "div.grid",
        null,
        !obstacle.value &&
          fileButton("From the gallery", take, "quiet", { accept: "image/*", multiple: true }),
        button("Type a card", typeCard, obstacle.value ? "primary rest" : "quiet"),
        scan.found.some((found) => !found.leftOut) && button("Leave them all out", leaveAllOut, "quiet rest"),
      );
    return () => {
      const begun = scan.found.length + scan.photos.length > 0;
      const ready = scan.ready.length;
      return [
        h(
          "div.stack.scan",
          null,
          deck?.value && h("p.hint", null, knownOf(deck.value)),
          obstacle.value
            ? fault(obstacle.value, " You can type the cards instead.")
            : !scan.found.length && advice(),
          foundList(scan, game, cards.value ?? []),
          otherWays(),
        ),
        footer(
          failedPhotos(scan, take, typeCard),
          photosBeingRead(scan),
          !obstacle.value &&
            cameraButton(begun ? "Next photo" : "Take a photo", take, ready ? "" : "primary"),
          begun &&
            button(acceptLabel(scan), accept, ready ? "primary" : "", { disabled: accepting || !ready }),
        ),
      ];
    };
  });
}

/** @param {Scan} scan */
function acceptLabel({ ready, doubtful }) {
  if (!ready.length) return "Accept";
  return doubtful.length ? `Accept the ${ready.length} ready` : `Accept ${counted(ready.length, "card")}`;
}

/**
 * Gives how many were accepted.
 * @param {Scan} scan
 * @param {Destination} destination
 */
async function acceptReady(scan, destination) {
  const shown = scan.ready;
  await Promise.all(shown.map((found) => found.draft.read()));
  const ready = shown.filter((found) => scan.ready.includes(found) && found.draft.isRead);
  const cards = ready.flatMap((found) => found.description ?? []);
  if (cards.length && !(await destination.accept(cards))) return 0;
  scan.found = scan.found.filter((found) => !found.leftOut && !ready.includes(found));
  return ready.length;
}

const advice = () =>
  h(
    "ol.advice",
    null,
    h("li", null, "Lay out up to a dozen cards, face up and not overlapping. Copies may lie side by side."),
    h("li", null, "Photograph them from straight above, without glare."),
    h("li", null, "Lay out the next ones while those are read."),
  );

/** @param {Scan} scan @param {Game | undefined} game @param {Card[]} cards */
function foundList(scan, game, cards) {
  const group = (/** @type {string} */ heading, /** @type {boolean} */ flagged) => {
    const members = scan.found.filter((found) => found.flagged === flagged);
    const lines = members.map((found) => foundView(found, game, cards));
    return (
      members.length > 0 && [
        h("h3", { key: heading.split(":")[0] }, heading),
        h("ul.stack", { key: String(flagged) }, lines),
      ]
    );
  };
  return [
    scan.found.length > 0 &&
      hasTotems(cards, scan.owner) &&
      hint("Icons are not read. Tap Totem mark beside each card that shows one."),
    group(`To check: ${scan.doubtful.length || "none"} left`, true),
    group("Read in full", false),
  ];
}

/** @param {Scan} scan */
function photosBeingRead(scan) {
  const [photo, ...waiting] = scan.photos.filter(({ error }) => !error);
  if (!photo) return null;
  const label = `Reading photo ${photo.number}…${waiting.length ? ` ${waiting.length} more waiting.` : ""}`;
  return h("div.photo.line", { key: "reading" }, progress(label, photo.share), dropButton(scan, photo));
}

/**
 * One at a time, so that they never cover the list.
 * @param {Scan} scan
 * @param {(file: File) => unknown} take
 * @param {() => unknown} typeCard
 */
function failedPhotos(scan, take, typeCard) {
  const photo = scan.photos.find(({ error }) => error);
  if (!photo) return null;
  const again = () =>
    scan.photos.filter(({ error }) => error === photo.error).forEach(({ file }) => take(file));
  return h(
    "div.photo.stack",
    { key: "failed" },
    h("div.line", null, fault(`Photo ${photo.number}: ${photo.error}`), dropButton(scan, photo)),
    h(
      "div.grid",
      null,
      photo.mayRetry && button("Try it again", again, "quiet"),
      button("Type instead", typeCard, "quiet"),
    ),
  );
}

/** @param {Scan} scan @param {Photo} photo */
const dropButton = (scan, photo) => iconButton("close", `Drop photo ${photo.number}`, () => scan.drop(photo));
