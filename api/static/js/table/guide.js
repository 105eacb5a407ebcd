// What a newcomer needs to know, in the time that it takes to shuffle.

import { button, footer } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/sheets.js";

const ADVICE = [
  [
    "Tap the next thing that happens.",
    "There is no need to enter a draw, an order, or that nobody responds.",
  ],
  ["Someone else plays a card?", "Tap their name, then the card."],
  ["Card not listed?", "Tap what it does, such as Hit 2. Or scan its whole deck, under More."],
  ["A mistake?", "Undo takes it back. To put numbers right, tap the name and then the pencil."],
  ["Nobody responds?", "Just go on. The tick on the red sign is for when nothing else follows."],
  ["Why was that?", "Tap the red sign for the ruling and its rules."],
];
const KEY = [
  ["fortitude", "Fortitude. “20 → 18” is what it will be if nobody responds."],
  ["alcohol", "Alcohol. Where it meets Fortitude, you pass out."],
  ["gold", "Gold."],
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
