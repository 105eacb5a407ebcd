"""`referee parties`, and the `games` commands that take parties along."""

import json
from contextlib import closing, contextmanager

import pytest

from events import Games, Parties, open_store
from tests.support.command import referee
from tests.support.game_in_store import as_move
from tests.support.tables import seated

DUCK = {"title": "Duck!", "owner": "halden", "like": "Hide in shadows"}
DIVE = DUCK | {"title": "Dive, Zoë!"}


@contextmanager
def opened(place):
    with closing(open_store(**place)) as store, closing(Games(store)) as games:
        yield games, Parties(games)


def flags(place):
    return ("--redis", place["redis_url"]) if "redis_url" in place else ("--data", place["data"])


def thursday(place):
    """A party with one card of its own, and a game in which another has just been described."""
    with opened(place) as (games, parties):
        party = parties.create("Thursday")
        host = parties.authenticate(party.id, party.token)
        parties.change_cards(host, [DUCK])
        game = parties.start_game(host, seated(["halden", "zot"]))
        games.move(games.authenticate(game.id, game.token), as_move({"type": "describe", "card": DIVE}))
    return party, game


def check_is_whole(place, party, game):
    with opened(place) as (_, parties):
        assert parties.authenticate(party.id, party.token).game == parties.join(party.code).id == party.id
        assert [card.title for card in parties.cards(party.id)] == [DUCK["title"], DIVE["title"]]
        assert [(one.id, one.code) for one in parties.games(party.id)] == [(game.id, game.code)]
        assert parties.party_of(game.id) == party.id


def test_parties_are_listed_apart_from_games(store_place):
    open_store(**store_place).close()
    assert "There are no parties" in referee("parties", "list", *flags(store_place))
    party, game = thursday(store_place)
    listed = referee("parties", "list", *flags(store_place))
    assert listed == f"{party.id}  {party.code}  Thursday, 1 game, 2 cards\n"
    assert [line.split()[0] for line in referee("games", "list", *flags(store_place)).splitlines()] == [
        game.id
    ]


def test_a_partys_cards_are_written_out_as_a_sound_pack(store_place, tmp_path):
    party, _ = thursday(store_place)
    pack = json.loads(referee("parties", "cards", party.code.lower(), *flags(store_place)))
    assert [card["title"] for card in pack] == [DUCK["title"], DIVE["title"]]
    referee("parties", "cards", party.id, "-o", tmp_path / "pack.json", *flags(store_place))
    assert json.loads((tmp_path / "pack.json").read_bytes()) == pack
    referee("pack", "check", tmp_path / "pack.json")


def test_deleting_a_party_asks_first_and_leaves_its_games(store_place):
    party, game = thursday(store_place)
    assert "Thursday" in referee("parties", "delete", party.code, *flags(store_place), input="n\n", status=1)
    check_is_whole(store_place, party, game)
    assert "Deleted" in referee("parties", "delete", party.code, "--yes", *flags(store_place))
    assert "There are no parties" in referee("parties", "list", *flags(store_place))
    with opened(store_place) as (games, parties):
        assert parties.rematch(games.authenticate(game.id, game.token)).id != game.id


@pytest.mark.parametrize("command", ["cards", "delete"])
def test_a_games_code_names_no_party_and_a_partys_no_game(store_place, command):
    party, game = thursday(store_place)
    assert "There is no party" in referee("parties", command, game.code, *flags(store_place), status=1)
    assert "There is no game" in referee("games", "delete", party.id, "--yes", *flags(store_place), status=1)


def test_a_backup_carries_parties(store_place, tmp_path):
    party, game = thursday(store_place)
    assert "Copied 1 game and 1 party" in referee("games", "backup", tmp_path / "copy", *flags(store_place))
    check_is_whole({"data": tmp_path / "copy"}, party, game)


def test_a_move_carries_parties_and_the_home_party_replaces_an_empty_one(tmp_path, redis_url):
    source, target = {"data": tmp_path / "data"}, {"redis_url": redis_url}
    party, game = thursday(source)
    with opened(source) as (_, old), opened(target) as (_, new):
        home = old.home_code()
        assert new.home_code() != home
        assert "Moved 1 game and 2 parties" in referee("games", "move", *flags(source), *flags(target))
        assert new.home_code() == home
    check_is_whole(target, party, game)
