"""The routes that need no game."""

import pytest

from tests.support.api_checks import problem


@pytest.fixture
def api(sqlite_server):
    return sqlite_server.client


def test_a_rule_has_its_source_and_standing(api):
    rule = api.get("/rules/turn 6").json()
    assert rule["id"] == "TURN-6"
    assert rule["text"] and rule["source"] and rule["standing"]
    topic = next(topic for topic in api.get("/rules").json()["topics"] if topic["id"] == rule["topic"])
    assert rule in topic["rules"]
    problem(api.get("/rules/TURN-999", None), 404, "unknown_rule")


def test_all_characters_are_listed(api):
    roster = api.get("/characters").json()
    assert len(roster["characters"]) == 76
    assert [each["id"] for each in roster["automated"]] == ["otto"]


def test_a_pack_file_is_read_into_what_a_setup_takes(api):
    text = "\ufeff- Title: Duck!\r\n  owner: Halden\r\n  like: hide in shadows\r\n"
    checked = api.post("/packs/check", {"text": text}, 200).json()
    assert checked["mistakes"] == []
    (card,) = api.new_game("halden", "zot", cards=checked["cards"]).get("/pack").json()
    assert (card["title"], card["type"]) == ("Duck!", "sometimes")


def test_each_mistake_in_a_pack_is_named(api):
    def mistakes(text):
        found = api.post("/packs/check", {"text": text}, 200).json()["mistakes"]
        return [(each["number"], each["title"], each["field"]) for each in found]

    assert mistakes("- {title: A, type: sorcery}\n- {title: B, like: Xyzzy}") == [
        (1, "A", "type"),
        (2, "B", "like"),
    ]
    for broken in ('{"title": "\\ud83c"}', '{"\\ud83c": 1}', '{"like": "\\ud83c"}', '{"owner": "\\ud83c"}'):
        assert mistakes(f"[{broken}]")[0][0] == 1
    assert mistakes("") == [(None, None, "")]


def test_printed_words_are_read_with_no_token_into_what_describe_takes(api):
    card = {"owner": "Natyli", "title": "Hex!", "type": "Action", "text": "hit 2 and pain curse"}
    reading = api.post("/cards/read", card, 200).json()
    assert (reading["unread"], reading["missing"]) == ([], [])
    assert reading["description"]["owner"] == "natyli"
    setup = {"players": [{"character": "natyli"}, {"character": "zot"}], "cards": [reading["description"]]}
    moves = [{"type": "play", "player": "natyli", "card": "Hex!"}, {"type": "settle"}]
    zot = api.post("/queries/what-if", {"setup": setup, "moves": moves}, 200).json()["state"]["players"][1]
    assert (zot["fortitude"], zot["debuffs"]) == (18, ["pain_curse"])


def test_a_reading_asks_and_takes_answers(api):
    card = {"type": "Action", "text": "Draw l cards.\n: Gain 3 Fortitude."}
    assert api.post("/cards/read", card, 200).json()["missing"] == ["effects[0].amount", "power_ups[0].cost"]
    answers = {"effects[0].amount": 3, "power_ups[0].cost": ["ice"]}
    assert api.post("/cards/read", card | {"answers": answers}, 200).json()["missing"] == []


@pytest.mark.parametrize(("field", "value"), [("owner", "Natalia"), ("title", "a\x00"), ("text", "a" * 1501)])
def test_a_bad_field_beside_printed_words_is_named(api, field, value):
    assert field in api.post("/cards/read", {"text": "hit 2", field: value}, 400).json()["detail"]


def test_a_spreadsheet_comes_back_with_its_words_read(api):
    checked = api.post("/packs/check", {"text": "Title;Type;Text\nThump;Action;hit 5\n"}, 200).json()
    assert checked["summaries"] == ["Action Card. Another player loses 5 Fortitude."]
    assert checked["cards"][0]["effects"] == [{"do": "fortitude", "who": "target", "by": -5}]
