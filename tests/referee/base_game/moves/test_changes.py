"""Gains and losses by hand: `change`, which is real, and `adjust`, which sets nothing off."""

import pytest

from referee import Malformed
from tests.support.ally_cards import HAPPY_RUNES, UNCOMFORTABLE
from tests.support.game import Game


@pytest.mark.rules("DEBUFF-2", "DEBUFF-3")
def test_a_change_sets_off_debuffs_on_anyones_turn_and_an_adjustment_does_not():
    game = Game(natyli={}, zot={"debuffs": ["pain_curse", "mind_hex"]})
    game.move("adjust", player="zot", by={"fortitude": -2, "alcohol": 1})
    assert (game.zot.fortitude, game.zot.alcohol, len(game.zot.debuffs)) == (18, 1, 2)
    game.move("change", player="zot", by={"fortitude": -2, "alcohol": 1})
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.debuffs) == (15, 3, ())


@pytest.mark.rules("DEBUFF-2", "NOTE-8")
def test_what_comes_with_a_hit_is_not_set_off_by_it():
    game = Game(natyli={}, zot={})
    game.move("change", player="zot", by={"fortitude": -2}, gains={"debuffs": ["Pain Curse"]})
    assert game.headline == "Zot loses 2 Fortitude and gets a Pain Curse"
    game.move("change", player="zot", gains={"in_play": ["shield"]})
    game.move("change", player="zot", by={"fortitude": -1})
    assert (game.zot.fortitude, game.zot.debuffs, game.zot.in_play) == (18, ("pain_curse",), ())


@pytest.mark.rules("LOSE-7")
def test_changes_in_one_move_happen_at_once():
    game = Game(gerki={}, zot={"alcohol": 19}, fiona={"alcohol": 19})
    game.move("change", changes=[{"player": one, "by": {"fortitude": -1}} for one in ("zot", "fiona")])
    assert game.headline == "Zot and Fiona lose 1 Fortitude"
    game.settle()
    assert (game.view.winners, "LOSE-7" in game.cited, game.headline) == (("gerki",), True, "Gerki wins!")


@pytest.mark.rules("LIMIT-1", "LIMIT-2")
@pytest.mark.parametrize("kind", ["change", "adjust"])
def test_each_number_stops_at_the_end_of_its_track(kind):
    game = Game(marah={}, zot={"fortitude": 19, "maledictions": 1}, fiona={})
    game.move(kind, player="zot", by={"fortitude": 5, "alcohol": -3, "gold": -99, "maledictions": -2})
    assert (game.zot.fortitude, game.zot.alcohol, game.zot.gold) == (20, 0, 0)
    assert (game.zot.maledictions, game.zot.hand) == (0, 6)


@pytest.mark.parametrize("kind", ["change", "adjust"])
def test_one_up_from_one_phone_and_one_down_from_another_cancel(kind):
    game = Game(gerki={}, zot={"gold": 10})
    for by in (1, -1):
        game.move(kind, player="zot", by={"gold": by})
    assert game.zot.gold == 10


@pytest.mark.rules("DEBUFF-1")
@pytest.mark.parametrize("kind", ["change", "adjust"])
def test_a_player_may_be_given_none_one_or_both_of_a_debuff(kind):
    game, curse = Game(natyli={}, zot={}), {"debuffs": ["pain_curse"]}
    for field, held in (("gains", 1), ("gains", 2)):
        game.move(kind, player="zot", **{field: curse})
        assert game.zot.debuffs == ("pain_curse",) * held
    with game.refused("DEBUFF-1", code="out_of_range"):
        game.move(kind, player="zot", gains=curse)
    game.move(kind, player="zot", loses={"debuffs": ["pain_curse"] * 2})
    with game.refused(code="out_of_range"):
        game.move(kind, player="zot", loses=curse)
    assert game.refusal.detail == "Zot does not have a Pain Curse."


@pytest.mark.rules("TOTEM-1")
def test_a_totem_is_found_by_its_first_word_or_the_known_ones_are_offered():
    game = Game(halden={}, zot={})
    game.adjust("halden", totems=["Uncomfortable"])
    game.move("change", player="halden", gains={"totems": [None, "raging", None]}, loses={})
    assert game.halden.totems == (UNCOMFORTABLE, "Unnamed totem 1", "Raging Totem", "Unnamed totem 2")
    game.move("change", player="halden", loses={"totems": [None, "Raging"]})
    assert game.halden.totems == (UNCOMFORTABLE, "Unnamed totem 2")
    with game.refused(code="unknown_card"):
        game.adjust("halden", totems=["Xyzzy"])
    assert UNCOMFORTABLE in game.refusal.suggestions
    assert all(title.endswith("Totem") for title in game.refusal.suggestions)


def test_any_card_that_shields_is_lost_as_a_shield():
    game = Game(melvyn={"in_play": [HAPPY_RUNES], "runes": ["ice", "fire"]}, zot={})
    game.move("change", player="melvyn", loses={"in_play": ["Shield"], "runes": ["Ice"]})
    assert (game.melvyn.in_play, game.melvyn.runes) == ((), ("fire",))


def test_an_adjustment_moves_any_number_after_what_it_sets():
    game = Game(serena={"counters": {"piety": 4}}, zot={})
    game.move("adjust", player="serena", set={"hand": 2}, by={"hand": 1, "counters": {"Piety": -1}})
    assert (game.serena.hand, game.serena.counters) == (3, {"piety": 3})


@pytest.mark.parametrize(
    ("kind", "fields", "warned"),
    [
        ("change", {"by": {"fortitude": -1}}, {"counts_twice"}),
        ("adjust", {"set": {"fortitude": 19}}, {"counts_twice"}),
        ("adjust", {"by": {"fortitude": -1}}, {"counts_twice"}),
        ("change", {"by": {"fortitude": 1, "gold": -1}}, set()),
    ],
)
def test_a_loss_by_hand_warns_while_the_same_loss_waits(kind, fields, warned):
    game = Game(zot={}, gerki={})
    game.play("zot", "Down Pooky!")
    game.move(kind, player="gerki", **fields)
    assert (game.warned, len(game.view.stack)) == (warned, 1)


@pytest.mark.rules("GAMBLE-6")
def test_only_a_round_has_a_pot_to_change():
    game = Game(zot={}, gerki={})
    with game.refused("GAMBLE-6"):
        game.move("change", pot=1)
    game.play("zot", "Gambling? I'm in!")
    game.settle()
    game.move("change", player="gerki", by={"gold": -1}, pot=1)
    assert (game.view.pot, game.headline) == (3, "Gerki antes 1")
    with game.refused(code="out_of_range"):
        game.move("change", pot=-4)


@pytest.mark.parametrize(
    ("kind", "fields", "field"),
    [
        ("change", {"player": "zot"}, "by"),
        ("change", {"by": {"gold": 1}}, "player"),
        ("change", {"changes": [{"player": "zot", "gains": {"runes": ["mud"]}}]}, "changes[0].gains.runes"),
        ("adjust", {"player": "zot"}, "set"),
        ("house_rules", {"set": {}, "turn": {"player": "zot"}}, "turn"),
    ],
)
def test_a_mistake_names_its_field(kind, fields, field):
    with pytest.raises(Malformed) as mistake:
        Game(zot={}, gerki={}).move(kind, **fields)
    assert mistake.value.field == field
