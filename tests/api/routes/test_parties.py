"""A party, over HTTP."""

import json
import secrets

import pytest

from tests.support.api_checks import problem
from tests.support.live_server import Client, Game, LiveServer, setup_of
from tests.support.services import wait_until

THUMP = {"title": "Thump", "owner": "halden", "type": "action", "text": "hit 5"}


def opened(api, key):
    return Client(api.url, f"/v1/parties/{key['id']}", key["token"])


@pytest.fixture
def party(api):
    return opened(api, api.post("/parties", {"name": "Fridays"}, 201).json())


def test_a_card_described_in_a_game_is_there_for_a_friend_and_for_the_next_game(api, party):
    game = Game(api.url, party.post("/games", setup_of("halden", "zot"), 201).json())
    game.move("describe", card=THUMP)
    friend = opened(api, api.post("/parties/join", {"code": party.get().json()["code"]}, 200).json())
    assert [(one["id"], one["code"]) for one in friend.get("/games").json()["games"]] == [
        (game.id, game.code)
    ]
    assert friend.get("/cards").json()["cards"] == game.get("/pack").json()
    Game(api.url, friend.post("/games", setup_of("halden", "zot"), 201).json()).move(
        "play", player="halden", card="thump"
    )


def test_a_story_may_name_the_players_of_its_latest_game(party):
    party.post("/games", {"players": [{"name": "Ana", "character": "phrenk"}, {"character": "zot"}]}, 201)
    scene = party.get("/queries/ask?q=ana drinks troll swill").json()["answers"][0]
    assert scene["setup"]["players"][0]["character"] == "phrenk"


def test_the_catalogue_and_the_questions_know_its_cards(party):
    party.post("/cards", {"cards": [THUMP]}, 200)
    assert party.get("/catalogue?q=thump").json()["cards"][0]["id"] == "halden/thump"
    assert party.get("/catalogue/halden/thump").json()["evidence"] == "described"
    asked = {"card": "Hide in shadows", "against": "Thump"}
    assert party.post("/queries/interaction", asked, 200).json()["verdict"] == "yes"
    scene = {
        "setup": setup_of("halden", "zot"),
        "moves": [{"type": "play", "player": "halden", "card": "Thump"}],
    }
    assert party.post("/queries/what-if", scene, 200).json()["rulings"][0]["legal"]


def test_a_mistake_names_its_card_and_adds_nothing(party):
    refused = party.post("/cards", {"cards": [THUMP, {"title": "Whack", "type": "nothing"}]}, 400)
    assert "cards[1].type" in refused.json()["detail"]
    problem(party.post("/cards", {"remove": ["halden/thump"]}), 404, "unknown_card")
    assert party.get("/cards").json()["cards"] == []


def test_nobody_else_can_read_it(api, party):
    game = Game(api.url, party.post("/games", setup_of("halden", "zot"), 201).json())
    for token in (None, game.token, game.join().token):
        for path in ("", "/cards", "/games", "/standings", "/log", "/invite", "/catalogue"):
            problem(Client(api.url, party.base, token).get(path, None), 401, "unauthorized")


def test_the_other_phones_hear_of_a_rematch_and_see_which_seats_are_taken(api, party):
    game = Game(api.url, party.post("/games", setup_of("halden", "zot"), 201).json())
    zot, watcher = game.join("zot"), game.join()
    with zot.stream() as stream:
        stream.next_block()
        rematch = game.post("/rematch", {}, 201).json()
        wait_until(lambda: stream.next_block() == [": disputes"])
    assert (zot.get("/me").json()["rematch"], watcher.get("/me").json()["rematch"]) == (rematch["code"], None)
    assert watcher.get("/me").json()["taken"] == ["zot"]
    assert [seat["taken"] for seat in party.get("/games").json()["games"][1]["players"]] == [False, True]
    zot.post("/sign-out", {}, 200)
    assert watcher.get("/me").json()["taken"] == []


def test_a_laptop_has_the_same_home_party_next_week(tmp_path):
    with LiveServer(tmp_path) as server:
        code = server.party_code
        opened(server.client, server.client.post("/parties/join", {"code": code}, 200).json()).post(
            "/cards", {"cards": [THUMP]}, 200
        )
    with LiveServer(tmp_path) as server:
        assert f"{server.url}/#party={code}" in server.output
        assert (
            opened(server.client, server.client.post("/parties/join", {"code": code}, 200).json())
            .get()
            .json()["cards"]
            == 1
        )


def test_a_server_with_a_host_key_has_no_home_party_and_asks_for_the_key(tmp_path):
    with LiveServer(tmp_path, "--host-key", "sesame") as server:
        assert "#party" not in server.output
        problem(server.client.post("/parties", {"name": "Fridays"}), 403, "host_key_needed")
        key = server.client.post("/parties", {"name": "Fridays"}, 201, headers={"Host-Key": "sesame"}).json()
        opened(server.client, key).post("/games", setup_of("halden", "zot"), 201)


def test_with_no_party_a_rematch_may_be_given_the_present_cards(api):
    game = api.new_game("halden", "zot", cards=[THUMP])
    rematch = Game(api.url, game.post("/rematch", {"cards": [THUMP | {"title": "Whack"}]}, 201).json())
    assert [card["title"] for card in rematch.get("/pack").json()] == ["Whack"]


def test_a_latecomer_gets_the_servers_own_cards(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps([THUMP]))
    with LiveServer(tmp_path, "--pack", tmp_path / "pack.json") as server:
        game = server.client.new_game()
        game.move("sit", seat={"character": "halden"})
        assert [card["title"] for card in game.get("/pack").json()] == ["Thump"]


def test_a_bad_like_is_refused_as_in_any_game(api, party):
    setup = setup_of("halden", "zot", cards=[{"title": "Whack", "like": "Hide in shadow"}])
    refusal = problem(api.post("/games", setup), 422, "unknown_card")
    assert problem(party.post("/games", setup), 422) == refusal
    assert problem(party.post("/cards", {"cards": setup["cards"]}), 422) == refusal


@pytest.mark.parametrize(
    ("path", "body", "other"),
    [
        ("/games", setup_of("gerki", "zot"), setup_of("zot", "gerki")),
        ("/parties", {"name": "A"}, {"name": "B"}),
    ],
)
def test_a_start_that_is_sent_again_with_a_secret_key_happens_once(api, path, body, other):
    def started(body, key):
        return api.post(path, body, 201, headers={"Idempotency-Key": key}).json()

    key = secrets.token_hex(10)
    assert started(body, key) == started(body, key)
    ways = (body, key), (other, key), (body, secrets.token_hex(10)), (body, "tap-1"), (body, "tap-1")
    assert len({started(*way)["id"] for way in ways}) == len(ways)
