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
