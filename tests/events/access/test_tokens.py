import time

from events import Conflict, Forbidden, NotFound, Refused, Terms, TooManyGuesses, Unauthorized, limits
from events.access import codes
from tests.support.game_in_store import DUCK, HIT_DEIRDRE, PROTECT, RESOLVE, GameInStore, gold, play, raises


def test_a_code_forgives_case_spacing_and_look_alikes(games):
    assert codes.code_as_stored(" k7om – 2xlq\n") == codes.code_as_stored("Ｋ7O M2X IQ") == "K70M-2X1Q"
    assert len(codes.ALPHABET) ** codes.CODE_LENGTH >= 2**40
    stored = GameInStore(games)
    joined = games.join(" ".join(stored.created.code.lower().replace("0", "o")), "  DEIRDRE ")
    assert (joined.id, joined.role, joined.player) == (stored.id, "seat", "deirdre")
    with raises(NotFound, "unknown_player"):
        games.join(stored.created.code, "Gerki")


def test_wrong_codes_are_counted_across_processes(games, monkeypatch):
    monkeypatch.setattr(limits, "FAILED_JOIN_SECONDS", 1)
    monkeypatch.setattr(limits, "FAILED_JOINS", 3)
    stored = GameInStore(games)
    for typed in ("", "\ud800\0", "x" * 9999):
        with raises(NotFound, "unknown_code"):
            stored.elsewhere().join(typed, client="guesser")
    with raises(TooManyGuesses, "too_many_joins") as caught:
        games.join(stored.created.code, client="guesser")
    assert games.join(stored.created.code, client="friend").role == "watcher"
    time.sleep(caught.value.retry_after)
    assert games.join(stored.created.code, client="guesser").role == "watcher"


def test_a_token_opens_its_own_game_alone_and_is_not_stored(games):
    one, other = GameInStore(games), GameInStore(games)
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
    stored = GameInStore(games)
    deirdre, watcher = stored.join("deirdre"), stored.join()
    for move in (HIT_DEIRDRE, {"type": "pass", "player": "ZOT"}, {"type": "leave", "player": "zot"}):
        with raises(Forbidden, "not_your_seat"):
            stored.send(move, by=deirdre)
    with raises(Refused, "unknown_player"):
        stored.send(play("nobody", "Tip the Wench."), by=deirdre)
    stored.send(HIT_DEIRDRE)
    stored.send(PROTECT, RESOLVE, gold(3), by=deirdre)
    games.undo(deirdre)
    assert [entry.by for entry in games.log(stored.id).entries] == [None, None, *["deirdre"] * 4]
    for act in (games.undo, games.redo, games.rematch, games.code, lambda by: stored.send(RESOLVE, by=by)):
        with raises(Forbidden, "watcher"):
            act(watcher)


def test_the_table_changes_the_code(games):
    stored = GameInStore(games)
    seat = stored.join("zot")
    with raises(Forbidden, "table_only"):
        games.change_code(seat)
    first = games.change_code(stored.table, Terms(key="once"))
    second = games.change_code(stored.table)
    assert games.change_code(stored.table, Terms(key="once")) == first
    assert games.code(seat) == second and games.join(second, table=True).role == "table"
    for old in (stored.created.code, first):
        with raises(NotFound, "unknown_code"):
            games.join(old)


def test_the_table_revokes_tokens(games):
    stored = GameInStore(games)
    zot, _, _, _ = (games.join(stored.created.code, name).token for name in ("zot", "zot", "fiona", None))
    assert games.revoke(stored.table, "Zot", terms=Terms(key="once")) == 2
    with raises(Unauthorized, "unauthorized"):
        stored.elsewhere().authenticate(stored.id, zot)
    stored.join("zot")
    assert games.revoke(stored.table, "Zot", terms=Terms(key="once")) == 2
    assert games.revoke(stored.table, watchers=True) == 1
    assert games.revoke(stored.table) == 2
    assert games.authenticate(stored.id, stored.created.token).role == "table"


def test_a_rematch_keeps_seats_and_cards_and_can_be_repeated(games):
    stored = GameInStore(games)
    stored.send({"type": "describe", "card": DUCK}, gold(3))
    again = games.rematch(stored.table, Terms(key="again"))
    assert stored.elsewhere().rematch(stored.table, Terms(key="again")) == again
    assert [(player.id, player.gold) for player in again.state.players] == [
        ("fiona", 10),
        ("deirdre", 10),
        ("zot", 10),
    ]
    assert [card.title for card in games.state(again.id).cards] == ["Duck!"]
    assert games.authenticate(again.id, again.token).role == "table"
    with raises(Conflict, "key_reused"):
        stored.send(gold(4), key="again")
    assert [summary.id for summary in games.summaries()] == [again.id, stored.id]


def test_a_deleted_game_is_gone_for_every_process(games):
    stored = GameInStore(games)
    stored.elsewhere().delete(stored.id)
    with raises(Unauthorized, "unauthorized"):
        stored.send(HIT_DEIRDRE)
    for act in (lambda: stored.view, lambda: games.delete(stored.id)):
        with raises(NotFound, "unknown_game"):
            act()
