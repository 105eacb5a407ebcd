"""The log, its corrections and its views, for a table that only keeps score."""

from tests.support.every_view import read_every_view
from tests.support.game_in_store import HIT_DEIRDRE, SETTLE, GameInStore
from workers.recap import recap_of

SCORE = {"type": "house_rules", "set": {"keep_score": True}}


def change(player, pot=0, **by):
    return {"type": "change", "player": player, "by": by, "pot": pot}


def test_the_switch_is_undone_with_what_it_let_resolve(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE)
    before = stored.state
    stored.send(SCORE)
    assert (stored["deirdre"].fortitude, games.steps(stored.id).undo) == (18, "the switch to keeping score")
    stored.undo()
    assert (stored.state.settings, stored.state.pending) == (before.settings, before.pending)
    assert [entry.headline for entry in games.log(stored.id).entries] == [
        "The game begins",
        "Fiona plays “Who says I'm not a lady?” on Deirdre",
        "From here the table only keeps score",
        "Undone: the switch to keeping score",
    ]


def test_a_change_is_named_corrected_and_told_with_no_turns(games):
    stored = GameInStore(games, zot={"debuffs": ["pain_curse"]})
    stored.send(
        SCORE, change("fiona", gold=-2, pot=2), change("zot", gold=2, pot=-2), change("zot", fortitude=-2)
    )
    assert games.steps(stored.id).undo == "“Zot loses 3 Fortitude and sets off a Pain Curse”"
    assert [one.cause for one in games.history(stored.id, "zot", "fortitude").changes] == [
        "a card that nobody entered",
        "a Pain Curse",
    ]
    stored.send(change("fiona", alcohol=20), SETTLE, change("deirdre", alcohol=20), SETTLE)
    assert games.steps(stored.id).undo == "Deirdre's going out"
    assert recap_of(games.journal, stored.id, stored.state.seq).story == (
        "Zot wins.",
        "The hardest blow: Zot lost 2 Fortitude.",
        "The stiffest drink: Fiona took 20 Alcohol.",
        "Zot took the biggest pot, 2 Gold.",
        "Fiona and Deirdre passed out.",
    )
    assert stored.preview(6, change("fiona", alcohol=2), drop=True).fallen == ()
    stored.amend(6, change("fiona", alcohol=2), drop=True)
    assert [one.out for one in stored.view.players] == [None, "passed_out", None]
    read_every_view(games, stored.id)


def test_a_change_reads_as_what_it_did_and_is_a_point_on_the_recaps_charts(games):
    stored = GameInStore(games)
    antes = [{"player": player, "by": {"gold": -1}} for player in ("fiona", "deirdre", "zot")]
    stored.send(SCORE, {"type": "change", "changes": antes, "pot": 3}, change("zot", maledictions=1))
    stored.send(change("zot", gold=3, pot=-3))
    assert [(line.text, len(line.results)) for line in stored.lines()[2:]] == [
        ("Everyone antes 1.", 4),
        ("Zot draws 1 Malediction (0 → 1).", 0),
        ("Zot takes the pot of 3.", 2),
    ]
    recap = recap_of(games.journal, stored.id, stored.state.seq)
    assert (recap.turns, recap.players[2].gold) == ((1, 1, 1, 1), (10, 10, 9, 9, 12))
