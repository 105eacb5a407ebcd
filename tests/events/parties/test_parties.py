"""A party's cards and games, on each store."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import msgspec
import pytest

from events import (
    Conflict,
    Games,
    NotFound,
    Parties,
    Terms,
    TooManyGuesses,
    Unauthorized,
    copy_games,
    open_store,
)
from events.limits import FAILED_JOINS
from referee.model.moves import Setup
from tests.support.game_in_store import as_move, raises

SEATS = [{"name": "Ana", "character": "halden"}, {"name": "Ben", "character": "zot"}]


def hit(title, by, **more):
    return {"title": title, "owner": "halden", "type": "action", "text": f"hit {by}", **more}


class Friends:
    def __init__(self, games, name="Fridays"):
        self.games, self.parties = games, Parties(games)
        self.key = self.parties.create(name)
        self.id, self.caller = self.key.id, self.parties.authenticate(self.key.id, self.key.token)

    def start(self, terms=Terms(), **setup):  # noqa: B008
        setup = msgspec.convert({"players": SEATS, "turn": {"phase": "action"}, **setup}, Setup)
        return self.seated(self.parties.start_game(self.caller, setup, terms))

    def seated(self, created):
        return self.games.authenticate(created.id, created.token)

    def move(self, table, type, **fields):
        return self.games.move(table, as_move({"type": type, **fields}))

    def add(self, *cards, remove=()):
        return self.parties.change_cards(self.caller, cards, remove)

    def hits(self, table=None):
        cards = self.games.state(table.game).cards if table else self.parties.cards(self.id)
        return {card.title: -card.effects[0].by for card in cards}


@pytest.fixture
def friends(games):
    return Friends(games)


def test_what_is_described_before_in_or_for_a_game_reaches_the_next(friends):
    friends.add(hit("Before", 1))
    table = friends.start(cards=[hit("In the setup", 2)])
    friends.move(table, "describe", card=hit("Described", 3))
    friends.move(table, "play", player="ana", card=hit("Played", 4))
    assert friends.hits(friends.start()) == {"Before": 1, "In the setup": 2, "Described": 3, "Played": 4}


def test_a_game_keeps_the_cards_that_it_started_with(friends):
    friends.add(hit("Thump", 1))
    table = friends.start()
    friends.add(hit("Thump", 2))
    assert (friends.hits(table), friends.hits()) == ({"Thump": 1}, {"Thump": 2})


@pytest.mark.parametrize("looked_between", [False, True])
def test_undoing_a_new_description_in_a_game_leaves_the_partys_card_as_it_was(friends, looked_between):
    friends.add(hit("Thump", 1))
    table = friends.start()
    friends.move(table, "describe", cards=[hit("Thump", 5), hit("New", 2)])
    assert not looked_between or friends.hits() == {"Thump": 5, "New": 2}
    friends.games.undo(table)
    assert friends.hits() == {"Thump": 1, "New": 2}
    friends.games.redo(table)
    assert friends.hits() == {"Thump": 5, "New": 2}


def test_a_game_does_not_put_back_what_the_party_undid(friends):
    friends.add(hit("Thump", 1))
    table = friends.start()
    friends.move(table, "describe", card=hit("Thump", 5))
    friends.parties.undo(friends.caller, friends.parties.log(friends.id)[0].seq)
    friends.games.undo(table)
    friends.games.redo(table)
    assert friends.hits() == {"Thump": 1}


def test_another_partys_game_and_a_game_with_no_party_change_nothing(friends, games):
    friends.add(hit("Thump", 1))
    others = Friends(games, "Mondays")
    others.move(others.start(), "describe", card=hit("Thump", 5))
    alone = friends.seated(games.create(msgspec.convert({"players": SEATS}, Setup)))
    friends.move(alone, "describe", card=hit("Thump", 6))
    assert (friends.hits(), others.hits(), friends.parties.games(friends.id)) == (
        {"Thump": 1},
        {"Thump": 5},
        [],
    )


def test_a_nameless_totem_is_no_card_to_keep(friends):
    friends.move(friends.start(turn={"phase": "draw"}), "reveal", player="ana", card={"type": "totem"})
    assert friends.parties.cards(friends.id) == ()


def test_any_change_can_be_undone_and_put_back_and_later_ones_stay(friends):
    first, _ = friends.add(hit("Thump", 1)).seq, friends.add(hit("Whack", 2))
    undo = friends.parties.undo(friends.caller, first)
    assert (friends.hits(), undo.label) == ({"Whack": 2}, "undid: added “Thump”")
    with raises(Conflict, "nothing_to_undo"):
        friends.parties.undo(friends.caller, first)
    assert friends.parties.undo(friends.caller, undo.seq).label == "put back: added “Thump”"
    assert friends.hits() == {"Thump": 1, "Whack": 2}


def test_a_card_that_is_removed_described_again_and_put_back_is_one_card(friends):
    friends.add(hit("Thump", 1))
    removal = friends.add(remove=["halden/thump"])
    friends.add(hit("THUMP", 2))
    friends.parties.undo(friends.caller, removal.seq)
    assert list(friends.hits().values()) == [2]


def test_a_card_outlives_the_one_that_it_is_like(friends):
    friends.add(hit("Thump", 3))
    friends.add({"title": "Whack", "owner": "halden", "like": "Thump"})
    friends.add(remove=["halden/thump"])
    assert friends.hits(friends.start()) == {"Whack": 3}


def test_a_preview_says_what_would_be_replaced(friends):
    friends.add(hit("Thump", 1), hit("Same", 1))
    preview = friends.parties.preview(friends.id, [hit("Thump", 2), hit("Same", 1), hit("New", 1)])
    (replaced,) = preview.replaced
    assert (preview.added, preview.unchanged, preview.seq) == (("New",), ("Same",), None)
    assert ("loses 1" in replaced.before, "loses 2" in replaced.after) == (True, True)
    assert friends.hits() == {"Thump": 1, "Same": 1}


def test_friends_can_add_cards_at_once_from_several_processes(friends, store_place):
    def add(title):
        with closing(open_store(**store_place)) as store, closing(Games(store)) as games:
            parties = Parties(games)
            parties.change_cards(parties.authenticate(friends.id, friends.key.token), [hit(title, 1)])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, "ABCDEFGH"))
    assert sorted(friends.hits()) == list("ABCDEFGH")


def test_a_repeated_request_gets_its_first_answer(friends):
    once = Terms(key="once")
    assert friends.start(once) == friends.start(once)
    assert len(friends.parties.games(friends.id)) == 1
    with raises(Conflict, "key_reused"):
        friends.parties.rename(friends.caller, "Sundays", once)
    add = Terms(key="add")
    first, again = (friends.parties.change_cards(friends.caller, [hit("Thump", 1)], terms=add) for _ in "12")
    assert first == again and first.added == ("Thump",)


def test_a_rematch_has_the_partys_present_cards(friends):
    friends.add(hit("Thump", 1), hit("Gone", 1))
    table = friends.start()
    friends.add(hit("Thump", 2), hit("New", 3), remove=["halden/gone"])
    assert friends.hits(friends.seated(friends.parties.rematch(table))) == {"Thump": 2, "New": 3}


def test_all_who_ask_for_a_rematch_get_one_game(friends, games):
    table = friends.start()
    code = games.code(table)
    phones = [games.authenticate(table.game, games.join(code, "ana").token) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        rematches = list(pool.map(friends.parties.rematch, phones))
    assert {friends.seated(rematch).game for rematch in rematches} == {friends.parties.rematch_of(table.game)}
    listed = [(game.number, game.rematch_of) for game in friends.parties.games(friends.id)]
    assert (listed, len(games.summaries())) == ([(2, table.game), (1, None)], 2)
    friends.move(friends.seated(rematches[0]), "end_game")
    assert friends.parties.rematch(table).id != rematches[0].id


def test_standings_count_the_games_that_are_over(friends):
    for loser, values in (("ben", {"alcohol": 20}), ("ben", {"gold": 0}), ("ana", {"alcohol": 20})):
        table = friends.start()
        friends.move(table, "adjust", player=loser, set=values)
        friends.move(table, "settle")
    friends.start()
    standings = friends.parties.standings(friends.id)
    rows = [(one.name, one.games, one.wins, one.passed_out, one.broke) for one in standings.players]
    assert rows == [("Ana", 3, 2, 1, 0), ("Ben", 3, 1, 1, 1)]
    assert [(one.name, one.wins) for one in standings.characters] == [("Halden", 2), ("Zot", 1)]


def test_regulars_are_the_names_that_play_most_with_their_last_character(friends):
    friends.start()
    friends.start(players=[{"name": "Ben", "character": "gog"}, {"character": "eve"}])
    regulars = friends.parties.summary(friends.id).regulars
    assert [(seat.name, seat.character) for seat in regulars] == [("Ben", "gog"), ("Ana", "halden")]


def test_a_deleted_game_leaves_its_party_working_and_with_its_cards(friends, games):
    friends.move(table := friends.start(), "describe", card=hit("Described", 3))
    games.delete(table.game)
    assert friends.hits() == {"Described": 3}
    assert (friends.parties.games(friends.id), friends.parties.summary(friends.id).games) == ([], 0)


def test_a_party_and_a_game_do_not_open_each_other(friends, games):
    created = friends.parties.start_game(friends.caller, msgspec.convert({"players": SEATS}, Setup))
    for opening in (
        lambda: games.authenticate(friends.id, friends.key.token),
        lambda: games.authenticate(created.id, friends.key.token),
        lambda: friends.parties.authenticate(created.id, created.token),
        lambda: friends.parties.authenticate(friends.id, created.token),
        lambda: friends.parties.authenticate(friends.id, Friends(games).key.token),
    ):
        with pytest.raises(Unauthorized):
            opening()
    with raises(NotFound, "party_code"):
        games.join(friends.key.code)
    with raises(NotFound, "unknown_code"):
        friends.parties.join(created.code)
    assert games.store.game_ids() == [created.id]


def test_its_code_and_tokens_are_guarded_as_a_games_are(friends):
    joined = friends.parties.join(friends.key.code.lower())
    assert joined.token.encode() not in msgspec.msgpack.encode(friends.games.store.dump(friends.id))
    assert friends.parties.change_code(friends.caller) != friends.key.code
    assert friends.parties.revoke(friends.caller) == 1
    with pytest.raises(Unauthorized):
        friends.parties.authenticate(friends.id, joined.token)
    for _ in range(FAILED_JOINS):
        with pytest.raises(NotFound):
            friends.parties.join(friends.key.code, client="guesser")
    with pytest.raises(TooManyGuesses):
        friends.parties.join(friends.parties.code(friends.id), client="guesser")


def test_a_copy_of_the_store_has_the_parties_and_takes_over_an_unused_home_party(friends, tmp_path):
    home = friends.parties.home_code()
    assert friends.parties.home_code() == home
    friends.move(table := friends.start(), "describe", card=hit("Thump", 1))
    with closing(open_store(data=tmp_path / "copy")) as store, closing(Games(store)) as games:
        copy = Parties(games)
        copy.home_code()
        assert copy_games(friends.games.store, store) == [table.game]
        assert copy.home_code() == home
        assert copy.authenticate(friends.id, friends.key.token) == friends.caller
        assert copy.cards(friends.id) == friends.parties.cards(friends.id)
        assert copy.games(friends.id) == friends.parties.games(friends.id)
