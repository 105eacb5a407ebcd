import time

from events import Conflict, Forbidden, NotFound, Refused, Terms, TooManyGuesses, Unauthorized, limits
from events.access import codes
from tests.events.tavern import DUCK, HIT_DEIRDRE, PROTECT, RESOLVE, Tavern, gold, play, raises


def test_a_code_forgives_case_spacing_and_look_alikes(games):
    assert codes.code_as_stored(" k7om – 2xlq\n") == codes.code_as_stored("Ｋ7O M2X IQ") == "K70M-2X1Q"
    assert len(codes.ALPHABET) ** codes.CODE_LENGTH >= 2**40
    tavern = Tavern(games)
    joined = games.join(" ".join(tavern.created.code.lower().replace("0", "o")), "  DEIRDRE ")
    assert (joined.id, joined.role, joined.player) == (tavern.id, "seat", "deirdre")
    with raises(NotFound, "unknown_player"):
        games.join(tavern.created.code, "Gerki")


def test_wrong_codes_are_counted_across_processes(games, monkeypatch):
    monkeypatch.setattr(limits, "FAILED_JOIN_SECONDS", 1)
    monkeypatch.setattr(limits, "FAILED_JOINS", 3)
    tavern = Tavern(games)
    for typed in ("", "\ud800\0", "x" * 9999):
        with raises(NotFound, "unknown_code"):
            tavern.elsewhere().join(typed, client="guesser")
    with raises(TooManyGuesses, "too_many_joins") as caught:
        games.join(tavern.created.code, client="guesser")
    assert games.join(tavern.created.code, client="friend").role == "watcher"
    time.sleep(caught.value.retry_after)
    assert games.join(tavern.created.code, client="guesser").role == "watcher"


def test_a_token_opens_its_own_game_alone_and_is_not_stored(games):
    one, other = Tavern(games), Tavern(games)
    token = one.created.token
    for game, tried in (other.id, token), (one.id, ""), (one.id, "\ud800"), ("no\0such", token):
        with raises(Unauthorized, "unauthorized"):
            games.authenticate(game, tried)
    one.send(HIT_DEIRDRE, key="my-key")
    games.rematch(one.table, Terms(key="again"))
    assert token not in repr(games.store.dump(one.id)) + repr(one.table)
    exported = games.export(one.id).decode()
    assert not any(secret in exported for secret in (token, one.created.code, "my-key", one.table.token_hash))


def test_a_seat_makes_its_own_moves_and_the_tables(games):
    tavern = Tavern(games)
    deirdre, watcher = tavern.join("deirdre"), tavern.join()
    for move in (HIT_DEIRDRE, {"type": "pass", "player": "ZOT"}, {"type": "leave", "player": "zot"}):
        with raises(Forbidden, "not_your_seat"):
            tavern.send(move, by=deirdre)
    with raises(Refused, "unknown_player"):
        tavern.send(play("nobody", "Tip the Wench."), by=deirdre)
    tavern.send(HIT_DEIRDRE)
    tavern.send(PROTECT, RESOLVE, gold(3), by=deirdre)
    games.undo(deirdre)
    assert [entry.by for entry in games.log(tavern.id).entries] == [None, None, *["deirdre"] * 4]
    for act in (games.undo, games.redo, games.rematch, games.code, lambda by: tavern.send(RESOLVE, by=by)):
        with raises(Forbidden, "watcher"):
            act(watcher)


def test_the_table_changes_the_code(games):
    tavern = Tavern(games)
    seat = tavern.join("zot")
    with raises(Forbidden, "table_only"):
        games.change_code(seat)
    first = games.change_code(tavern.table, Terms(key="once"))
    second = games.change_code(tavern.table)
    assert games.change_code(tavern.table, Terms(key="once")) == first
    assert games.code(seat) == second and games.join(second, table=True).role == "table"
    for old in (tavern.created.code, first):
        with raises(NotFound, "unknown_code"):
            games.join(old)


def test_the_table_revokes_tokens(games):
    tavern = Tavern(games)
    zot, _, _, _ = (games.join(tavern.created.code, name).token for name in ("zot", "zot", "fiona", None))
    assert games.revoke(tavern.table, "Zot", terms=Terms(key="once")) == 2
    with raises(Unauthorized, "unauthorized"):
        tavern.elsewhere().authenticate(tavern.id, zot)
    tavern.join("zot")
    assert games.revoke(tavern.table, "Zot", terms=Terms(key="once")) == 2
    assert games.revoke(tavern.table, watchers=True) == 1
    assert games.revoke(tavern.table) == 2
    assert games.authenticate(tavern.id, tavern.created.token).role == "table"


def test_a_rematch_keeps_seats_and_cards_and_can_be_repeated(games):
    tavern = Tavern(games)
    tavern.send({"type": "describe", "card": DUCK}, gold(3))
    again = games.rematch(tavern.table, Terms(key="again"))
    assert tavern.elsewhere().rematch(tavern.table, Terms(key="again")) == again
    assert [(player.id, player.gold) for player in again.state.players] == [
        ("fiona", 10),
        ("deirdre", 10),
        ("zot", 10),
    ]
    assert [card.title for card in games.state(again.id).cards] == ["Duck!"]
    assert games.authenticate(again.id, again.token).role == "table"
    with raises(Conflict, "key_reused"):
        tavern.send(gold(4), key="again")
    assert [summary.id for summary in games.summaries()] == [again.id, tavern.id]


def test_a_deleted_game_is_gone_for_every_process(games):
    tavern = Tavern(games)
    tavern.elsewhere().delete(tavern.id)
    with raises(Unauthorized, "unauthorized"):
        tavern.send(HIT_DEIRDRE)
    for act in (lambda: tavern.view, lambda: games.delete(tavern.id)):
        with raises(NotFound, "unknown_game"):
            act()
