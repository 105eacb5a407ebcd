"""Setup, state, moves, validate, options, undo and redo."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.api_checks import STAB, position, problem, seat
from tests.support.live_server import Game, setup_of


def test_health(api):
    assert api.get("/health").json()["status"] == "ok"


def test_a_new_game_has_an_id_a_code_a_token_and_its_state(api):
    created = api.post("/games", setup_of("gerki", "zot"), 201)
    game = Game(api.url, created.json())
    assert created.headers["Location"] == game.base
    assert game.code
    assert created.json()["state"] == game.state
    assert (game.state["seq"], game.state["undo"], game.state["redo"]) == (1, None, None)


def test_a_setup_that_the_rules_forbid_is_422(api):
    twins = {"players": [{"name": "Ana", "character": "zot"}, {"name": "ANA", "character": "gerki"}]}
    assert "rules" in problem(api.post("/games", twins), 422)


def test_a_state_sent_back_as_a_setup_gives_the_same_position(api):
    game = api.new_game("gerki", "zot", "halden")
    game.move("adjust", player="zot", set={"gold": 3, "alcohol": 4, "counters": {"beers": 2}})
    state = game.state
    again = api.post("/games", {"players": state["players"], "turn": state["turn"]}, 201).json()["state"]
    assert position(again) == position(state)


def test_unknown_traits_stay_unknown_when_a_player_is_sent_back(api):
    roster = api.get("/characters").json()["characters"]
    known = next(character["id"] for character in roster if character["traits"])
    stranger = next(character["id"] for character in roster if character["traits"] is None)
    players = api.new_game(known, stranger).state["players"]
    again = api.post("/games", {"players": players}, 201).json()["state"]
    assert [player["traits_known"] for player in again["players"]] == [True, False]


def test_sync_takes_the_players_of_a_state(game):
    state = game.state
    seat(state, "zot")["gold"] = 2
    synced = game.move("sync", players=state["players"], turn=state["turn"])
    assert seat(synced["state"], "zot")["gold"] == 2


def test_a_move_gives_its_events_and_the_state(game):
    game.move("play", **STAB)
    answer = game.move("settle")
    loss = next(event for event in answer["events"] if event["type"] == "fortitude")
    assert "20 → 18" in loss["text"]
    assert loss["rules"]
    assert (answer["seq"], answer["warnings"], answer["state"]) == (3, [], game.state)


def test_keywords_work_as_people_type_them(api):
    game = api.new_game(phase=" ORDER ")
    game.move("Order", player="Gerki", target="ZOT")
    game.move("DRINK", player="gerki", card="wine")
    assert game.move("End turn", player="gerki")["state"]["turn"]["player"] == "zot"
    out = game.move("adjust", player="fiona", set={"out": "Passed Out"})
    assert seat(out["state"], "fiona")["out"] == "passed_out"


def test_a_refusal_is_422_agrees_with_validate_and_changes_nothing(game):
    move = {"type": "order", "player": "gerki", "target": "gerki"}
    refusal = problem(game.post("/moves", move), 422)
    ruling = game.post("/validate", move, 200).json()
    assert "TURN-6" in refusal["rules"]
    assert ruling["legal"] is False
    assert all(ruling[key] == refusal[key] for key in ("code", "detail", "rules"))
    assert game.state["seq"] == 1


def test_a_refusal_carries_its_suggestions(game):
    move = {"type": "drink", "player": "gerki", "card": "Wien with a Chaser", "overrule": "skipping ahead"}
    assert "Wine with a Chaser" in problem(game.post("/moves", move), 422)["suggestions"]


def test_validate_shows_what_the_move_would_get(game):
    ruling = game.post("/validate", {"type": "play", **STAB}, 200).json()
    assert game.state["seq"] == 1
    made = game.move("play", **STAB)
    assert ruling["legal"]
    assert (ruling["events"], position(ruling["state"])) == (made["events"], position(made["state"]))


def test_an_option_with_its_slots_filled_is_accepted(game):
    options = game.get("/options?player=GERKI").json()["options"]
    option = next(option for option in options if option["slots"] and option["move"]["type"] == "play")
    picks = {slot["field"]: [slot["choices"][0]["value"]] for slot in option["slots"] if slot["many"]}
    game.post("/moves", option["move"] | picks, 201)
    assert game.get("/options?player=").json()["seq"] == 2
    assert game.get("/options?player=gerki&at=1").json()["options"] == options
    problem(game.get("/options?player=nobody", None), 404, "unknown_player")


def test_the_state_has_an_etag(game):
    assert game.get().headers["ETag"] == '"1"'
    game.get(status=304, headers={"If-None-Match": '"1"'})
    game.move("play", **STAB)
    assert game.get(headers={"If-None-Match": '"1"'}).headers["ETag"] == '"2"'


def test_undo_and_redo_and_the_state_at_each_entry_never_changes(game):
    states = [game.state, game.move("play", **STAB)["state"], game.move("settle")["state"]]
    assert "How did this get stuck" in states[1]["undo"]
    states.append(game.post("/undo", {"to": 1}, 201).json()["state"])
    assert position(states[3]) == position(states[0])
    assert states[3]["redo"] and not states[3]["undo"]
    problem(game.post("/undo"), 409)
    states.append(game.post("/redo", status=201).json()["state"])
    assert position(states[4]) == position(states[2])
    problem(game.post("/redo"), 409)
    assert [game.get(f"?at={seq}").json() for seq in range(1, 6)] == states
    problem(game.get("?at=6", None), 404)


def test_the_setup_cannot_be_undone(game):
    game.move("play", **STAB)
    for to in (0, 2, 99):
        problem(game.post("/undo", {"to": to}), 409)


def test_a_repeat_with_one_key_gets_the_first_answer(game):
    key = {"Idempotency-Key": "tap 1", "If-Match": '"1"'}
    first = game.move("play", headers=key, **STAB)
    game.move("settle")
    assert game.move("play", headers=key, **STAB) == first
    assert game.state["seq"] == 3
    problem(game.post("/moves", {"type": "settle"}, headers=key), 409)
    problem(game.post("/undo", headers=key), 409)


def test_a_refusal_does_not_use_up_its_key(game):
    key = {"Idempotency-Key": "tap 1"}
    game.move("order", 422, key, player="gerki", target="gerki")
    assert game.move("order", 201, key, player="gerki", target="zot")["seq"] == 2


def test_a_stale_write_is_told_what_it_missed(game):
    game.move("play", headers={"If-Match": "1"}, **STAB)
    for path, body in [("/moves", {"type": "settle"}), ("/undo", {}), ("/redo", {})]:
        stale = problem(game.post(path, body, headers={"If-Match": '"1"'}), 412, "stale")
        assert (stale["seq"], [entry["seq"] for entry in stale["missed"]]) == (2, [2])
    game.move("settle", headers={"If-Match": 'W/"2"'})
    game.move("settle", headers={"If-Match": "*"})


def test_of_racing_writes_on_one_seq_exactly_one_wins(game):
    def write(phone):
        return phone.post("/moves", {"type": "settle"}, headers={"If-Match": '"1"'}).status_code

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(write, [game.join(table=True) for _ in range(6)])) == [201, *[412] * 5]


def test_a_rematch_keeps_the_seats_and_described_cards(api):
    duck = {"title": "Duck!", "owner": "halden", "like": "Hide in shadows"}
    game = api.new_game("halden", "zot", cards=[duck])
    again = Game(api.url, game.post("/rematch", status=201).json())
    assert (again.id, again.code, again.token) != (game.id, game.code, game.token)
    assert {player["id"] for player in again.state["players"]} == {"halden", "zot"}
    pack = again.get("/pack").json()
    assert [card["title"] for card in pack] == ["Duck!"]
    assert api.new_game("halden", "zot", cards=pack).get("/pack").json() == pack
