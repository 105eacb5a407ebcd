"""Server-sent events."""

import socket

from tests.api.checks import STAB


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


def test_a_phone_that_reads_nothing_holds_up_nobody(server, api):
    game = api.new_game(*(each["id"] for each in api.get("/characters").json()["characters"][:8]))
    for player in game.state["players"]:
        game.move("adjust", player=player["id"], set={"in_play": [f"{n} " + "x" * 190 for n in range(40)]})
    request = f"GET {game.base}/stream HTTP/1.1\r\nAuthorization: Bearer {game.token}\r\n\r\n"
    with socket.socket() as asleep, game.stream() as awake:
        asleep.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        asleep.connect(("127.0.0.1", server.port))
        asleep.sendall(request.encode())
        # 100 states of 60 KB are more than the kernel will hold for the sleeping phone.
        for _ in range(100):
            assert game.move("settle")["seq"] == awake.next_entry()["seq"]
