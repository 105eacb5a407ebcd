"""Games in Redis, a stream each: for any number of web and worker processes."""

import hashlib
import math
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import chain
from threading import Event
from typing import Any, Self

import redis
from redis.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError

from events import limits
from events.errors import StoreError, StoreFull, StoreUnavailable
from events.stores import redis_scripts as scripts
from events.stores.batches import BATCH_BYTES, in_batches
from events.stores.protocol import PARTY_PREFIX, Nudge, Receipt, StoredGame
from events.stores.redis_connections import Pool, client_for

CODES = "rdi:codes"
CHANNEL = "rdi:nudges"
PING_SECONDS = 5
STAGING_SECONDS = 600
PAGE = 500
_PARTS = ("log", "tokens", "receipts", "records")


class _ReadOnly(StoreUnavailable):
    pass


class RedisStore:
    def __init__(self, client: redis.Redis) -> None:
        self.client = client
        place = client.connection_pool.connection_kwargs
        address = place.get("path") or f"{place.get('host', 'localhost')}:{place.get('port', 6379)}"
        self.name = f"Redis at {address}"

    @classmethod
    def connect(cls, url: str) -> Self:
        try:
            store = cls(client_for(url))
            store._call("PING")
        except (ValueError, TypeError):
            raise StoreUnavailable(
                "That is not a Redis URL, such as redis://localhost:6379/0. "
                "In a password, write / as %2F, ? as %3F, # as %23 and % as %25."
            ) from None
        return store

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns the client library's errors into a `StoreError`."""
        try:
            yield
        except redis.RedisError as error:
            if isinstance(error, OutOfMemoryError) or "OOM command" in str(error):
                raise StoreFull("Redis is out of memory, so nothing was saved.") from error
            if "MISCONF" in str(error):
                raise StoreFull("Redis cannot write to its disk, so nothing was saved.") from error
            if isinstance(error, ReadOnlyError) or "READONLY" in str(error):
                # After a failover, the address leads to the new primary and open connections to the old.
                if isinstance(pool := self.client.connection_pool, Pool):
                    pool.reconnect_on_next_use()
                raise _ReadOnly(f"{self.name} is a read-only replica, so nothing was saved.") from error
            raise StoreUnavailable(f"Cannot use {self.name}: {error}") from error

    def ping(self) -> None:
        """A replica would answer PING. This is a write that changes nothing."""
        self._call("UNLINK", "rdi:nothing")

    def risks(self) -> list[str]:
        return [*self._risky_settings(), *self._refused_nudges()]

    def _refused_nudges(self) -> list[str]:
        with self.explained():
            try:
                self.client.publish(CHANNEL, "")
            except redis.ResponseError:
                return [
                    f"This Redis user may not use the channel {CHANNEL}, so news from another process "
                    f"reaches a phone only at its next heartbeat. Add &{CHANNEL} to the user's ACL."
                ]
        return []

    def _risky_settings(self) -> list[str]:
        with self.explained():
            try:
                settings: Any = self.client.config_get("append*")
                settings |= self.client.config_get("maxmemory-policy")
            except redis.ResponseError:
                return [
                    "Redis does not show its settings. Check that appendonly is yes, appendfsync is always "
                    "and maxmemory-policy is noeviction."
                ]
        risks = []
        if settings.get("appendonly") != "yes":
            risks.append("Redis has appendonly off, so a crash loses recent moves. Set appendonly yes.")
        elif (fsync := settings.get("appendfsync")) != "always":
            risks.append(
                f"Redis has appendfsync {fsync}, so a power cut loses the last moves. Set it to always."
            )
        if (policy := settings.get("maxmemory-policy", "")).startswith("allkeys"):
            risks.append(
                f"Redis has maxmemory-policy {policy}, so it may delete games. Set it to noeviction."
            )
        return risks

    def close(self) -> None:
        self.client.connection_pool.disconnect()

    def create(self, game: StoredGame) -> bool:
        """A long game is sent in batches to keys that expire, and then appears in one step."""
        stage = f"staged-{secrets.token_hex(8)}"
        receipts = {key: _packed(receipt) for key, receipt in game.receipts.items()}
        expiries = [("EXPIRE", _key(stage, part), STAGING_SECONDS) for part in _PARTS]
        for batch in in_batches(enumerate(game.entries, 1)):
            adds = [("XADD", _key(stage, "log"), f"{seq}-0", "entry", body) for seq, body in batch.items()]
            self._together(*adds, *expiries)
        for part, fields in ("tokens", game.tokens), ("receipts", receipts), ("records", game.records):
            for named in in_batches(fields.items()):
                self._together(("HSET", _key(stage, part), *chain.from_iterable(named.items())), *expiries)
        moves = [_key(owner, part) for part in _PARTS for owner in (stage, game.id)]
        keys = [_key(game.id, "code"), CODES, *moves]
        if self._run(scripts.CREATE, keys, game.id, game.code, len(game.entries)):
            return True
        # If the stage is gone, the client library sent the script twice and the first one worked.
        return not self._call("UNLINK", *(_key(stage, part) for part in _PARTS))

    def dump(self, game: str) -> StoredGame | None:
        keys = [_key(game, part) for part in ("code", *_PARTS)]
        code, length, *parts = self._run(scripts.DUMP, keys)
        tokens, receipts, records = (dict(zip(flat[::2], flat[1::2], strict=True)) for flat in parts)
        if code is None:
            return None
        return StoredGame(
            id=game,
            code=code.decode(),
            entries=self.read(game, 1, length),
            tokens=_by_name(tokens),
            receipts={key: _unpacked(body) for key, body in _by_name(receipts).items()},
            records=_by_name(records),
        )

    def delete(self, game: str) -> bool:
        parts = [_key(game, part) for part in (*_PARTS, "snapshots")]
        return bool(self._run(scripts.DELETE, [_key(game, "code"), CODES, *parts], CHANNEL, game))

    def game_ids(self) -> list[str]:
        return [id for id in self._ids() if not id.startswith(PARTY_PREFIX)]

    def party_ids(self) -> list[str]:
        return [id for id in self._ids() if id.startswith(PARTY_PREFIX)]

    def _ids(self) -> list[str]:
        return sorted(id.decode() for id in self._call("HVALS", CODES))

    def append(
        self,
        game: str,
        *,
        seq: int,
        entry: bytes,
        previous: bytes,
        key: str,
        receipt: Receipt,
        snapshots: Mapping[str, bytes],
        token_hash: str = "",
    ) -> Receipt | bool:
        answer = self._run(
            scripts.APPEND,
            [_key(game, "log"), _key(game, "receipts"), _key(game, "snapshots"), _key(game, "tokens")],
            *(key, _packed(receipt), previous, seq, entry, CHANNEL, f"{game} {seq}", token_hash),
            *chain.from_iterable(snapshots.items()),
        )
        return _unpacked(answer) if isinstance(answer, bytes) else bool(answer)

    def read(self, game: str, first: int, last: int) -> list[bytes]:
        bodies: list[bytes] = []
        for start in range(first, min(last, limits.ENTRIES) + 1, PAGE):
            rows = self._call("XRANGE", _key(game, "log"), start, min(last, start + PAGE - 1))
            bodies += [fields[b"entry"] for _, fields in rows]
            if len(rows) < PAGE:
                break
        return bodies

    def last(self, game: str) -> bytes | None:
        rows = self._call("XREVRANGE", _key(game, "log"), "+", "-", "COUNT", 1)
        return rows[0][1][b"entry"] if rows else None

    def lengths(self, games: Sequence[str]) -> list[int]:
        return list(self._run(scripts.LENGTHS, [_key(game, "log") for game in games]))

    def watch(self, watched: Callable[[], Collection[str]], stop: Event) -> Iterator[Nudge]:
        client: Any = self.client
        with self.explained(), closing(client.pubsub()) as subscriber:
            subscriber.subscribe(CHANNEL)
            heard = time.monotonic()
            while not stop.is_set():
                message = subscriber.get_message(timeout=1)
                if message is None:
                    _check_alive(subscriber, time.monotonic() - heard)
                    continue
                heard = time.monotonic()
                # The library subscribes again by itself, and what was published in between is lost.
                if message["type"] == "subscribe":
                    yield Nudge(None, None)
                elif message["type"] == "message":
                    game, _, seq = message["data"].decode(errors="replace").partition(" ")
                    yield Nudge(game, int(seq) if seq.isdecimal() else None)

    def announce(self, game: str) -> None:
        with suppress(StoreError):
            self._call("PUBLISH", CHANNEL, game)

    def receipt(self, game: str, key: str) -> Receipt | None:
        body = self._field(game, "receipts", key)
        return None if body is None else _unpacked(body)

    def put_receipt(self, game: str, key: str, receipt: Receipt) -> None:
        self._run(scripts.SWAP, [_key(game, "code"), _key(game, "receipts")], key, "", _packed(receipt))

    def snapshot(self, game: str, name: str) -> bytes | None:
        return self._field(game, "snapshots", name)

    def put_snapshots(self, game: str, snapshots: Mapping[str, bytes]) -> None:
        self._put(game, "snapshots", snapshots)

    def record(self, game: str, name: str) -> bytes | None:
        return self._field(game, "records", name)

    def records(self, game: str) -> dict[str, bytes]:
        return _by_name(self._call("HGETALL", _key(game, "records")))

    def swap_record(self, game: str, name: str, old: bytes | None, new: bytes) -> bool:
        return bool(
            self._run(scripts.SWAP, [_key(game, "code"), _key(game, "records")], name, old or "", new)
        )

    def code(self, game: str) -> str | None:
        code = self._call("GET", _key(game, "code"))
        return code.decode() if code else None

    def game_with_code(self, code: str) -> str | None:
        game = self._call("HGET", CODES, code)
        return game.decode() if game else None

    def set_code(self, game: str, code: str) -> bool:
        return bool(self._run(scripts.SET_CODE, [_key(game, "code"), CODES], game, code))

    def token(self, game: str, token_hash: str) -> bytes | None:
        return self._field(game, "tokens", token_hash)

    def tokens(self, game: str) -> dict[str, bytes]:
        return _by_name(self._call("HGETALL", _key(game, "tokens")))

    def put_token(self, game: str, token_hash: str, grant: bytes) -> None:
        self._put(game, "tokens", {token_hash: grant})

    def delete_tokens(self, game: str, token_hashes: Collection[str]) -> None:
        if token_hashes:
            self._call("HDEL", _key(game, "tokens"), *token_hashes)
            self.announce(game)

    def count(self, name: str, add: int, seconds: int) -> tuple[int, int]:
        count, milliseconds = self._run(scripts.COUNT, [f"rdi:count:{name}"], add, seconds)
        return count, math.ceil(milliseconds / 1000) if count else seconds

    def expiring(self, name: str) -> bytes | None:
        body: bytes | None = self._call("GET", _expiring_key(name))
        return body

    def put_expiring(self, name: str, body: bytes, seconds: float) -> None:
        self._call("SET", _expiring_key(name), body, "PX", math.ceil(seconds * 1000))

    def put_in_memory(self, name: str, body: bytes, seconds: float) -> None:
        """As `put_expiring` for a new name, but not written to the append-only file or to a replica."""
        for at in range(0, len(body), BATCH_BYTES):
            piece = body[at : at + BATCH_BYTES]
            self._run(scripts.PUT_IN_MEMORY, [_expiring_key(name)], at, piece, math.ceil(seconds * 1000))

    def take_expiring(self, name: str) -> bytes | None:
        """Read it and delete it, in one step."""
        body: bytes | None = self._run(scripts.TAKE, [_expiring_key(name)])
        return body

    def _field(self, game: str, part: str, name: str) -> bytes | None:
        body: bytes | None = self._call("HGET", _key(game, part), name)
        return body

    def _put(self, game: str, part: str, fields: Mapping[str, bytes]) -> None:
        keys = [_key(game, "code"), _key(game, part)]
        for batch in in_batches(fields.items()):
            self._run(scripts.PUT, keys, *chain.from_iterable(batch.items()))

    def _call(self, *command: object) -> Any:
        return self._on_the_primary(lambda client: client.execute_command(*command))

    def _together(self, *commands: tuple[Any, ...]) -> None:
        def send(client: Any) -> None:
            with client.pipeline() as pipeline:
                for command in commands:
                    pipeline.execute_command(*command)
                pipeline.execute()

        self._on_the_primary(send)

    def _run(self, script: str, keys: list[str], *values: object) -> Any:
        def send(client: Any) -> Any:
            try:
                return client.evalsha(_sha(script), len(keys), *keys, *values)
            except NoScriptError:
                return client.eval(script, len(keys), *keys, *values)

        return self._on_the_primary(send)

    def _on_the_primary(self, send: Callable[[Any], Any]) -> Any:
        """A write that a replica refused has changed nothing, so it is sent again on a new connection."""
        with suppress(_ReadOnly), self.explained():
            return send(self.client)
        with self.explained():
            return send(self.client)


def _check_alive(subscriber: Any, silent_seconds: float) -> None:
    """A connection that the network dropped gives no error, only silence."""
    if silent_seconds > 2 * PING_SECONDS:
        raise redis.TimeoutError("it has stopped answering")
    if silent_seconds > PING_SECONDS:
        subscriber.ping()


@cache
def _sha(script: str) -> str:
    return hashlib.sha1(script.encode(), usedforsecurity=False).hexdigest()


def _key(game: str, part: str) -> str:
    return f"rdi:game:{game}:{part}"


def _expiring_key(name: str) -> str:
    return f"rdi:expiring:{name}"


def _by_name(fields: dict[bytes, bytes]) -> dict[str, bytes]:
    return {name.decode(): body for name, body in fields.items()}


def _packed(receipt: Receipt) -> bytes:
    return f"{receipt.request} {receipt.answer}".encode()


def _unpacked(body: bytes) -> Receipt:
    request, _, answer = body.decode().partition(" ")
    return Receipt(request, answer)
