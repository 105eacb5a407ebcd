import pytest

from referee.cards.roster import characters
from tests.support.game import Game, Refused

STAB = "How did this get stuck in your back?"
BRIBES = "Any bribes? I accept bribes!"
WARNING = "Take this as a warning! Next time it'll be the brig"


def action(*effects, **more):
    """A card described on the spot. Its numbers are stand-ins."""
    return {"type": "action", "effects": list(effects), **more}


@pytest.mark.parametrize("character", [one.id for one in characters()])
def test_every_character_can_play_with_described_cards_and_named_counters(character):
    game = Game(
        otto={}, **{character: {"name": "Ana"}, "gog" if character != "gog" else "zot": {"name": "Ben"}}
    )
    game.move("sync", turn={"player": "ana", "phase": "action"})
    card = action(
        {"do": "alcohol", "who": "target", "by": 2}, {"do": "counter", "who": "self", "name": "heat", "by": 3}
    )
    game.play("ana", card, "ben")
    game.settle()
    assert (game.ben.alcohol, game.ana.counters["heat"]) == (2, 3)


@pytest.mark.rules("OTTO-1", "OTTO-2", "MAL-8", "VQ-14")
def test_otto_can_be_hit_draws_no_malediction_and_neither_wins_nor_loses():
    game = Game(marah={}, zot={}, otto={"alcohol": 19})
    assert game.marah.gold == 8
    game.play("marah", "Fool-seeking missiles!", "otto")
    game.settle()
    assert (game.otto.fortitude, game.otto.maledictions, game.otto.out) == (19, 0, None)
    game.move("leave", player="zot")
    assert game.view.winners == ("marah",)


@pytest.mark.rules("GIZMO-1", "GIZMO-2", "GIZMO-3", "GIZMO-6")
def test_gizmos_come_into_play_and_run_down_harmlessly():
    game = Game(wrench={"companions": {"gizmo-1": 1}}, zot={})
    game.play("wrench", action({"do": "companion", "kind": "gizmo", "amount": 3}))
    game.order("wrench")
    assert (game.wrench.companions, game.wrench.fortitude) == ({"gizmo-2": 2}, 20)
    assert "table_supplies" in game.warned


@pytest.mark.rules("GIZMO-4", "GIZMO-5", "VQ-15")
def test_a_smashed_gizmo_costs_wrench_one_fortitude_and_a_curse_adds_to_it():
    game = Game(gerki={}, wrench={"companions": {"gizmo-1": 2}, "debuffs": ["pain_curse"]}, natyli={})
    game.play("gerki", STAB, "Gizmo 1")
    game.settle()
    assert (game.wrench.companions, game.wrench.fortitude, game.waiting) == ({}, 18, ("turn", "gerki"))


@pytest.mark.rules("GIZMO-4")
def test_anyone_but_wrench_may_pick_a_gizmo_even_to_take_a_loss_that_he_caused():
    game = Game(wrench={"companions": {"gizmo-1": 3}}, natyli={}, zot={})
    hit = action({"do": "fortitude", "who": "target", "by": -2}, picks={"anyone": True})
    with game.refused("GIZMO-4"):
        game.play("wrench", hit, "gizmo-1")
    game.play("wrench", hit, "natyli")
    game.play("natyli", "It's all fun and games until someone else gets hurt", "gizmo-1")
    game.settle()
    assert (game.natyli.fortitude, game.wrench.companions) == (20, {"gizmo-1": 1})


@pytest.mark.rules("VQ-16")
def test_the_table_says_whether_a_sweep_hits_minions():
    game = Game(zot={}, torglesnarf={"companions": {"minion-1": 3, "minion-2": 3}})
    game.play("zot", "Oh no! Not again! Pooky's on a drunken rampage!", "minion-2")
    game.settle()
    assert (game.torglesnarf.fortitude, game.torglesnarf.companions) == (19, {"minion-1": 3, "minion-2": 2})


@pytest.mark.rules("VQ-20")
def test_remy_never_has_a_mark():
    game = Game(zot={}, remy={})
    with game.refused("VQ-20"):
        game.adjust("remy", counters={"marks": 1})
    game.play("zot", action({"do": "counter", "who": "all", "name": "marks", "by": 2}))
    game.settle()
    assert (game.zot.counters, game.remy.counters) == ({"marks": 1}, {"marks": 0})


@pytest.mark.rules("GIZMO-7", "GIZMO-8", "MINION-1", "MINION-2", "MAL-9")
@pytest.mark.parametrize(("owner", "kind"), [("wrench", "gizmo"), ("torglesnarf", "minion")])
def test_an_owner_hit_with_two_companions_draws_one_malediction(owner, kind):
    one, two = f"{kind}-1", f"{kind}-2"
    game = Game(marah={}, **{owner: {"companions": {one: 3, two: 3}}})
    game.describe(title="Fool-seeking missiles!", picks={"up_to": 3})
    game.play("marah", "Fool-seeking missiles!", owner, one, two)
    game.settle()
    assert (game[owner].fortitude, game[owner].maledictions, game[owner].companions) == (
        19,
        1,
        {one: 2, two: 2},
    )


@pytest.mark.rules("VQ-16", "VQ-17")
def test_a_sweep_misses_gizmos_and_they_hold_no_token():
    game = Game(natyli={}, wrench={"companions": {"gizmo-1": 3, "gizmo-2": 3}}, zot={})
    with game.refused("GIZMO-4"):
        game.play("natyli", action({"do": "alcohol", "who": "target", "by": 1}), "gizmo-1")
    game.play("natyli", "Uh oh, your doll has a loose stitch!", "gizmo-1")
    game.finish_turn()
    assert (game.wrench.debuffs, game.wrench.companions["gizmo-1"]) == ((), 2)
    game.play("wrench", action({"do": "draw", "who": "self", "amount": 1}))
    game.finish_turn()
    with game.refused("VQ-16"):
        game.play("zot", "Oh no! Not again! Pooky's on a drunken rampage!", "gizmo-2")
    game.play("zot", "Oh no! Not again! Pooky's on a drunken rampage!")
    game.settle()
    assert (game.wrench.fortitude, game.wrench.companions) == (19, {"gizmo-1": 1, "gizmo-2": 2})


def test_companions_are_added_and_removed_by_hand():
    game = Game(torglesnarf={}, zot={})
    game.adjust("torglesnarf", companions={"Minion 1": 2, "minion-2": 1})
    game.adjust("torglesnarf", companions={"minion-2": None})
    assert game.torglesnarf.companions == {"minion-1": 2}


@pytest.mark.rules("MINION-3", "VQ-18")
def test_a_pay_from_the_inn_card_takes_only_one_off_the_wages():
    game = Game(torglesnarf={"gold": 12}, zot={})
    game.play("torglesnarf", "Pay Minion wages", count=3)
    game.play("torglesnarf", {"like": "Swipe the tip!"})
    game.settle()
    assert (game.torglesnarf.gold, game.torglesnarf.hand) == (10, 6)


@pytest.mark.rules("PIETY-1", "PIETY-4", "PIETY-5", "DEBUFF-8")
def test_piety_selects_the_effect_and_a_jinx_leaves_the_ranges_alone():
    game = Game(serena={"counters": {"piety": 3}, "debuffs": ["power_jinx"]}, eve={}, natyli={})
    game.play("serena", "Blasphemer!", "eve")
    game.settle()
    assert game.eve.fortitude == 18
    devout = Game(serena={}, eve={})
    with devout.refused(code="card_incomplete"):
        devout.play("serena", "Blasphemer!")


@pytest.mark.rules("PIETY-2", "PIETY-3", "VQ-19")
def test_piety_starts_at_eight_moves_with_arrows_and_costs_her_below_one():
    def smite(by):
        return action(
            {"do": "fortitude", "who": "target", "by": -1, "only_at": {"counter": "piety", "least": 5}},
            {"do": "fortitude", "who": "target", "by": -4, "only_at": {"counter": "piety", "most": 4}},
            {"do": "counter", "who": "self", "name": "piety", "by": by},
        )

    game = Game(serena={"actions": 3}, eve={})
    game.play("serena", smite(1))
    game.play("serena", smite(-6))
    game.settle()
    assert (game.serena.counters["piety"], game.eve.fortitude) == (2, 18)
    game.play("serena", smite(-2))
    game.choose("serena", "gold")
    assert (game.serena.counters["piety"], game.serena.gold, game.eve.fortitude) == (1, 7, 14)
    with pytest.raises(Refused, match="from 1 to 8"):
        Game(serena={"counters": {"piety": 9}}, eve={})


@pytest.mark.rules("MARK-1", "MARK-2", "MARK-3", "VQ-20")
def test_a_player_has_one_mark_at_most_and_cards_are_stronger_against_it():
    game = Game(remy={"actions": 3}, zot={}, gerki={})
    game.play("remy", WARNING, "zot")
    game.play("remy", WARNING, "zot")
    game.play("remy", action({"do": "fortitude", "who": "others", "by": -3, "only_if": "marked"}))
    game.settle()
    assert (game.zot.counters, game.zot.fortitude, game.gerki.fortitude) == ({"marks": 1}, 13, 20)


@pytest.mark.rules("MARK-4")
def test_ignoring_the_card_avoids_the_mark():
    game = Game(remy={}, deirdre={})
    game.play("remy", WARNING)
    game.play("deirdre", "My Goddess protects me!")
    game.settle()
    assert game.deirdre.counters == {}


@pytest.mark.rules("NOTE-1", "KEET-2", "KEET-4", "KEET-5", "LICH-6", "BOMB-2", "VQ-23")
def test_an_artifact_or_a_finger_is_gold_lost_to_bribes_and_a_bomb_is_not():
    cursed = {"maledictions": 1}
    game = Game(marah={"actions": 2}, keet=cursed, nitrel=cursed, **{"lich-king": {**cursed, "gold": 1}})
    game.play("marah", "Fool-seeking missiles!", "lich-king")
    game.play("lich-king", "Detach a ringed finger")
    game.play("marah", BRIBES)
    game.play("nitrel", "Explosive gold piece")
    game.settle()
    assert [(player.gold, player.maledictions) for player in game.view.players] == [
        (12, 0),
        (9, 0),
        (10, 2),
        (1, 0),
    ]


@pytest.mark.rules("LICH-1", "LICH-2", "LICH-3", "LICH-4", "VQ-22")
def test_the_lich_king_detaches_fingers_to_ignore_and_a_negated_one_stays_off():
    game = Game(gerki={}, **{"lich-king": {"gold": 4}})
    game.play("gerki", STAB)
    game.play("lich-king", "Detach a ringed finger")
    game.play("gerki", "I don't think so!")
    game.play("lich-king", "Detach a finger")
    game.settle()
    lich = game["lich-king"]
    assert (lich.fortitude, lich.gold, lich.hand, lich.counters) == (13, 5, 7, {"fingers": 3, "rings": 2})
    game.finish_turn()
    game.order("lich-king")
    game.drink("lich-king", "Holy Water")
    game.settle()
    assert game["lich-king"].fortitude == 13


@pytest.mark.rules("LICH-3")
def test_a_finger_ignores_a_drink_too_while_he_has_one():
    game = Game(phase="drink", **{"lich-king": {"counters": {"fingers": 1, "rings": 1}}}, zot={})
    game.drink("lich-king", "Elven Wine")
    with game.refused("LICH-3"):
        game.play("lich-king", "Detach a finger")
    game.play("lich-king", "Detach a ringed finger")
    game.settle()
    assert game["lich-king"].alcohol == 0


@pytest.mark.rules("LICH-5")
def test_a_card_can_depend_on_how_many_fingers_are_left():
    grip = {"do": "fortitude", "who": "target", "by": -3, "only_at": {"counter": "fingers", "least": 4}}
    game = Game(**{"lich-king": {}}, zot={})
    game.play("lich-king", action(grip))
    game.settle()
    assert game.zot.fortitude == 17


@pytest.mark.rules("PETRIFY-2", "PETRIFY-3", "MAL-3")
def test_petrify_takes_cards_but_never_a_malediction():
    game = Game(nerodia={"maledictions": 2}, marah={})
    game.play("nerodia", "Petrify")
    with game.refused("PETRIFY-2"):
        game.choose("nerodia", results=[{"player": "nerodia", "maledictions": -1}])
    game.choose("nerodia", results=[{"player": "nerodia", "hand": -7}])
    assert (game.nerodia.hand, game.nerodia.maledictions) == (2, 2)


@pytest.mark.rules("GUEST-1")
def test_the_table_adds_what_wizgilles_gear_does():
    game = Game(wizgille={}, zot={})
    game.play("wizgille", "Yup! My new Gold Attractor makes dungeon delving easier!")
    game.choose("wizgille", results=[{"player": "zot", "fortitude": -1}])
    assert (game.zot.gold, game.zot.fortitude) == (7, 19)


@pytest.mark.rules("TRAIT-1", "TRAIT-2", "TRAIT-3", "TRAIT-4", "TRAIT-5", "TRAIT-6")
@pytest.mark.parametrize(
    ("character", "traits", "drink", "alcohol", "fortitude"),
    [
        ("fiona", None, "Orcish Rotgut", 0, 18),
        ("serena", ["Orc"], "Orcish Rotgut", 2, 20),
        ("gog", None, "Troll Swill", 1, 19),
        ("halden", None, "Troll Swill", 1, 19),
        ("natyli", None, "Troll Swill", 2, 20),
        ("phrenk", None, "Troll Swill", 2, 20),
        ("fiona", None, "Ogre Brew", 2, 19),
        ("gog", None, "Ogre Brew", 3, 20),
    ],
)
def test_some_drinks_depend_on_the_drinker(character, traits, drink, alcohol, fortitude):
    game = Game(phase="drink", **{character: {"traits": traits} if traits else {}}, zot={})
    game.drink(character, drink)
    game.settle()
    assert (game[character].alcohol, game[character].fortitude) == (alcohol, fortitude)


@pytest.mark.rules("TRAIT-7", "VQ-24")
def test_a_passed_entry_scores_for_its_revealer_and_affects_its_drinker():
    game = Game(phase="drink", zot={}, natyli={}, gerki={})
    game.drink("zot", "Drinking Contest!")
    for player, drink in (("zot", "Troll Swill"), ("natyli", "Water"), ("gerki", "Wine")):
        game.reveal(player, drink)
    game.play("zot", "Teleport beverage!", "natyli")
    game.settle()
    assert (game.natyli.alcohol, game.natyli.fortitude, game.gerki.gold) == (2, 20, 12)
