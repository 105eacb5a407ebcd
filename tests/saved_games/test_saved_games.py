"""Games exported by a release must open whole, and play on, in every later one.

Never edit or regenerate these files. Each `format-N` folder has a `format-N.json` beside it, which says
where its games stood when they were saved. Their described cards have stand-in numbers.
"""

import json
import random
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from events import Parties
from events.access.tokens import Grant, issue_token
from events.parties.party import PartyEntry
from events.stores.protocol import StoredGame
from referee.game import RULES
from referee.model.pending import AnyFrame
from tests.support.every_view import read_every_view
from tests.support.random_player import pick_move

SAVED = sorted(Path(__file__).parent.glob("format-*/*.json"))
PARTIES = sorted(Path(__file__).parent.glob("format-*/party.jsonl"))
OLD = "0" * 16
VALUES = ("id", "fortitude", "alcohol", "gold", "hand", "maledictions", "drink_me", "out")
LISTS = ("debuffs", "runes", "totems", "in_play", "prizes")


class AsStored(msgspec.Struct):
    entries: list[msgspec.Raw]
    disputes: list[msgspec.Raw]


def summary(view):
    """A position without its sentences, which a later release may improve."""
    waiting = view.waiting and [view.waiting.for_, view.waiting.what, view.waiting.player]
    return {
        "at": [view.seq, view.turn.number, view.turn.player, view.turn.phase, view.pot, list(view.winners)],
        "waiting": waiting,
        "stack": [[item.id, item.player, item.alcohol] for item in view.stack],
        "players": [
            [
                *(getattr(one, name) for name in VALUES),
                [item for name in LISTS for item in getattr(one, name)],
            ]
            for one in view.players
        ],
    }


def party_summary(parties, id):
    return {
        "name": parties.summary(id).name,
        "cards": {card.id: [effect.by for effect in card.effects] for card in parties.cards(id)},
        "log": [[change.seq, change.kind, change.game, change.undone] for change in parties.log(id)],
    }


def as_saved(path):
    return json.loads(path.parent.with_suffix(".json").read_text(encoding="utf-8"))[path.stem]


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_saved_game_opens_where_it_stopped_and_plays_on(games, path):
    created = games.import_game(path.read_bytes())
    assert summary(created.state) == as_saved(path)
    before, again = json.loads(path.read_bytes()), json.loads(games.export(created.id))
    assert [len(again[part]) for part in ("entries", "disputes")] == [
        len(before["entries"]),
        len(before["disputes"]),
    ]

    read_every_view(games, created.id)
    table, rng = games.authenticate(created.id, created.token), random.Random(1)
    if created.state.over:
        games.undo(table)
    start = games.view(created.id).turn.number
    while not (state := games.state(created.id)).over and state.pending.turn.number < start + 2:
        games.move(table, pick_move(state, rng))
    assert state.seq > created.state.seq


@pytest.mark.parametrize("name", ["finished", "undone-amended-and-disputed"])
def test_a_store_that_holds_format_1_plays_on_and_rewrites_nothing(games, name):
    path = Path(__file__).parent / "format-1" / f"{name}.json"
    saved = msgspec.json.decode(path.read_bytes(), type=AsStored)
    entries = list(map(bytes, saved.entries))
    records = {
        f"dispute-{json.loads(bytes(one))['id']}": b'{"report":%b}' % bytes(one) for one in saved.disputes
    }
    games.store.create(StoredGame(id=OLD, code=OLD, entries=entries, tokens={}, records=records))
    assert summary(games.view(OLD)) == as_saved(path)

    table = games.authenticate(OLD, issue_token(games.store, OLD, Grant("table", None)))
    games.undo(table)
    games.redo(table)
    assert games.store.read(OLD, 1, len(entries)) == entries
    export = json.loads(games.export(OLD))
    assert [export["version"], *(export["entries"][at]["version"] for at in (0, -1))] == [2, 1, 2]
    assert len(export["disputes"]) == len(saved.disputes)
    assert games.import_game(games.export(OLD)).state == games.view(OLD)


@pytest.mark.parametrize("path", PARTIES, ids=lambda path: path.parent.name)
def test_a_saved_party_opens_and_can_be_changed(games, path):
    entries, parties = path.read_bytes().splitlines(), Parties(games)
    games.store.create(StoredGame(id=f"party_{OLD}", code="ABCD-EFGH", entries=entries, tokens={}))
    joined = parties.join("ABCD-EFGH")
    assert party_summary(parties, joined.id) == as_saved(path)
    assert {field for entry in entries for field in json.loads(entry)} == set(PartyEntry.__struct_fields__)
    parties.undo(parties.authenticate(joined.id, joined.token), len(entries))
    assert len(parties.cards(joined.id)) == len(as_saved(path)["cards"]) + 1


def test_some_saved_game_holds_each_field_of_what_may_be_waiting():
    entries = (entry for path in SAVED for entry in json.loads(path.read_bytes())["entries"])
    frames = (frame for entry in entries for frame in entry["outcome"]["pending"].get("frames", ()))
    saved = {(frame["frame"], field) for frame in frames for field in frame}
    kinds = get_args(AnyFrame)
    assert {
        (kind.__struct_config__.tag, field) for kind in kinds for field in kind.__struct_fields__
    } <= saved


def test_some_saved_game_stops_at_each_kind_of_wait():
    waits = {tuple(as_saved(path)["waiting"][:2]) for path in SAVED if as_saved(path)["waiting"]}
    assert waits >= {
        *(("turn", what) for what in ("draw", "action", "order", "drink", "end")),
        *(("responses", what) for what in ("card", "drink", "ante", "fee", "winnings", "win", "last_chance")),
        *(("reveal", what) for what in ("drink", "chaser", *RULES.reveals)),
        *(("choice", what) for what in RULES.choices),
        ("gamble", None),
    }
    ends = (json.loads(path.read_bytes())["entries"][-1]["outcome"]["pending"] for path in SAVED)
    frames = {frame["frame"] for pending in ends for frame in pending.get("frames", ())}
    assert frames == {kind.__struct_config__.tag for kind in get_args(AnyFrame)}
