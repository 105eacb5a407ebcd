"""Cards and queries over HTTP, with and without a game, and in a terminal."""

import json

import pytest
from click.testing import CliRunner

from api.cli import main
from referee.queries.what_ifs import WHAT_IF_MOVES
from tests.support.api_checks import problem
from tests.support.live_server import LiveServer, setup_of

STAB = "How did this get stuck in your back?"
DUCK = {"title": "Duck!", "owner": "halden", "like": "Hide in shadows"}
ATTACK = {"type": "play", "player": "gerki", "card": STAB, "targets": ["zot"]}
SETTLE = {"type": "settle"}


@pytest.fixture
def api(sqlite_server):
    return sqlite_server.client


def cards(client, **params):
    return client.get("/cards", params=params).json()["cards"]


def fortitudes(answer):
    return [player["fortitude"] for player in answer["state"]["players"]]


def test_cards_are_found_through_typos_and_filtered(api):
    assert cards(api, q="hapy litle runes")[0]["title"] == "Happy little runes!"
    assert {row["type"] for row in cards(api, character="Zot", type="Cheating")} == {"cheating"}
    assert len(cards(api)) > 250 and len(cards(api, limit=3)) == 3
    problem(api.get("/cards?character=zorro", None), 404, "unknown_character")
    problem(api.get("/cards?type=sorcery", None), 400, "malformed")


def test_a_cards_page_has_its_gaps_and_notes(api):
    page = api.get("/cards/melvyn/dont-touch-the-scrolls").json()
    assert (page["status"], page["rules"][0]["id"]) == ("incomplete", "NOTE-6")
    assert "type" in page["missing"]
    assert api.get("/cards/DOWN pooky").json()["id"] == "zot/down-pooky"
    problem(api.get("/cards/zot/up-pooky", None), 404, "unknown_card")


def test_a_cards_description_can_be_edited_and_given_to_a_game(api):
    description = cards(api, q="down pooky")[0]["description"]
    description["effects"][0]["by"] = -5
    game = api.new_game("zot", "gerki", cards=[description])
    assert "loses 5 Fortitude" in game.get("/cards/zot/down-pooky").json()["summary"]


def test_an_interaction_takes_names_combos_descriptions_and_circumstances(api):
    def verdict(**body):
        return api.post("/queries/interaction", body, 200).json()["verdict"]

    assert verdict(card="hide in shadows", against=STAB) == "yes"
    assert verdict(card=DUCK, against=["Alertness Totem", "Raging Totem"]) == "yes"
    assert verdict(card=DUCK, against={"type": "drink", "alcohol": 2}) == "no"
    assert (
        verdict(card=DUCK, against="Down Pooky!", circumstances={"against_debuffs": ["Power Jinx"]}) == "no"
    )


def test_a_bad_interaction_says_what_is_wrong(api):
    unknown = api.post("/queries/interaction", {"card": "Hide in shadws", "against": STAB}, 422).json()
    assert "Hide in shadows" in unknown["suggestions"]
    for field, body in {
        "against": {"card": STAB, "against": []},
        "card.type": {"card": {"type": "sorcery"}, "against": STAB},
        "circumstances.players": {"card": STAB, "against": STAB, "circumstances": {"players": 1}},
    }.items():
        assert api.post("/queries/interaction", body, 400).json()["field"] == field


def test_a_game_knows_its_described_cards_and_no_other_does(api):
    game = api.new_game("halden", "gerki", cards=[DUCK])
    pair = {"card": "Duck!", "against": STAB}
    assert game.post("/queries/interaction", pair, 200).json()["verdict"] == "yes"
    assert cards(game, q="duck")[0]["title"] == "Duck!"
    assert game.get("/queries/ask?q=what does duck do").json()["answers"][0]["cards"] == ["halden/duck"]
    responses = game.post("/queries/responses", {"against": STAB, "character": "Halden"}, 200).json()
    assert responses["characters"][0]["cards"][0]["title"] == "Duck!"
    problem(api.post("/queries/interaction", pair), 422, "unknown_card")
    problem(api.post(f"/games/{game.id}/queries/interaction", pair), 401, "unauthorized")


def test_a_table_that_only_keeps_score_can_still_ask_about_cards(api):
    game = api.new_game(settings={"keep_score": True})
    pair = {"card": "Hide in shadows", "against": STAB}
    assert game.post("/queries/interaction", pair, 200).json()["verdict"] == "yes"
    assert (
        answer_to(game, "zot has a pain curse and gerki hits him for 2. does he lose 3?")["verdict"] == "yes"
    )


def test_a_what_if_rules_on_each_move_and_goes_on_past_a_refusal(api):
    late = {"type": "play", "player": "zot", "card": "Now you see me... Now you don't!"}
    body = {"setup": setup_of("gerki", "zot"), "moves": [ATTACK, SETTLE, late, SETTLE]}
    answer = api.post("/queries/what-if", body, 200).json()
    assert [ruling["code"] for ruling in answer["rulings"]] == [None, None, "too_late", None]
    assert fortitudes(answer) == [20, 18]


def test_a_what_if_can_give_all_that_a_table_screen_shows(api):
    body = {"setup": setup_of("gerki", "zot", cards=[DUCK]), "moves": [ATTACK, ATTACK], "table": True}
    answer = api.post("/queries/what-if", body, 200).json()
    assert [(one["headline"], one["label"]) for one in answer["rulings"]] == [
        (f"Gerki plays “{STAB}” on Zot", f"Gerki's “{STAB}”"),
        (None, None),
    ]
    assert (answer["opening"]["stack"], answer["outlook"]["line"]) == ([], "Zot loses 2 Fortitude")
    assert "Ignore" in {option["brief"] for option in answer["options"]}
    assert [card["title"] for card in answer["cards"]] == ["Duck!"]
    assert api.post("/queries/what-if", body | {"table": False}, 200).json()["outlook"] is None


def test_a_bad_what_if_names_the_field(api):
    def field(moves, **more):
        body = {"setup": setup_of("gerki", "zot", **more), "moves": moves}
        return api.post("/queries/what-if", body, 400).json()["field"]

    assert field([SETTLE] * (WHAT_IF_MOVES + 1)) == "moves"
    assert field([SETTLE, ATTACK | {"card": {"type": "sorcery"}}]) == "moves[1].card.type"
    assert field([], cards=[{"type": "sorcery"}]) == "setup.cards[0].type"
    problem(api.post("/queries/what-if", {"setup": setup_of("gerki", "nobody")}), 422, "unknown_character")


def test_a_what_if_starts_from_any_entry_of_a_game_and_stores_nothing(server):
    game = server.client.new_game()
    game.post("/moves", ATTACK, 201)
    game.post("/moves", SETTLE, 201)
    block = {"type": "play", "player": "zot", "card": "Now you see me... Now you don't!"}
    assert fortitudes(game.post("/queries/what-if", {"at": 2, "moves": [block, SETTLE]}, 200).json())[1] == 20
    assert fortitudes(game.post("/queries/what-if", {}, 200).json())[1] == 18
    fresh = {"setup": setup_of("gerki", "zot"), "moves": [ATTACK, SETTLE]}
    assert fortitudes(game.post("/queries/what-if", fresh, 200).json()) == [20, 18]
    assert game.get().json()["seq"] == 3
    problem(game.post("/queries/what-if", {"at": 9}), 404, "unknown_entry")


def test_a_question_gets_its_answer_or_none(api):
    first = api.get("/queries/ask", params={"q": "Marah’s out, what about my curses"}).json()["answers"][0]
    assert (first["rules"], first["standing"]) == (["MAL-6"], "official")
    assert api.get("/queries/ask?q=how do i castle in chess").json() == {"answers": []}
    assert api.get("/queries/ask").json() == {"answers": []}


def answer_to(client, question):
    return client.get("/queries/ask", params={"q": question}).json()["answers"][0]


def test_a_scene_gives_a_setup_and_moves_that_a_what_if_plays_to_the_same_end(api):
    scene = answer_to(api, "zot has a pain curse and gerki hits him for 2")
    assert (scene["kind"], scene["sure"], fortitudes(scene)) == ("scene", True, [20, 17])
    again = api.post("/queries/what-if", {key: scene[key] for key in ("setup", "moves")}, 200).json()
    assert again["state"] == scene["state"]


def test_in_a_game_a_story_may_name_its_players_and_its_cards(api):
    players = [{"name": "Ana", "character": "halden"}, {"name": "Ben", "character": "gerki", "fortitude": 9}]
    game = api.new_game("ana", players=players, cards=[DUCK])
    assert answer_to(game, "ana hits ben for 2, what is he on")["text"].startswith(
        "Ben loses 2 Fortitude (9 → 7)"
    )
    ducked = answer_to(game.join("ana"), "ben hits me for 2 and i play duck. do i lose fortitude")
    assert ducked["text"] == "No: Ana stays on 20 Fortitude."


def test_the_terminal_gives_a_scenes_verdict_then_its_reading_and_steps():
    _, said = run("ask", "zot has a pain curse and gerki hits him for 2")
    assert said.startswith("Zot loses 3 Fortitude (20 → 17) and returns the Pain Curse. How it was read:")
    assert "Step by step:" in said and "(DEBUFF-2" in said
    assert run("ask", "gerki hits zot for 2 and zot plays flying carpet")[1].startswith(
        "The closest that I found."
    )


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), env={"REFEREE_PACK": None})
    return result.exit_code, " ".join(result.output.split())


def test_the_terminal_gives_the_answer_then_the_rule():
    code, said = run("ask", "does", "the last totem do anything")
    assert code == 0 and "TOTEM-6; official; from Halden's rulebook" in said
    assert run("ask", "how do i castle in chess")[0] == 1


def test_the_terminal_shows_a_card_from_the_catalogue_or_a_pack(tmp_path):
    assert run("card", "grandfathers helmet")[1].startswith("Good thing I was wearing")
    assert run("card", "xyzzy")[0] == 1
    pack = tmp_path / "pack.yaml"
    pack.write_text("- {title: Duck!, owner: halden, like: Hide in shadows}")
    assert run("card", "duck", "--pack", pack)[1].startswith("Duck! (Halden) Sometimes Card.")


def test_a_servers_own_pack_is_known_outside_any_game(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps([DUCK]))
    with LiveServer(tmp_path, "--pack", str(tmp_path / "pack.json")) as server:
        assert cards(server.client, q="duck")[0]["title"] == "Duck!"
        answer = server.client.post("/queries/interaction", {"card": "Duck!", "against": STAB})
        assert answer.json()["verdict"] == "yes"
