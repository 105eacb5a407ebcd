import json

import msgspec
import pytest
from marshmallow import ValidationError, fields

from api.schemas import schema_for
from referee.model.moves import Move, Play, Setup
from tests.support.checkout import ROOT


def test_a_schema_is_made_of_stock_fields():
    declared = schema_for(Play).fields
    assert [type(declared[name]) for name in ("player", "count", "targets", "power_ups")] == [
        fields.String,
        fields.Integer,
        fields.List,
        fields.List,
    ]
    assert type(declared["power_ups"].inner) is fields.Nested


def test_it_loads_the_struct_and_forgives_how_a_keyword_is_typed():
    sent = {"type": " PLAY", "player": "zot", "card": "Down Pooky!", "targets": ["gerki"]}
    play = Play(player="zot", card="Down Pooky!", targets=("gerki",))
    assert schema_for(Play).load(sent) == schema_for(Move).load(sent) == play


def test_it_names_every_fault():
    sent = {"type": "play", "targets": ["zot", 7, None], "count": True}
    with pytest.raises(ValidationError) as raised:
        schema_for(Move).load(sent)
    assert raised.value.messages == {
        "player": ["Is needed."],
        "card": ["Is needed."],
        "targets": {1: ["Must be text."], 2: ["Must not be null."]},
        "count": ["Must be a whole number."],
    }
    assert schema_for(Move).validate(sent) == raised.value.messages


def test_marshmallow_loads_what_msgspec_reads_back_from_the_log():
    games = (json.loads(path.read_bytes()) for path in ROOT.glob("tests/saved_games/format-*/*.json"))
    entries = [entry for game in games for entry in game["entries"]]
    assert len(entries) > 200
    for entry in entries:
        sent = entry["move"]
        if entry["kind"] == "setup":
            del sent["type"]
        if shape := {"setup": Setup, "move": Move}.get(entry["kind"]):
            assert schema_for(shape).load(sent) == msgspec.convert(sent, shape)
