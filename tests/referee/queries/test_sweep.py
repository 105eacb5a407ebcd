"""Every card against every other, and cards that nobody has printed."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import Malformed, Refusal
from referee.cards.card import CHARACTER_TYPES
from referee.cards.catalogue import all_cards
from referee.cards.descriptions.describe import as_description
from referee.cards.identity import workings
from referee.queries import Circumstances, interaction
from referee.queries.facts import effects_of
from referee.rules import rule
from tests.support.sampling import first_few

NUMBERS = ("by", "amount", "alcohol", "fortitude")


def signs(value, name=None):
    if isinstance(value, dict):
        return tuple((key, signs(inner, key)) for key, inner in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(signs, value))
    return (value > 0) - (value < 0) if name in NUMBERS and isinstance(value, int) else value


def behaviour(card):
    """Two hits that differ only in size or owner behave alike."""
    return signs(msgspec.to_builtins(workings(card)))


def behaviour_as_an_answer(card):
    """What a plain Action Card, Drink or totem does has no bearing on when it can be played."""
    never_responds = card.type == "action" or card.type not in (None, *CHARACTER_TYPES)
    return (card.type, card.malediction) if never_responds and not card.modes else behaviour(card)


ANSWERS = list({behaviour_as_an_answer(card): card for card in all_cards()}.values())
WAITING = list({behaviour(card): card for card in all_cards()}.values())


def check(answer):
    assert answer.explanation.startswith(answer.answer)
    assert len(answer.rules) <= 6 and all(map(rule, answer.rules))
    assert answer.missing if answer.verdict == "unknown" else answer.rules and answer.standing
    assert bool(answer.depends_on) == (answer.verdict == "depends")


@pytest.mark.parametrize("against", first_few(20, WAITING), ids=lambda card: card.id)
def test_every_pair_gets_a_cited_verdict(against):
    for card in ANSWERS:
        answer = interaction(card, against)
        assert not isinstance(answer, Refusal), (card.id, answer)
        check(answer)


EFFECTS = st.lists(
    st.sampled_from(list(dict.fromkeys(effect for card in all_cards() for effect in effects_of(card)))),
    max_size=3,
)
DESCRIBED = st.builds(
    lambda card, effects: as_description(msgspec.structs.replace(card, effects=tuple(effects))),
    st.sampled_from(WAITING),
    EFFECTS,
)
CARDS = DESCRIBED | st.sampled_from(WAITING)
TOKENS = st.lists(st.sampled_from(["pain_curse", "mind_hex", "power_jinx"]), max_size=2).map(tuple)
CIRCUMSTANCES = st.builds(
    Circumstances,
    players=st.sampled_from([None, 2, 4, 20]),
    role=st.sampled_from([None, "target", "bystander", "owner"]),
    debuffs=TOKENS,
    against_debuffs=TOKENS,
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(CARDS, CARDS, CIRCUMSTANCES)
def test_any_described_pair_gets_a_verdict_or_a_reason(card, against, circumstances):
    try:
        answer = interaction(card, against, given=circumstances)
    except Malformed as error:
        assert error.field.startswith(("card", "against"))
    else:
        if isinstance(answer, Refusal):
            assert answer.detail
        else:
            check(answer)
