import { phoneCards } from "../net/card_stores.js";
import { characters, get } from "../net/http.js";
import { currentParty } from "../net/party.js";
import { knownParties } from "../storage/known_parties.js";
import { savedCards } from "../storage/saved_cards.js";
import {
  button,
  chips,
  fault,
  folded,
  footer,
  hint,
  iconButton,
  input,
  oneOf,
  page,
  select,
  toggle,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { Remote } from "../ui/remote.js";
import { choicesOf, counted, listed, PHASES } from "../ui/words.js";
import { countedCards, knownTotems, valuesEditor } from "../views/values_editor.js";
import { characterPicker, regularNames, regularsOf } from "./pickers.js";
import { blankPlan, keepPlan, keptPlan, seatName, toggleSeat } from "./plan.js";
import { enterGame } from "./seats.js";
import { onlyOnce, postAsHost } from "./start_game.js";
import { houseRules, variantsEditor } from "./variants.js";

/** @import { Plan, Seat } from "./plan.js" */

/** @type {Api["Settings"]} The API's own defaults are stricter. */
const FEWEST_TAPS = { track_drink_piles: false, assume_passes: true, play_before_refill: true };
const MODES = [
  { value: false, label: "Enter the cards" },
  { value: true, label: "Just keep score" },
];
const SHUT_OUT = "This phone is no longer let in to the party, so this game would be played outside it.";

/** @returns {View} */
export function setupScreen() {
  const form = new Remote(async () => {
    const [everyone, regulars] = await Promise.all([characters(), regularsOf(currentParty())]);
    return setupForm(everyone, regulars);
  });
  return () =>
    page(
      "New game",
      "#/",
      form.show((view) => view()),
    );
}

/** @param {Character[]} everyone @param {Api["PartySeat"][]} regulars @returns {View} */
function setupForm(everyone, regulars) {
  const kept = keptPlan(everyone);
  const plan = kept ?? blankPlan();
  const totems = new Remote(async () => knownTotems((await get("/cards", { type: "totem" })).cards));
  let [resumed, started] = [!!kept, false];
  const picker = characterPicker(
    (character) => plan.seats.findIndex((seat) => seat.character === character) + 1,
    (character) => toggleSeat(plan, character),
  );
  async function start() {
    const game = await startGame(plan);
    if (!game) return;
    started = true;
    keepPlan(blankPlan());
    enterGame(game);
  }
  const startAgain = () => ((resumed = false), Object.assign(plan, blankPlan()));
  return () => {
    if (!started) keepPlan(plan);
    return [
      resumed
        ? h("div.line", null, hint("This is where you left off."), button("Clear it", startAgain, "quiet"))
        : hint("Tap the characters in turn order."),
      picker(everyone),
      plan.seats.length > 0 &&
        h(
          "ol.stack.seats",
          null,
          plan.seats.map((seat, at) => seatRow(plan, seat, at, regulars)),
        ),
      folded("Variants", variantsEditor(plan, everyone)),
      folded("Start in mid-game", position(plan, totems.value ?? [])),
      folded("House rules", houseRules(plan.settings, FEWEST_TAPS)),
      !currentParty() &&
        savedCards().length > 0 &&
        toggle(
          `Bring my ${counted(savedCards().length, "described card")}`,
          plan.withCards,
          (on) => (plan.withCards = on),
        ),
      footer(
        knownParties()[0]?.shutOut && fault(SHUT_OUT),
        chips(
          "How to play",
          MODES,
          (mode) => mode === !!plan.settings.keep_score,
          (mode) => (plan.settings.keep_score = mode),
        ),
        button(
          plan.seats.length < 2 ? "Pick two or more" : `Start with ${plan.seats.length} players`,
          () => onlyOnce(start),
          "primary big",
          { disabled: plan.seats.length < 2 },
        ),
      ),
    ];
  };
}

/** @param {Plan} plan @returns {Promise<Api["NewGame"] | undefined>} */
async function startGame(plan) {
  const party = currentParty();
  if (party) return party.post("/games", setupOf(plan));
  const { kept = [], broken = [] } = plan.withCards ? await phoneCards.list() : {};
  const game = await postAsHost("/games", { ...setupOf(plan), cards: kept.map(({ card }) => card) });
  const titles = listed(broken.map(({ card }) => `“${card.title ?? "Untitled card"}”`));
  if (game && titles) notify(`The referee could not load ${titles}. My cards says why.`);
  return game;
}

/**
 * @param {Plan} plan
 * @param {Seat} seat
 * @param {number} at
 * @param {Api["PartySeat"][]} regulars
 */
function seatRow(plan, seat, at, regulars) {
  const { id, short_name } = seat.character;
  const moveUp = () => plan.seats.splice(at - 1, 2, seat, plan.seats[at - 1]);
  const setName = (/** @type {string} */ name) => (seat.name = name);
  const line = h(
    "div.line",
    null,
    h("b", null, `${at + 1}. ${short_name}`),
    input(seat.name, setName, {
      "aria-label": `Who plays ${short_name}?`,
      placeholder: "Name (optional)",
      maxlength: 40,
    }),
    iconButton("back", `Move ${short_name} earlier`, moveUp, {
      disabled: at === 0,
      class: "square quiet up",
    }),
  );
  const seated = plan.seats.map(({ name }) => name);
  const names =
    !seat.name && regularNames(`Names for ${short_name}`, regulars, seated, seat.character, setName);
  return h("li.stack", { key: id }, line, names);
}

/** @param {Plan} plan @param {string[]} totems */
function position(plan, totems) {
  if (!plan.seats.length) return hint("Pick the characters first.");
  const seats = plan.seats.map((seat) => ({ value: seat, label: seatName(seat) }));
  const counts = countedCards({ ...FEWEST_TAPS, ...plan.settings });
  /** @returns {Values} */
  const usual = (/** @type {Seat} */ seat) => ({
    fortitude: seat.side.max_fortitude ?? seat.character.max_fortitude,
    alcohol: 0,
    hand: 7,
    drink_me: 1,
    maledictions: 0,
  });
  return [
    hint("Whatever you leave alone starts as usual."),
    select("Whose turn is it?", plan.first, seats, (seat) => (plan.first = seat)),
    oneOf("Phase", plan.phase, choicesOf(PHASES), (phase) => (plan.phase = phase)),
    plan.seats.map((seat) =>
      folded(seatName(seat), valuesEditor(usual(seat), seat.values, { totems, counts })),
    ),
  ];
}

/** @param {Plan} plan @returns {Api["Setup"]} */
function setupOf({ seats, first, phase, variants, settings }) {
  return {
    players: seats.map(
      /** @returns {Api["Seat"]} */ (seat) => ({
        character: seat.character.id,
        name: seatName(seat),
        ...seat.side,
        ...seat.values,
      }),
    ),
    turn: { player: seatName(first && seats.includes(first) ? first : seats[0]), phase },
    variants,
    settings: { ...FEWEST_TAPS, ...settings },
  };
}
