"""Server-sent events."""

from tests.support.api_checks import STAB


def test_each_entry_comes_with_the_state_after_it(game):
    with game.stream() as mine, game.join().stream() as watchers:
        assert mine.response.headers["Content-Type"] == "text/event-stream"
        made = [game.move("play", **STAB), game.move("settle"), game.post("/undo", status=201).json()]
        for stream in (mine, watchers):
            for answer in made:
                entry = stream.next_entry()
                assert all(entry[key] == answer[key] for key in ("seq", "events", "state"))


def test_a_phone_catches_up_from_last_event_id(game):
    game.move("play", **STAB)
    game.move("settle")
    with game.stream("?after=0", Last_Event_ID="1") as resumed, game.stream("?after=0") as whole:
        game.move("order", player="gerki", target="zot")
        assert [resumed.next_entry()["seq"] for _ in range(3)] == [2, 3, 4]
        assert [whole.next_entry()["state"]["seq"] for _ in range(4)] == [1, 2, 3, 4]


def test_a_phone_that_is_ahead_of_a_restored_game_still_gets_new_entries(game):
    with game.stream(Last_Event_ID="50") as stream:
        game.move("settle")
        assert stream.next_entry()["seq"] == 2


def test_a_quiet_stream_has_a_heartbeat(game):
    with game.stream() as stream:
        assert [stream.next_block() for _ in range(2)][1] == [": heartbeat"]


def test_a_stream_ends_when_its_token_is_revoked(game):
    with game.join("zot").stream() as revoked, game.stream() as kept:
        game.post("/revoke", {"player": "zot"}, 200)
        game.move("settle")
        assert revoked.next_entry() is None
        assert kept.next_entry()["seq"] == 2
