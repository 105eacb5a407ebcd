"""A question as it is typed on a phone: the answer first, then its rule, its source and how sure it is."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import Literal

from msgspec import Struct

from referee import limits
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.effects import Negate
from referee.cards.gaps import missing
from referee.cards.library import Library
from referee.cards.mentions import cards_named_in
from referee.cards.summary import summary
from referee.model.state import Settings
from referee.queries import intent
from referee.queries.facts import EVIDENCE, effects_of, rules_for
from referee.queries.interactions import USUAL_SETTINGS, Interaction, interaction
from referee.queries.responses import Pace, responses_to
from referee.refusal import Refusal
from referee.rules import Rule, Standing, rule, search_rules, weakest_standing
from referee.rules.book import card_notes
from referee.rules.search.ranking import LONGEST_QUESTION
from referee.text import listed, words

MOST_ANSWERS = 5
_NAMED_RESPONSES = 8
_NEAR_TIE = 3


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


def ask(
    question: str, library: Library | None = None, settings: Settings = USUAL_SETTINGS, pace: Pace = iter
) -> list[Reply]:
    """Best first, and none when nothing covers the question."""
    question, library = question[:LONGEST_QUESTION], library or Library()
    named = cards_named_in(question, library)
    found = [_of_rule(hit.rule) for hit in search_rules(question, MOST_ANSWERS)]
    named += _any_combo(named, question, library)
    if len(named) > 1 and (between := _between(named, question, library, settings)):
        return [between, *found][:MOST_ANSWERS]
    if len({card.id for card in named}) == 1:
        return _about(named[0], question, found, library, settings, pace)[:MOST_ANSWERS]
    return found


def _any_combo(named: Sequence[Card], question: str, library: Library) -> list[Card]:
    """A Negate goes by a card's type alone, so one combo stands for them all."""
    negates = len(named) == 1 and any(isinstance(effect, Negate) for effect in effects_of(named[0]))
    if not negates or not {"combo", "combos", "totem", "totems"} & set(words(question).split()):
        return []
    known = [card for card in library.of_type("totem") if not missing(card)]
    return next(([one, other] for one, other in permutations(known, 2) if one.needs == other.totem), [])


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
        card, *row = intent.answer_and_against(others[0], others[1], question, library)
    against = row if totems else _as_meant(row[0], question)
    ruling = interaction(
        _as_meant(card, question), against, library, intent.circumstances_in(question), settings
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
    card: Card, question: str, found: list[Reply], library: Library, settings: Settings, pace: Pace
) -> list[Reply]:
    wish = intent.wish_about(card, question)
    # A rulebook's note on this very card outranks the general rule that it qualifies.
    found = (
        sorted(found[:_NEAR_TIE], key=lambda reply: reply.rules[0] not in card_notes(card.rules))
        + found[_NEAR_TIE:]
    )
    if wish == "facts":
        return [_of_card(card), *found]
    if wish == "responses" and (responses := _of_responses(card, question, library, settings, pace)):
        noted = [reply for reply in found[:1] if reply.rules[0] in card.rules and card.type != "drink"]
        return [*noted, responses, *found[len(noted) :]]
    return [*found[: MOST_ANSWERS - 1], _of_card(card)] if found or wish else []


def _of_card(card: Card) -> Reply:
    standing, source = EVIDENCE[card.evidence]
    rules = rules_for(card)
    parts = [summary(card), *(each.text for each in rules if each.topic == "card-notes")]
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


def _of_responses(
    card: Card, question: str, library: Library, settings: Settings, pace: Pace
) -> Reply | None:
    verb, kinds = intent.way_asked(question)
    responses = responses_to(card, library, settings=settings, pace=pace)
    if isinstance(responses, Refusal):
        return None
    able_to = {one.id: one for one in library.all() if any(isinstance(e, kinds) for e in effects_of(one))}
    every = [each for hand in responses.characters for each in hand.cards if not kinds or each.id in able_to]
    able = {each.title: each.id for each in every if each.verdict != "unknown" and each.how != "interrupt"}
    if not able and (every or not kinds):
        return None
    shown = list(able)[:_NAMED_RESPONSES]
    tried = [able[title] for title in shown] or list(able_to)[:1]
    rulings = [interaction(id_, card, library, settings=settings) for id_ in tried]
    rules = tuple(dict.fromkeys(id_ for ruling in rulings for id_ in ruling.rules[:1]))[: limits.CITED_RULES]
    if able:
        more = [f"{len(able) - len(shown)} more"] if len(able) > len(shown) else []
        text = f"These can {verb} it: {listed([*(f'“{title}”' for title in shown), *more])}."
    else:
        reasons = (
            reason for ruling in rulings if isinstance(ruling, Interaction) for reason in ruling.reasons
        )
        text = " ".join([f"No card that the referee knows can {verb} it.", *reasons])
    return Reply(
        kind="responses",
        title=f"What can {verb} “{card.title}”",
        text=text,
        rules=rules,
        standing=weakest_standing(rules),
        source=_source(rules),
        cards=(card.id,),
    )
