"""A question as it is typed on a phone: the answer first, then its rule, its source and how sure it is."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from referee import limits
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.library import Library
from referee.cards.mentions import cards_named_in
from referee.cards.summary import summary
from referee.model.state import Settings
from referee.queries import wording
from referee.queries.facts import EVIDENCE, rules_for
from referee.queries.interactions import USUAL_SETTINGS, Interaction, interaction
from referee.queries.responses import responses_to
from referee.refusal import Refusal
from referee.rules import Rule, Standing, rule, search_rules, weakest_standing
from referee.rules.search import LONGEST_QUESTION
from referee.text import listed

MOST_ANSWERS = 5
_NAMED_RESPONSES = 8


class Reply(Struct, frozen=True, kw_only=True):
    """One answer to a question."""

    kind: Literal["rule", "interaction", "card", "responses"]
    title: str
    text: str
    rules: tuple[str, ...]
    standing: Standing | None
    """Null where it rests on no rule or source, as for a card that the table described."""
    source: str
    related: tuple[str, ...] = ()
    """The ids of rules worth reading too."""
    cards: tuple[str, ...] = ()
    """The ids of the cards that the question was taken to name, an answering card first."""
    interaction: Interaction | None = None


def ask(question: str, library: Library | None = None, settings: Settings = USUAL_SETTINGS) -> list[Reply]:
    """Best first, and none when nothing covers the question."""
    question, library = question[:LONGEST_QUESTION], library or Library()
    named = cards_named_in(question, library)
    found = [_of_rule(hit.rule) for hit in search_rules(question, MOST_ANSWERS)]
    if len(named) > 1 and (between := _between(named, question, library, settings)):
        return [between, *found][:MOST_ANSWERS]
    if len({card.id for card in named}) == 1:
        return _about(named[0], question, found, library, settings)[:MOST_ANSWERS]
    return found


def warm_up() -> None:
    """Read the cards and build the indexes, which the first question would otherwise wait for."""
    ask("does the last totem do anything")


def _of_rule(found: Rule) -> Reply:
    return Reply(
        kind="rule",
        title=found.title,
        text=found.text,
        rules=(found.id,),
        standing=found.standing,
        source=found.source,
        related=found.related,
    )


def _between(named: Sequence[Card], question: str, library: Library, settings: Settings) -> Reply | None:
    totems = [card for card in named if card.type == "totem"]
    others = [card for card in named if card.type != "totem"]
    if all(card.type in DRINK_DECK_TYPES for card in others):
        return None
    if totems:
        card, row = others[0], totems[: limits.LIST]
    else:
        card, *row = wording.answer_and_against(others[0], others[1], question, library)
    against = row if totems else _as_meant(row[0], question)
    ruling = interaction(
        _as_meant(card, question), against, library, wording.circumstances_in(question), settings
    )
    if isinstance(ruling, Refusal):
        return None
    return Reply(
        kind="interaction",
        title=f"“{ruling.card}” against “{ruling.against}”",
        text=ruling.explanation,
        rules=ruling.rules,
        standing=ruling.standing,
        source=_source(ruling.rules),
        cards=(card.id, *(one.id for one in row)),
        interaction=ruling,
    )


def _as_meant(card: Card, question: str) -> Card | str:
    """Unless its owner is named, a title stands for every card that has it."""
    return card if card.owner is None or card.owner in question.casefold() else card.title


def _source(ids: Iterable[str]) -> str:
    """That of the least well attested rule, to go with the standing."""
    cited = list(filter(None, map(rule, ids)))
    weakest = weakest_standing(each.id for each in cited)
    return next((each.source for each in cited if each.standing == weakest), "the referee's list of cards")


def _about(
    card: Card, question: str, found: list[Reply], library: Library, settings: Settings
) -> list[Reply]:
    wish = wording.wish_about(card, question)
    if wish == "facts":
        return [_of_card(card), *found]
    if wish == "responses" and (responses := _of_responses(card, library, settings)):
        noted = [reply for reply in found[:1] if reply.rules[0] in (each.id for each in rules_for(card))]
        return [*noted, responses, *found[len(noted) :]]
    return [*found[: MOST_ANSWERS - 1], _of_card(card)] if found or wish else []


def _of_card(card: Card) -> Reply:
    standing, source = EVIDENCE[card.evidence]
    rules = rules_for(card)
    parts = [summary(card), *(each.text for each in rules if each.id.startswith("NOTE-"))]
    parts += [f"Assumed: {'; '.join(card.assumed)}."] if card.assumed else []
    parts += [f"Not known: {'; '.join(card.unknown)}."] if card.unknown else []
    return Reply(
        kind="card",
        title=card.title,
        text=" ".join(parts),
        rules=tuple(each.id for each in rules[: limits.CITED_RULES]),
        standing=standing,
        source=source,
        cards=(card.id,),
    )


def _of_responses(card: Card, library: Library, settings: Settings) -> Reply | None:
    responses = responses_to(card, library, settings=settings)
    if isinstance(responses, Refusal):
        return None
    every = [each for hand in responses.characters for each in hand.cards]
    able = {each.title: each.id for each in every if each.verdict == "yes" and each.how != "interrupt"}
    if not able:
        return None
    titles = list(able)
    rulings = [
        interaction(able[title], card, library, settings=settings) for title in titles[:_NAMED_RESPONSES]
    ]
    rules = tuple(dict.fromkeys(ruling.rules[0] for ruling in rulings))[: limits.CITED_RULES]
    more = [f"{len(titles) - len(rulings)} more"] if titles[len(rulings) :] else []
    return Reply(
        kind="responses",
        title=f"What can answer “{card.title}”",
        text=f"These can answer it: {listed([*(f'“{title}”' for title in titles[: len(rulings)]), *more])}.",
        rules=rules,
        standing=weakest_standing(rules),
        source=_source(rules),
        cards=(card.id,),
    )
