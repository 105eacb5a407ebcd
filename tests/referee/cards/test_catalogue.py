from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest

from referee.cards import effects as fx
from referee.cards.card import Card, Picks, When
from referee.cards.catalogue import DECKS, all_cards, card_by_id
from referee.cards.descriptions.describe import as_description, describe
from referee.cards.gaps import missing, missing_in, status
from referee.cards.identity import place
from referee.cards.library import Library
from referee.cards.roster import characters, find_character, suggest_characters
from referee.cards.summary import effects_text, summary
from referee.rules import rule

LIBRARY = Library()


def test_the_roster_has_76_characters_each_found_by_every_name():
    assert len({character.id for character in characters()}) == 76
    for character in characters():
        for name in (character.id, character.name, character.short_name.upper()):
            assert find_character(name) == character


@pytest.mark.parametrize(
    ("name", "id_"),
    [("lich", "lich-king"), ("Torg", "torglesnarf"), ("zot the wizard", "zot"), (" OTTO ", "otto")],
)
def test_characters_are_found_as_people_call_them(name, id_):
    assert find_character(name).id == id_


def test_a_misspelt_character_is_suggested_and_not_guessed():
    assert find_character("Natily") is None
    assert suggest_characters("Natily")[0] == "Witchdoctor Natyli"
    assert suggest_characters("qqqq") == ()


def test_starting_values_and_traits():
    lich = find_character("lich-king")
    assert (lich.max_fortitude, lich.counters) == (13, {"fingers": 5, "rings": 3})
    assert find_character("serena").counters == {"piety": 8}
    traits = {name: find_character(name).traits for name in ("natyli", "gog", "dimli", "zot")}
    assert traits == {"natyli": ("troll",), "gog": ("half-ogre",), "dimli": (), "zot": None}


def test_every_deck_file_is_loaded():
    names = {file.name for file in files("referee.cards").joinpath("data", "decks").iterdir()}
    assert names == {f"{deck}.yaml" for deck in DECKS}


def test_the_nine_whole_decks_hold_40_playable_cards_each():
    whole = {character.id for character in characters() if character.whole_deck}
    copies = Counter()
    for card in all_cards():
        if card.owner in whole:
            copies[card.owner] += card.copies or 0
            assert not missing(card)
    assert len(whole) == 9
    assert copies == dict.fromkeys(whole, 40)


def test_every_card_has_an_id_of_its_own_an_owner_on_the_roster_and_evidence():
    cards = all_cards()
    assert len({card.id for card in cards}) == len({place(card) for card in cards}) == len(cards)
    for card in cards:
        assert card.owner is None or find_character(card.owner).id == card.owner
        assert card.evidence != "described"
        assert card.sources


def test_cards_cite_only_rules_that_exist_and_every_note_has_its_card():
    cited = {id_ for card in all_cards() for id_ in card.rules}
    assert [id_ for id_ in cited if rule(id_) is None] == []
    assert cited >= {f"NOTE-{number}" for number in range(1, 27)}
    assert max(len(card.rules) for card in all_cards()) == 3


def test_every_card_round_trips_as_a_description():
    for card in all_cards():
        assert describe(as_description(card), LIBRARY) == card


def test_a_staple_is_in_nearly_every_whole_deck():
    decks = Counter(card.family or card.title for card in all_cards() if card.staple)
    assert len(decks) == 8
    assert min(decks.values()) == 8


@pytest.mark.parametrize(
    ("id_", "effects"),
    [
        ("zot/down-pooky", [fx.Fortitude(who="target", by=-1)]),
        ("gog/dance-with-gog", [fx.Fortitude(who="target", by=-4)]),
        ("deirdre/my-goddess-heals-me", [fx.Fortitude(by=2)]),
        ("deirdre/wine-into-water", [fx.AlterDrink(by=-2)]),
        ("sera/swift-counterattack", [fx.Fortitude(who="attacker", by=-2)]),
        ("eve/actually-thats-dragon-breath-ale", [fx.SwapDrink(amount=4)]),
        ("gerki/hide-in-shadows", [fx.Ignore(vs=("action", "sometimes"), stats=("fortitude", "alcohol"))]),
        ("fiona/i-raise", [fx.TakeControl(), fx.Ante(who="gamblers", amount=1)]),
    ],
)
def test_what_cards_do(id_, effects):
    assert list(card_by_id(id_).effects) == effects


@pytest.mark.parametrize(
    ("title", "numbers"),
    [
        ("Wine", (2, 0, False)),
        ("Elven Wine with a Chaser", (3, 0, True)),
        ("Dwarven Firewater", (4, 0, False)),
        ("Troll Swill", (1, -1, False)),
        ("We're Cutting You Off!", (-1, 0, False)),
        ("Grog with a Chaser", (None, None, True)),
    ],
)
def test_what_drinks_do(title, numbers):
    drink = LIBRARY.find(title)
    assert (drink.alcohol, drink.fortitude, drink.chaser) == numbers


@pytest.mark.parametrize(
    ("title", "gaps", "standing"),
    [
        ("Gambling? I'm in!", (), "automated"),
        ("Wine", (), "automated"),
        ("Everlasting Malediction", (), "automated"),
        ("Gog's attack for 2", (), "automated"),
        ("Poof!", (), "assumed"),
        ("Incendiary Totem", (), "assumed"),
        ("Calligraphic flourish", (), "assumed"),
        ("You really want to run with the bulls?", (), "incomplete"),
        ("Don't. Touch. The Scrolls.", ("type", "effects"), "incomplete"),
        ("Misfortune favors the bold!", ("effects[1].amount",), "incomplete"),
        ("Malediction of Rage", ("effects",), "incomplete"),
        ("Grog", ("alcohol", "fortitude", "chaser"), "incomplete"),
        ("Attentive Totem", ("needs", "effects"), "incomplete"),
        ("Leviathan", ("level",), "incomplete"),
    ],
)
def test_gaps_and_status(title, gaps, standing):
    card = LIBRARY.find(title)
    assert (missing(card), status(card)) == (gaps, standing)


def test_gaps_are_named_under_the_path_of_their_list():
    effects = (fx.Unknown(), fx.Fortitude(), fx.Unknown(), fx.Stay())
    assert missing_in(effects, "power_ups[0].effects") == (
        "power_ups[0].effects",
        "power_ups[0].effects[1].by",
    )


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Prayer of Healing", "Action Card. Another player gains 2 Fortitude. That player pays you 1 Gold."),
        ("Raging Totem", "Damage Totem. If a Health Totem follows it: You lose 1 Alcohol."),
        ("Troll Swill", "Drink. Gain 1 Alcohol, lose 1 Fortitude. For a troll instead: Gain 2 Alcohol."),
        (
            "Happy little runes!",
            "Action Card. Up to 2 other players each pay you 1 Gold. Power-up (Fire rune): "
            "This card stays in play, and takes 1 Fortitude off your next loss.",
        ),
    ],
)
def test_summaries(title, text):
    assert summary(LIBRARY.find(title)) == text


def test_the_whole_vocabulary_has_plain_words():
    needed = {
        "name": "marks",
        "to": "inn",
        "token": "mind_hex",
        "what": "rune",
        "kind": "gizmo",
        "vs": ("action",),
    }
    texts = [summary(card) for card in all_cards()]
    texts += [summary(Card(id="x", title="X", when=when)) for when in get_args(When)]
    for kind in get_args(fx.AnyEffect):
        fields = {name: value for name, value in needed.items() if name in kind.__struct_fields__}
        texts += [effects_text([kind(**fields, only_if=test)], Picks()) for test in get_args(fx.Condition)]
    assert [text for text in texts if "_" in text or "None" in text or not text.endswith(".")] == []
