"""All that a screen shows, in one answer."""

import pytest

from tests.support.api_checks import STAB

PRICK = {"title": "Pin prick", "owner": "gerki", "type": "action", "like": STAB["card"]}


@pytest.fixture
def game(api):
    return api.new_game()


def seqs(news):
    return [entry["seq"] for entry in news["entries"]]


def test_the_first_answer_is_what_four_routes_give(game):
    game.move("play", **STAB)
    news = game.get("/table").json()
    assert (news["after"], news["state"]) == (0, game.state)
    for part, path in {"options": "/options", "entries": "/log", "cards": "/cards"}.items():
        assert news[part] == game.get(path).json()[part]
    assert [player["fortitude"] for player in news["outlook"]["players"]] == [20, 18, 20]


def test_a_whole_answer_has_every_play_by_effect(api):
    game = api.new_game("natyli", "halden")
    news = game.get("/table").json()
    legal = {play["title"] for play in news["outlook"]["plays"]}
    assert {"Hit 2"} <= legal < {play["label"] for play in news["plays_by_effect"]}
    assert game.get("/table?after=1").json()["plays_by_effect"] == []


def test_a_write_brings_the_table_only_when_asked(game):
    assert set(game.move("play", **STAB)) == {"seq", "events", "warnings", "state"}
    news = game.post("/moves?after=1", {"type": "settle"}, 201).json()["table"]
    assert news == game.get("/table?after=1").json()
    assert (news["after"], seqs(news), news["cards"]) == (1, [2, 3], [])


def test_a_repeated_write_brings_the_table_as_it_now_stands(game):
    def stab():
        return game.post(
            "/moves?after=1", {"type": "play", **STAB}, 201, headers={"Idempotency-Key": "a"}
        ).json()

    stab()
    game.move("settle")
    again = stab()
    assert (again["seq"], again["table"]["state"]["seq"]) == (2, 3)


def test_an_undo_or_a_redo_brings_the_entries_whose_marks_it_changed(game):
    game.move("play", **STAB)
    undone = game.post("/undo?after=2", {}, 201).json()["table"]
    assert [entry["undone"] for entry in undone["entries"]] == [False, True, False]
    redone = game.post("/redo?after=3", {}, 201).json()["table"]
    assert [entry["undone"] for entry in redone["entries"]] == [False] * 4


def test_only_the_cards_that_changed_are_sent(game):
    news = game.post("/moves?after=1", {"type": "describe", "card": PRICK}, 201).json()["table"]
    assert [card["title"] for card in news["cards"]] == ["Pin prick"]
    assert news["described"] == {"2": game.get("/pack").json()}
    assert game.get("/table?after=2").json()["cards"] == []
    assert game.get("/table").json()["described"] == {}


@pytest.mark.parametrize("after", [1, 99])
def test_a_caller_that_is_far_behind_or_ahead_gets_a_whole_answer(game, after):
    for gold in range(20, 51):
        game.move("adjust", player="zot", set={"gold": gold})
    news = game.get(f"/table?after={after}").json()
    assert (news["after"], seqs(news)) == (0, list(range(3, 33)))
    assert news["cards"] == game.get("/cards").json()["cards"]
