// What a newcomer needs to know, in the time that it takes to shuffle.

import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";

const ADVICE = [
  ["Tap the next thing that happens.", "There is no need to enter a plain draw, or that nobody responds."],
  ["Someone responds?", "Tap their name above the cards, then the card."],
  [
    "Card not listed?",
    "Tap Another card, and photograph it or type what it does. Or scan its whole deck, under More.",
  ],
  ["A mistake?", "Undo takes it back. Tap a player's track to put their numbers right."],
];
const KEY = [
  ["alcohol", "Alcohol fills the track from the left."],
  ["fortitude", "Lost Fortitude eats it from the right. Where they meet, you pass out."],
  ["gold", "Gold."],
  ["pile", "Drinks in the Drink Me! Pile."],
];

export function showGuide() {
  return openSheet("How it works", (done) => () => [
    ADVICE.map(([lead, rest]) => h("p", null, h("b", null, lead), " ", rest)),
    h(
      "ul.key",
      null,
      KEY.map(([picture, text]) => h("li", null, icon(picture), text)),
    ),
    footer(button("Got it", () => done(), "primary")),
  ]);
}

/** It stands where the first ruling will. */
export const welcome = () =>
  button(
    [h("span.lines", null, "Just tap the next thing that happens."), h("span.why", null, "How?")],
    showGuide,
    "ruling",
  );
