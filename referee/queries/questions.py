"""A question as it is typed on a phone: the answer first, then its rule, its source and how sure it is."""

from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from referee import limits
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.effects import Negate
from referee.cards.gaps import missing
from referee.cards.library import Library
from referee.cards.mentions import cards_named_in
from referee.cards.summary import summary
from referee.model.state import Settings
from referee.queries import intent
from referee.queries.facts import EVIDENCE, caveats, effects_of, rules_for
from referee.queries.interactions import USUAL_SETTINGS, Interaction, interaction
from referee.queries.replies import Reply, source_of
from referee.queries.responses import Pace, responses_to
from referee.queries.scenes.reading.people import Company
from referee.queries.scenes.reading.reader import read_story
from referee.queries.scenes.scene import PlayedScene, particulars_in, scene_of
from referee.queries.scenes.story import Story
from referee.refusal import Refusal
from referee.rules import Hit, search_rules, weakest_standing
from referee.rules.book import card_notes
from referee.rules.search.ranking import LONGEST_QUESTION
from referee.text import listed, words

MOST_ANSWERS = 5
NO_COMPANY = Company()
_NAMED_RESPONSES = 8
_NEAR_TIE = 3
_A_FULL_STORY = 4
"""In particulars: players, cards, tokens and numbers."""


def ask(
    question: str,
    library: Library | None = None,
    settings: Settings = USUAL_SETTINGS,
    pace: Pace = iter,
    company: Company = NO_COMPANY,
) -> list[Reply]:
    """Best first, and none when nothing comes close. Only the first can be `sure`."""
    question, library = question[:LONGEST_QUESTION], library or Library()
    hits = search_rules(question, MOST_ANSWERS, closest=True)
    story = read_story(question, library, company)
    named, particulars = cards_named_in(question, library), particulars_in(story)
    is_a_pair = (
        intent.asks_if_one_answers(named, question) and particulars <= len(named) and named[0].type != "drink"
    )
    scene = scene_of(story, library, settings) if particulars > 1 and not is_a_pair else None
    if scene and _is_what_was_asked(scene, story, particulars, hits):
        replies = [_of_scene(scene, story, hits), *map(_of_rule, hits)]
    else:
        replies = _looked_up(question, named, hits, library, settings, pace)
        if scene and not story.unread:
            # Better to say what the answer depends on than to give a rule that is only the closest.
            leads = (
                not scene.is_whole and particulars >= _A_FULL_STORY and not any(one.sure for one in replies)
            )
            replies.insert(0 if leads else 1, _of_scene(scene, story, hits))
    return [*replies[:1], *(replace(reply, sure=False) for reply in replies[1:MOST_ANSWERS])]


def _is_what_was_asked(scene: PlayedScene, story: Story, particulars: int, hits: Sequence[Hit]) -> bool:
    """A scene with few particulars may be a question of the rules that was misread, so it must be clear."""
    if not hits:
        return True
    if not scene.is_whole or (story.is_point_unread and (hits[0].sure or particulars <= _A_FULL_STORY)):
        return False
    return len(scene.doubts) <= particulars - 2 or particulars >= _A_FULL_STORY


def _of_scene(scene: PlayedScene, story: Story, hits: Sequence[Hit]) -> Reply:
    """Of the many rules that a scene plays by, those that the question's words point to come first."""
    asked = [hit.rule.id for hit in hits[:2] if hit.rule.id in scene.rules]
    beside = [hit.rule.id for hit in hits[:1] if hit.sure or scene.doubts]
    played_by = list(dict.fromkeys((*asked, *scene.rules)))
    rules = tuple(dict.fromkeys((*played_by[:2], *beside, *played_by[2:])))[: limits.CITED_RULES]
    return Reply(
        kind="scene",
        title="What happens",
        text=scene.text,
        rules=rules,
        standing=weakest_standing(rules),
        source=source_of(rules),
        cards=tuple(card.id for card in story.cards),
        sure=not scene.doubts,
        verdict=scene.verdict,
        reading=scene.reading,
        doubts=scene.doubts,
        steps=scene.steps,
        setup=scene.setup,
        moves=scene.moves,
        state=scene.state,
    )


def _looked_up(
    question: str, named: list[Card], hits: Sequence[Hit], library: Library, settings: Settings, pace: Pace
) -> list[Reply]:
    found = _of_rules(hits, named)
    named = named + _any_combo(named, question, library)
    if intent.asks_if_one_answers(named, question) and (
        between := _between(named, question, library, settings)
    ):
        return [between, *found]
    if len({card.id for card in named}) == 1:
        return _about(named[0], question, found, library, settings, pace)
    return found or [replace(_of_card(card), sure=False) for card in dict.fromkeys(named)]


def _any_combo(named: Sequence[Card], question: str, library: Library) -> list[Card]:
    """A Negate goes by a card's type alone, so one combo stands for them all."""
    negates = len(named) == 1 and any(isinstance(effect, Negate) for effect in effects_of(named[0]))
    if not negates or not {"combo", "combos", "totem", "totems"} & set(words(question).split()):
        return []
    known = [card for card in library.of_type("totem") if not missing(card)]
    return next(([one, other] for one, other in permutations(known, 2) if one.needs == other.totem), [])


def warm_up() -> None:
    """Read the cards and build the indexes, which the first question would otherwise wait for."""
    ask("gerki hits zot for 2, what happens")


def _of_rules(hits: Sequence[Hit], named: Sequence[Card]) -> list[Reply]:
    """The note on a named card and a general rule that fits as well are one answer, so neither is hidden."""
    notes = {id_ for card in named for id_ in card_notes(card.rules)}
    note = next((hit for hit in hits[1:_NEAR_TIE] if hit.rule.id in notes), None)
    if note is None or hits[0].rule.id in notes:
        return [*map(_of_rule, hits)]
    # The search ranks a general rule level with a note when it has what the note leaves out.
    first, second = (hits[0], note) if hits[0].score == note.score else (note, hits[0])
    rules = first.rule.id, second.rule.id
    both = replace(
        _of_rule(first),
        text=f"{first.rule.text} {second.rule.text}",
        rules=rules,
        standing=weakest_standing(rules),
        source=source_of(rules),
        sure=hits[0].sure,
    )
    return [both, *(_of_rule(hit) for hit in hits[1:] if hit is not note)]


def _of_rule(hit: Hit) -> Reply:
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


def _between(named: Sequence[Card], question: str, library: Library, settings: Settings) -> Reply | None:
    totems = [card for card in named if card.type == "totem"]
    others = [card for card in named if card.type != "totem"]
    if all(card.type in DRINK_DECK_TYPES for card in others):
        return None
    if totems:
        card, row = others[0], totems[: limits.LIST]
    else:
        card, *row = intent.answer_and_against(others[0], others[1], question, library)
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
