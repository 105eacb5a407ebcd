"""Corrections that name a move of the line of play, and how they compare."""

import pytest

from events import Conflict
from events.corrections import amend
from referee import Malformed
from tests.support.ally_cards import HIT_FOR_ONE
from tests.support.game_in_store import (
    HIT_BACK,
    HIT_DEIRDRE,
    HIT_HARDER,
    ORDER,
    PROTECT,
    RESOLVE,
    SETTLE,
    GameInStore,
    as_move,
    drink,
    gold,
    play,
    quiet_turns,
    raises,
)

SPIT = play("fiona", "This is just the thing to get the rust off my armor!")


@pytest.mark.parametrize("resolved_by", [[], [RESOLVE], [SETTLE]], ids=["silence", "resolve", "settle"])
@pytest.mark.parametrize(("response", "fortitudes"), [(PROTECT, [20, 20]), (HIT_BACK, [18, 18])])
def test_a_missed_response_goes_in_where_it_fits_from_any_line_near_it(
    games, resolved_by, response, fortitudes
):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, *resolved_by, ORDER, drink("Water"))
    for line in stored.lines()[1:]:
        offered = games.moment(stored.id, line.step, responding=True).options
        assert line.move["type"] == "drink" or response["card"] in [option.label for option in offered]
        preview = stored.preview(line.place, response, step=line.step, fit=True)
        assert (preview.legal, preview.fallen) == (True, ())
        assert [player.fortitude for player in preview.as_claimed.players[:2]] == fortitudes


def test_a_hit_back_does_not_push_aside_the_responses_that_were_made(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, play("zot", "Tip the Wench.", "fiona"), RESOLVE, RESOLVE, ORDER)
    assert stored.preview(2, HIT_BACK, fit=True).fallen == ()


def test_a_response_that_fits_nowhere_is_refused_without_an_entry_number(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE, ORDER)
    preview = stored.preview(3, play("zot", "The stars say No"), fit=True)
    assert preview.legal is False and "entry" not in preview.verdict
    with pytest.raises(Malformed):
        stored.preview(3, PROTECT, fit=True, drop=True)


def test_a_response_does_not_stray_into_another_turn(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, ORDER, drink("Wine"), *quiet_turns(("deirdre", "zot")))
    assert [stored.preview(seq, PROTECT, fit=True).legal for seq in (4, 5, 6)] == [True, False, False]


def test_a_move_that_a_correction_put_in_can_be_corrected_and_answered(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE, ORDER)
    stored.amend(3, PROTECT)
    stored.amend(3, play("zot", "I don't think so!"), step="#5.1", fit=True)
    assert stored["deirdre"].fortitude == 18
    stored.amend(3, step="#6.1", drop=True)
    assert stored["deirdre"].fortitude == 20
    stored.amend(3, HIT_BACK, step="#5.1", drop=True)
    assert (stored["deirdre"].fortitude, stored["fiona"].fortitude, stored.undone) == (18, 18, [])
    for seq, step in (3, "#5.1"), (2, "#3"), (3, "nonsense"):
        with raises(Conflict, "entry_undone"):
            stored.amend(seq, step=step, drop=True)


def test_the_options_at_a_move_are_those_of_the_game_as_corrected(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE, ORDER)
    stored.amend(2, HIT_HARDER, drop=True)
    assert games.moment(stored.id, "#4").state.players[1].fortitude == 17
    assert games.moment(stored.id, "#3", responding=True).state.stack[0].title == HIT_HARDER["card"]
    for step in ("#2", "#1", "#9", "#٣"):
        with raises(Conflict, "entry_undone"):
            games.moment(stored.id, step)


def test_a_combos_target_is_put_right(games):
    stored = GameInStore(games, "halden", "deirdre", "zot", halden={"totems": HIT_FOR_ONE})
    combo = {"type": "combo", "player": "halden", "totems": HIT_FOR_ONE}
    stored.send(combo | {"targets": ["deirdre"]}, SETTLE)
    assert stored.preview(2, combo, step="#2", drop=True).refusal.code == "needs_target"
    stored.amend(2, combo | {"targets": ["zot"]}, step="#2", drop=True)
    assert (stored["deirdre"].fortitude, stored["zot"].fortitude) == (20, 19)


def sides(preview):
    return [(bool(row.played), bool(row.claimed), row.differs) for row in preview.rows]


def test_both_sides_cover_one_span_with_the_differences_marked(games):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, ORDER, drink("Wine"), *quiet_turns(("deirdre", "zot"), ("zot", "fiona")))
    ignored = stored.preview(3, PROTECT)
    assert sides(ignored) == [(True, True, True), (False, True, True), *[(True, True, False)] * 2]
    assert ignored.rows[0].played.results == ("Deirdre loses 2 Fortitude (20 → 18).",)
    assert ignored.rows[-1].claimed.results == ("Fiona gains 2 Alcohol Content (0 → 2).",)

    spat = stored.preview(5, SPIT)
    assert sides(spat) == [(True, True, True), (False, True, True)]
    assert [move.seq for move in spat.moves_played] == [5]
    assert [move.seq for move in spat.moves_claimed] == [None, 5]

    left = stored.preview(5, {"type": "leave", "player": "deirdre"})
    assert all(move.seq in (None, 5) for move in left.moves_played + left.moves_claimed)


def test_a_correction_that_keeps_losing_the_race_soon_gives_up(games, monkeypatch):
    stored = GameInStore(games)
    stored.send(HIT_DEIRDRE, SETTLE)
    append, rival, races_to_lose = games.journal.append, stored.elsewhere(), [1, 2]

    def overtaken(*arguments):
        if races_to_lose:
            rival.move(stored.table, as_move(gold(races_to_lose.pop())))
        return append(*arguments)

    monkeypatch.setattr(games.journal, "append", overtaken)
    with monkeypatch.context() as out_of_time, raises(Conflict, "lost_race"):
        out_of_time.setattr(amend, "PATIENCE_SECONDS", 1e-9)
        stored.amend(3, PROTECT)
    assert (races_to_lose, stored["deirdre"].fortitude) == ([1], 18)
    monkeypatch.setattr(amend, "PATIENCE_SECONDS", 60)
    assert stored.amend(3, PROTECT).state.players[1].fortitude == 20
