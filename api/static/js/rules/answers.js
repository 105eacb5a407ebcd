// The referee's answers: the verdict first, then how it got there and how sure it is.

import { folded } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ruleLinks, saidList, STANDINGS } from "../views/citations.js";
import { sceneLink } from "../views/scene_link.js";

const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", null, text));

/** @param {Game | undefined} game @param {Reply[]} replies */
export function answersView(game, [first, ...others]) {
  if (!first) return h("p.verdict", null, "Nothing that the referee knows covers that.");
  return [
    !first.sure && h("div.unsure", null, h("b", null, "The closest that I found"), paragraphs(first.doubts)),
    answerView(game, first),
    others.length > 0 && h("h2", null, "See also"),
    others.map((reply) => answerView(game, reply)),
  ];
}

/** @param {Game | undefined} game @param {Reply} reply */
function answerView(game, reply) {
  const { title, text, standing, source, rules, interaction, setup } = reply;
  if (interaction) return interactionView(interaction);
  if (setup) return sceneView(reply, sceneLink(game, setup, stillOpen(reply.moves)));
  return h(
    "article.rule",
    null,
    h("h2", null, title),
    h("p", null, text),
    attested(standing, source),
    ruleLinks(rules),
  );
}

/**
 * The last card goes on waiting, so that another answer can be tapped in.
 * @param {Move[]} moves
 */
const stillOpen = (moves) => (moves.at(-1)?.type === "settle" ? moves.slice(0, -1) : moves);

/** @param {Reply} reply @param {string} link */
function sceneView({ text, verdict, sure, reading, steps, standing }, link) {
  return [
    h("p.verdict", { class: sure && verdict }, text),
    h("article.rule", null, h("h2", null, "How I read it"), paragraphs(reading)),
    h("a.button", { href: link }, "Correct it by taps"),
    h("h2", null, "Step by step"),
    saidList(steps),
    attested(standing),
  ];
}

/** @param {Api["Interaction"]} interaction */
export function interactionView(interaction) {
  const { verdict, answer, reasons, assumed, example, rules, standing } = /** @type {Interaction} */ (
    interaction
  );
  return [
    h("div.verdict", { class: verdict }, answer, paragraphs([...reasons, ...assumed])),
    attested(standing),
    ruleLinks(rules),
    example.length > 0 && folded("How it would play out", paragraphs(example)),
  ];
}

/** @param {Standing | null} standing @param {string} [source] */
const attested = (standing, source) =>
  h("p.source", null, standing && h("b", null, STANDINGS[standing]), standing && source && " · ", source);
