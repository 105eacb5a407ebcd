"""Join codes: a new game's, changing it, and finding a game by it without letting anyone guess."""

from itertools import count
from typing import Literal, Protocol

import msgspec

from events import limits
from events.access import codes
from events.access.tokens import Grant
from events.errors import NotFound, TooManyGuesses
from events.stores.protocol import CodeStore, CounterStore, StoredGame


class JoinStore(CodeStore, CounterStore, Protocol):
    pass


def store_new_game(
    store: CodeStore, seed: bytes, entries: list[bytes], records: dict[str, bytes]
) -> codes.Secrets:
    """Store a new game under the id, code and table's token that `seed` gives, unless it is there."""
    for attempt in count():
        secrets = codes.secrets_from(seed, attempt)
        tokens = {codes.hashed(secrets.token): msgspec.json.encode(Grant("table"))}
        game = StoredGame(id=secrets.id, code=secrets.code, entries=entries, tokens=tokens, records=records)
        if store.create(game) or store.code(game.id):
            break
    return secrets


def count_guess(
    store: CounterStore, kind: Literal["joins", "host_keys"], client: str, *, right: bool
) -> None:
    """Past the limit a right guess is refused too, or guessing could go on."""
    counter, wrong = f"{kind}:{codes.hashed(client)[:32]}", int(not right)
    failures, seconds_left = store.count(counter, wrong, limits.FAILED_JOIN_SECONDS)
    if failures - wrong >= limits.FAILED_JOINS:
        if kind == "joins":
            raise TooManyGuesses("too_many_joins", "codes", max(1, seconds_left))
        raise TooManyGuesses("too_many_host_keys", "host keys", max(1, seconds_left))


def game_with_code(store: JoinStore, typed: str, client: str) -> str:
    game = store.game_with_code(codes.code_as_stored(typed))
    count_guess(store, "joins", client, right=game is not None)
    if game is None:
        raise NotFound("unknown_code", "No game has that code.")
    return game


def change_code(store: CodeStore, game: str, seed: bytes) -> str:
    for attempt in count():
        code = codes.secrets_from(seed, attempt).code
        if store.set_code(game, code) or store.code(game) is None:
            break
    return code
