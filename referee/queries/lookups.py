"""Answers that are looked up: a rule, a card's facts, what answers a card, or one card against another."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee import limits
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.effects import Fortitude, Negate
from referee.cards.gaps import missing
from referee.cards.library import Library
from referee.cards.mentions import cards_named_in
from referee.cards.summary import summary
from referee.model.state import Settings
from referee.queries import intent
from referee.queries.facts import EVIDENCE, caveats, effects_of, rules_for
from referee.queries.interactions import Interaction, interaction
from referee.queries.replies import Reply, source_of
from referee.queries.responses import Pace, responses_to
from referee.refusal import Refusal
from referee.rules import Hit, weakest_standing
from referee.rules.book import card_notes
from referee.text import listed

MOST_ANSWERS = 5
_NAMED_RESPONSES = 8
_NEAR_TIE = 3


def looked_up(
    question: str, hits: Sequence[Hit], library: Library, settings: Settings, pace: Pace
) -> list[Reply]:
    named = cards_named_in(question, library)
    found = _of_rules(hits, named)
    if len({card.id for card in named}) == 1:
        return _about(named[0], question, found, library, settings, pace)
    return found or [replace(_of_card(card), sure=False) for card in dict.fromkeys(named)]


def _with_any_combo(card: Card, question: str, library: Library) -> list[Card]:
    """A Negate goes by a card's type alone, so one combo stands for them all. So does one that only hits."""
    negates = any(isinstance(effect, Negate) for effect in effects_of(card))
    if not (negates or (intent.is_only_of_damage(question) and card.type == "sometimes")):
        return []
    known = [one for one in library.of_type("totem") if not missing(one)]
    hitting = [one for one in known if any(isinstance(each, Fortitude) for each in one.effects or ())]
    return next(([card, one, other] for one in hitting for other in known if one.needs == other.totem), [])


def _of_rules(hits: Sequence[Hit], named: Sequence[Card]) -> list[Reply]:
    """The note on a named card and a general rule that fits as well are one answer, so neither is hidden."""
    notes = {id_ for card in named for id_ in card_notes(card.rules)}
    note = next((hit for hit in hits[:_NEAR_TIE] if hit.rule.id in notes), None)
    general = next((hit for hit in hits[:2] if not card_notes((hit.rule.id,))), None)
    if note is None or general is None or general.score < hits[0].score:
        return [*map(of_rule, hits)]
    # The search ranks the two level, and in the right order, when the rule has what the note leaves out.
    first, second = hits[:2] if general.score == note.score else (note, general)
    rules = first.rule.id, second.rule.id
    both = replace(
        of_rule(first),
        text=f"{first.rule.text} {second.rule.text}",
        rules=rules,
        standing=weakest_standing(rules),
        source=source_of(rules),
        sure=hits[0].sure,
    )
    return [both, *(of_rule(hit) for hit in hits if hit not in (first, second))]


def of_rule(hit: Hit) -> Reply:
    return Reply(
        kind="rule",
        title=hit.rule.title,
        text=hit.rule.text,
        rules=(hit.rule.id,),
        standing=hit.rule.standing,
        source=hit.rule.source,
        related=hit.rule.related,
        sure=hit.sure,
    )


def between_cards(named: Sequence[Card], question: str, library: Library, settings: Settings) -> Reply | None:
    """`named` has the answering card first, as far as is known. With no other, it answers a combo."""
    named = _with_any_combo(named[0], question, library) if len(named) == 1 else named
    totems = [card for card in named if card.type == "totem"]
    others = sorted((card for card in named if card not in totems), key=lambda card: card.type == "drink")
    pair = [*others[:1], *totems] if totems else intent.answer_and_against(others) if others else []
    if not (others and pair) or pair[0].type in DRINK_DECK_TYPES:
        return None
    card, *row = pair[: 1 + limits.LIST]
    left_out = [one for one in dict.fromkeys(named) if one not in (card, *row)]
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
        source=source_of(ruling.rules),
        cards=(card.id, *(one.id for one in row)),
        interaction=ruling,
        verdict=ruling.verdict,
        sure=not left_out,
        doubts=tuple(f"This leaves out “{one.title}”." for one in left_out),
    )


def _as_meant(card: Card, question: str) -> Card | str:
    """Unless its owner is named, a title stands for every card that has it."""
    return card if card.owner is None or card.owner in question.casefold() else card.title


def _about(
    card: Card, question: str, found: list[Reply], library: Library, settings: Settings, pace: Pace
) -> list[Reply]:
    wish = intent.wish_about(card, question, library)
    if wish == "facts":
        return [_of_card(card), *found]
    if wish == "responses" and (responses := _of_responses(card, question, library, settings, pace)):
        noted = [reply for reply in found[:1] if reply.rules[0] in card.rules and card.type != "drink"]
        return [*noted, responses, *found[len(noted) :]]
    return [*found[: MOST_ANSWERS - 1], replace(_of_card(card), sure=False)] if found or wish else []


def _of_card(card: Card) -> Reply:
    standing, source = EVIDENCE[card.evidence]
    rules = rules_for(card)
    parts = [summary(card), *(each.text for each in rules if each.topic == "card-notes")]
    parts += caveats(card)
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
        source=source_of(rules),
        cards=(card.id,),
    )
