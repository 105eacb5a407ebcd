import { characters } from "../net/http.js";
import { savedCards } from "../storage/saved_cards.js";
import {
  button,
  folded,
  footer,
  hint,
  iconButton,
  input,
  oneOf,
  page,
  searchField,
  select,
  toggle,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Remote } from "../ui/remote.js";
import { choicesOf, counted, matches, PHASES } from "../ui/words.js";
import { valuesEditor } from "../views/values_editor.js";
import { ALLIES, seatName, toggleSeat } from "./plan.js";
import { startGame } from "./start_game.js";
import { houseRules, variantsEditor } from "./variants.js";

/** @import { Plan, Seat } from "./plan.js" */

/** @returns {View} */
export function setupScreen() {
  /** @type {Plan} */
  const plan = { seats: [], phase: "draw", variants: {}, settings: {}, withCards: true };
  const roster = new Remote(characters);
  const picker = characterPicker(plan);
  return () =>
    page(
      "New game",
      "#/",
      roster.show((everyone) => [
        picker(everyone),
        plan.seats.length > 0 &&
          h(
            "ol.stack.seats",
            null,
            plan.seats.map((seat, at) => seatRow(plan, seat, at)),
          ),
        folded("Variants", variantsEditor(plan, everyone)),
        folded("Start in mid-game", position(plan)),
        folded("House rules", houseRules(plan.settings)),
        savedCards().length > 0 &&
          toggle(
            `Bring my ${counted(savedCards().length, "described card")}`,
            plan.withCards,
            (on) => (plan.withCards = on),
          ),
        footer(
          button(
            plan.seats.length < 2 ? "Pick two or more" : `Start with ${plan.seats.length} players`,
            () => startGame("/games", setupOf(plan)),
            "primary big",
            { disabled: plan.seats.length < 2 },
          ),
        ),
      ]),
    );
}

/** @param {Plan} plan */
function characterPicker(plan) {
  let typed = "";
  let showAll = false;
  const placeOf = (/** @type {Character} */ character) =>
    plan.seats.findIndex((seat) => seat.character === character) + 1;
  const rank = (/** @type {Character} */ { id, whole_deck }) =>
    ALLIES.includes(id) ? 0 : whole_deck ? 1 : 2;
  const tile = (/** @type {Character} */ character) =>
    button(
      [
        character.short_name,
        placeOf(character) > 0 && h("span.place", { "aria-hidden": true }, placeOf(character)),
      ],
      () => toggleSeat(plan, character),
      "chip character",
      { key: character.id, title: character.name, "aria-pressed": placeOf(character) > 0 },
    );

  return (/** @type {Character[]} */ everyone) => {
    const shown = everyone.filter((each) =>
      typed ? matches(typed, each.name, each.box) : showAll || rank(each) < 2 || placeOf(each),
    );
    return [
      hint("Tap the characters in turn order."),
      searchField("Find a character", typed, (text) => (typed = text)),
      h(
        "div.grid.three",
        { role: "group", "aria-label": "Characters" },
        shown.sort((a, b) => rank(a) - rank(b)).map(tile),
        !typed && !showAll && button("Everyone else…", () => (showAll = true), "quiet rest"),
      ),
      !shown.length && hint("No character has that name."),
    ];
  };
}

/**
 * @param {Plan} plan
 * @param {Seat} seat
 * @param {number} at
 */
function seatRow(plan, seat, at) {
  const { id, short_name } = seat.character;
  const moveUp = () => plan.seats.splice(at - 1, 2, seat, plan.seats[at - 1]);
  return h(
    "li.line",
    { key: id },
    h("b", null, `${at + 1}. ${short_name}`),
    input(seat.name, (name) => (seat.name = name), {
      "aria-label": `Who plays ${short_name}?`,
      placeholder: "Name (optional)",
      maxlength: 40,
    }),
    iconButton("back", `Move ${short_name} earlier`, moveUp, {
      disabled: at === 0,
      class: "square quiet up",
    }),
  );
}

/** @param {Plan} plan */
function position(plan) {
  if (!plan.seats.length) return hint("Pick the characters first.");
  const seats = plan.seats.map((seat) => ({ value: seat, label: seatName(seat) }));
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
    plan.seats.map((seat) => folded(seatName(seat), valuesEditor(usual(seat), seat.values))),
  ];
}

/** @param {Plan} plan @returns {Api["Setup"]} */
function setupOf({ seats, first, phase, variants, settings, withCards }) {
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
    cards: withCards ? savedCards() : [],
    variants,
    settings,
  };
}
