"""Join codes: a new game's, changing it, and finding a game by it without letting anyone guess."""

from itertools import count
from typing import Literal, Protocol

import msgspec

from events import limits
from events.access import codes
from events.access.tokens import Grant
from events.errors import NotFound, ServiceCode, TooManyGuesses
from events.stores.protocol import CodeStore, CounterStore, StoredGame


class JoinStore(CodeStore, CounterStore, Protocol):
    pass


def store_new(
    store: CodeStore, seed: bytes, entries: list[bytes], records: dict[str, bytes], id: str | None = None
) -> codes.Secrets:
    """Store a new game or party with the id, code and table's token that `seed` gives, unless it is there."""
    for attempt in count():
        secrets = codes.secrets_from(seed, attempt)
        secrets = secrets._replace(id=id or secrets.id)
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


def with_code(store: JoinStore, typed: str, client: str, kind: codes.Kind) -> str:
    """The id of the game or party. The other kind's code is no guess, so one box can take either."""
    found = store.game_with_code(codes.code_as_stored(typed))
    count_guess(store, "joins", client, right=found is not None)
    if found is None or not codes.is_id_of(kind, found):
        code: ServiceCode = "party_code" if found and kind == "game" else "unknown_code"
        raise NotFound(code, f"No {kind} has that code.")
    return found


def change_code(store: CodeStore, game: str, seed: bytes) -> str:
    for attempt in count():
        code = codes.secrets_from(seed, attempt).code
        if store.set_code(game, code) or store.code(game) is None:
            break
    return code
