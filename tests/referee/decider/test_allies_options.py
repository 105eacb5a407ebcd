"""What the referee offers the allies."""

import random
from copy import copy
from itertools import pairwise, permutations

import pytest

from tests.support.ally_cards import (
    ALERTNESS,
    BULLISH,
    EVERLASTING,
    EXHILARATING,
    FLOURISH,
    FUN_AND_GAMES,
    GAMBLING,
    GERKI_HITS_FOR_2,
    HAPPY_RUNES,
    HIT_FOR_ONE,
    INCENDIARY,
    RAGE,
    RAGING,
    RECKLESSNESS,
    SACRIFICE,
    ZOT_HITS_FOR_1,
    action,
    draw,
    fortitude,
    power_up,
    totem,
)
from tests.support.game import Game

TYPES = ["damage", "health", "mind"]


def random_totems(seed, count):
    dice = random.Random(seed)
    needs = [dice.choice([*TYPES, *TYPES, None]) for _ in range(count)]
    return [
        totem(f"Totem {number}", dice.choice(TYPES), need, *[fortitude("target", -1)] * bool(need))
        for number, need in enumerate(needs)
    ]


def halden_with(cards):
    return Game(cards=cards, halden={"totems": [card["title"] for card in cards]}, zot={}, gog={})


def combos(game):
    return [option for option in game.options("halden") if option.kind == "combo"]


def longest_by_brute_force(cards):
    for length in range(len(cards), 1, -1):
        for row in permutations(cards, length):
            if all(left.get("needs") == right["totem"] for left, right in pairwise(row)):
                return length
    return 0


def taking(game, option):
    """A copy of the game after this option, with the first choices of each slot."""
    fields = dict(option.move)
    for slot in option.slots:
        values = [choice.value for choice in slot.choices]
        if slot.many:
            picked = values[:1] * slot.least if slot.repeats else values[: slot.least]
            fields[slot.field] = [*fields.get(slot.field, []), *picked]
        elif slot.least:
            fields[slot.field] = values[0]
    after = Game.__new__(Game)
    after.__dict__.update({name: copy(value) for name, value in vars(game).items()})
    after.move(fields.pop("type"), **fields)
    return after


def offers(game, player, title):
    return [option for option in game.options(player) if option.label.startswith(title)]


def purchases(game, title):
    return {
        tuple(bought["number"] for bought in option.move.get("power_ups", ()))
        for option in offers(game, "melvyn", title)
        if FLOURISH not in option.label
    }


@pytest.mark.rules("TOTEM-5", "TOTEM-11")
@pytest.mark.parametrize("seed", range(3))
def test_with_all_18_totems_up_his_combos_are_legal_previewed_and_longest_first(seed):
    game = halden_with(random_totems(seed, 18))
    offered = combos(game)
    lengths = [len(option.move["totems"]) for option in offered]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[0] > 5
    for option in offered:
        assert option.preview
        assert len(taking(game, option).view.stack) == 1


@pytest.mark.rules("TOTEM-5")
def test_a_chain_of_all_18_totems_is_found():
    cards = [totem(f"Totem {n}", TYPES[n % 3], TYPES[(n + 1) % 3], draw(1)) for n in range(18)]
    random.Random(0).shuffle(cards)
    game = halden_with(cards)
    after = taking(game, combos(game)[0])
    after.settle()
    assert (after.halden.totems, after.halden.hand) == ((), 24)


@pytest.mark.rules("TOTEM-5", "TOTEM-11")
@pytest.mark.parametrize("seed", range(40))
def test_the_first_combo_offered_is_as_long_as_any_can_be(seed):
    cards = random_totems(seed, 2 + seed % 6)
    lengths = [len(option.move["totems"]) for option in combos(halden_with(cards))]
    assert next(iter(lengths), 0) == longest_by_brute_force(cards)


@pytest.mark.rules("TOTEM-6")
def test_a_preview_leaves_out_the_last_totem():
    (option,) = combos(Game(halden={"totems": HIT_FOR_ONE}, zot={}))
    assert option.preview == "Another player loses 1 Fortitude."


@pytest.mark.rules("DEBUFF-5", "TOTEM-9")
def test_a_preview_shows_the_numbers_as_a_jinx_leaves_them():
    heavy = totem("Heavy", "mind", "damage", fortitude("target", -3))
    game = Game(cards=[heavy], halden={"totems": ["Heavy", RAGING], "debuffs": ["power_jinx"]}, natyli={})
    assert "loses 2 Fortitude" in combos(game)[0].preview


@pytest.mark.rules("TOTEM-7")
def test_combos_are_offered_until_one_is_played_or_the_phase_ends():
    game = Game(halden={"totems": [ALERTNESS, RAGING, INCENDIARY, EXHILARATING]}, zot={})
    game.play("halden", action(draw(1)))
    game.settle()
    assert not combos(taking(game, combos(game)[-1]))
    game.order("halden", "zot")
    assert not combos(game)


@pytest.mark.rules("TOTEM-2", "RUNE-2")
@pytest.mark.parametrize("ally", ["halden", "melvyn"])
def test_what_must_be_turned_up_is_offered(ally):
    game = Game(phase="draw", **{ally: {}}, zot={})
    reveals = [option for option in game.options(ally) if option.kind == "reveal"]
    assert reveals
    for option in reveals:
        after = taking(game, option)[ally]
        assert len(after.totems + after.runes) == 1


@pytest.mark.rules("RUNE-4")
@pytest.mark.parametrize(
    ("runes", "bullish", "happy"),
    [
        ([], False, False),
        (["shield"], False, False),
        (["fire", "ice"], False, True),
        (["shield", "shield"], True, False),
        (["shield", "fire"], True, True),
    ],
)
def test_melvyn_is_offered_the_power_ups_that_his_runes_can_pay_for(runes, bullish, happy):
    game = Game(melvyn={"runes": runes}, zot={})
    for title, affordable in [(BULLISH, bullish), (HAPPY_RUNES, happy)]:
        assert purchases(game, title) == ({(), (1,)} if affordable else {()})
        for option in offers(game, "melvyn", title):
            assert len(taking(game, option).view.stack) == 1


@pytest.mark.rules("RUNE-5")
@pytest.mark.parametrize(
    ("runes", "affordable"), [(["fire"], {(), (1,), (2,)}), (["fire", "ice"], {(), (1,), (2,), (1, 2)})]
)
def test_two_power_ups_are_offered_together_only_when_each_can_be_paid(runes, affordable):
    card = action(
        title="Study", owner="melvyn", power_ups=[power_up(["any"], draw(1)), power_up(["fire"], draw(2))]
    )
    assert purchases(Game(cards=[card], melvyn={"runes": runes}, zot={}), "Study") == affordable


@pytest.mark.rules("MAL-4", "NOTE-7", "NOTE-25", "NOTE-26")
def test_maledictions_are_offered_to_their_holder_when_they_fit():
    game = Game(zot={"maledictions": 3}, gog={}, marah={})
    assert [option.move["count"] for option in offers(game, "zot", SACRIFICE)] == [0, 1, 2]
    assert not offers(game, "zot", RECKLESSNESS) + offers(game, "zot", EVERLASTING)
    game.play("zot", GAMBLING)
    game.settle()
    assert taking(game, *offers(game, "zot", RECKLESSNESS)).zot.maledictions == 2
    assert not offers(game, "gog", "Malediction") + offers(game, "marah", "Malediction")


@pytest.mark.rules("NOTE-12")
def test_an_add_on_malediction_is_offered_to_its_holder():
    rage = {"title": RAGE, "type": "sometimes", "effects": [fortitude("self", -1)]}
    game = Game(cards=[rage], zot={"maledictions": 1}, marah={})
    before = game.options("zot")
    game.play("zot", ZOT_HITS_FOR_1, "marah")
    assert RAGE in str([before, game.options("zot")])


@pytest.mark.rules("REDIRECT-4")
def test_natyli_is_offered_everyone_but_the_attacker_to_redirect_to():
    game = Game(gerki={}, natyli={}, zot={}, gog={})
    game.play("gerki", GERKI_HITS_FOR_2, "natyli")
    (option,) = offers(game, "natyli", FUN_AND_GAMES)
    assert [choice.value for choice in option.slots[0].choices] == ["zot", "gog"]


@pytest.mark.rules("DEBUFF-5", "NOTE-8")
def test_a_jinxed_card_is_offered_with_its_lower_numbers():
    game = Game(melvyn={"debuffs": ["power_jinx"]}, natyli={}, zot={})
    option = offers(game, "melvyn", HAPPY_RUNES)[0]
    assert option.slots[0].most == 1
    assert "Up to 2" not in option.preview


@pytest.mark.rules("NOTE-2")
def test_a_flourish_is_offered_for_the_one_rune_that_he_lacks():
    game = Game(melvyn={"runes": ["ice"]}, zot={})
    (option,) = [option for option in offers(game, "melvyn", BULLISH) if FLOURISH in option.label]
    after = taking(game, option)
    assert (after.melvyn.runes, after.melvyn.hand) == ((), 5)
