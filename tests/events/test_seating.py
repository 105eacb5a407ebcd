"""A latecomer and a new name, across undo, corrections, exports and every view of the past."""

import json

import pytest

from events import BadExport, Forbidden, NotFound
from tests.support.every_view import read_every_view
from tests.support.game_in_store import GameInStore, position, raises
from workers.recap import recap_of

CY = {"type": "sit", "seat": {"name": "Cy", "character": "gog", "gold": 6}, "after": "fiona"}
ANA = {"type": "rename", "player": "fiona", "name": "Ana"}


def turn(player, target):
    return (
        {"type": "order", "player": player, "target": target},
        {"type": "drink", "player": player, "card": "Wine"},
        {"type": "end_turn", "player": player},
    )


def names(view):
    return [player.name for player in view.players]


def test_both_are_undone_and_redone_and_the_past_keeps_its_own_table(games):
    stored = GameInStore(games, "fiona", "zot")
    start = stored.state
    stored.send(CY, ANA, *turn("Ana", "cy"))
    end = stored.state
    assert [line.label for line in stored.lines()[1:3]] == ["Cy's sitting down", "Fiona's new name, Ana"]
    stored.undo(1)
    assert position(stored.state) == position(start)
    stored.redo()
    assert position(stored.elsewhere().state(stored.id)) == position(end)
    assert [names(games.view(stored.id, at)) for at in (1, 2, 3)] == [
        ["Fiona", "Zot"],
        ["Fiona", "Cy", "Zot"],
        ["Ana", "Cy", "Zot"],
    ]
    read_every_view(games, stored.id)


def test_a_history_and_the_recap_start_a_latecomer_with_what_they_came_with(games):
    stored = GameInStore(games, "fiona", "zot")
    stored.send(*turn("fiona", "zot"), CY, ANA, {"type": "adjust", "player": "cy", "set": {"gold": 4}})
    history, recap = games.history(stored.id, "Cy", "gold"), recap_of(games.journal, stored.id, 7)
    assert (history.start, history.now) == (6, 4)
    assert [(one.name, one.gold) for one in recap.players][:2] == [("Ana", (8, 8, 8)), ("Cy", (6, 6, 4))]
    assert "Cy sat down in turn 2." in recap.story


def test_without_the_latecomer_only_their_moves_and_the_order_for_them_fall(games):
    stored = GameInStore(games, "fiona", "zot")
    stored.send(CY, *turn("fiona", "cy"), *turn("cy", "zot"), *turn("zot", "fiona"))
    preview = stored.preview(2, drop=True)
    assert [fallen.seq for fallen in preview.fallen] == [3, 6, 7, 8]
    assert "The players would be Fiona and Zot, not Fiona, Cy and Zot." in preview.verdict
    assert [player.alcohol for player in stored.amend(2, drop=True).state.players] == [2, 2]
    read_every_view(games, stored.id)


def test_a_latecomer_seated_in_the_past_misses_the_turns_that_they_never_took(games):
    stored = GameInStore(games, "fiona", "zot")
    stored.send(*turn("fiona", "zot"), *turn("zot", "fiona"))
    assert stored.preview(2, CY).fallen == ()
    assert [player.alcohol for player in stored.amend(2, CY).state.players] == [2, 0, 2]
    read_every_view(games, stored.id)


def test_a_latecomer_can_be_corrected_to_another_character_and_place(games):
    stored = GameInStore(games, "fiona", "zot")
    stored.send(CY, {"type": "order", "player": "fiona", "target": "cy"})
    stored.amend(2, {"type": "sit", "seat": {"name": "Cy", "character": "eve"}}, drop=True)
    assert (names(stored.view), stored["cy"].character, stored["cy"].drink_me) == (
        ["Fiona", "Zot", "Cy"],
        "eve",
        2,
    )
    stored.undo()
    assert (names(stored.view), stored["cy"].character) == (["Fiona", "Cy", "Zot"], "gog")
    read_every_view(games, stored.id)


def test_seats_keep_their_tokens_and_a_latecomer_may_undo_their_own_coming(games):
    stored = GameInStore(games, "fiona", "zot")
    fiona, zot = stored.join("fiona"), stored.join("zot")
    stored.send(ANA, CY, by=zot)
    assert stored.join("Ana").player == fiona.player
    stored.send({"type": "order", "player": "Ana", "target": "cy"}, by=fiona)
    cy = stored.join("Cy")
    games.undo(cy, 2)
    with raises(Forbidden, "not_your_seat"):
        stored.send({"type": "order", "player": "Ana"}, by=cy)
    with raises(NotFound, "unknown_player"):
        stored.join("Cy")
    read_every_view(games, stored.id)


def test_an_export_in_which_a_move_takes_a_seat_away_is_refused(games):
    stored = GameInStore(games, "fiona", "deirdre", "zot")
    stored.send(CY)
    document = json.loads(games.export(stored.id))
    document["entries"][1]["outcome"]["events"][0]["changes"][0]["after"].pop()
    with pytest.raises(BadExport, match="takes away a seat"):
        games.import_game(json.dumps(document).encode())


def test_control_characters_in_a_name_count_as_spaces(games):
    stored = GameInStore(games)
    stored.send({"type": "sit", "seat": {"name": "Cy\x1b\u202e\x07Vee", "character": "gog"}})
    stored.send({"type": "rename", "player": "cy-vee", "name": "\x9bCy\x7f"})
    names = [{player.name for player in games.state(stored.id, seq).players} for seq in (2, 3)]
    assert (names[0] - names[1], names[1] - names[0]) == ({"Cy Vee"}, {"Cy"})
