"""Giving out tokens, checking them and revoking them."""

import msgspec
from msgspec import Struct

import referee
from events import limits
from events.access import codes
from events.errors import Forbidden, LimitReached, Unauthorized
from events.results import Role
from events.stores.protocol import TokenStore
from referee.model.moves import Move, Pass, PlayerMove
from referee.model.state import State


class Caller(Struct, frozen=True, kw_only=True):
    """The holder of a good token for `game`, which on a party's routes is the party's id."""

    game: str
    role: Role
    player: str | None
    token_hash: str
    seed: bytes
    """Known only to the token's holder. A repeated request draws the same secrets from it again."""

    def __repr__(self) -> str:
        return f"Caller({self.game}, {self.player or self.role})"


class Grant(Struct, frozen=True):
    """What is stored under a token's hash."""

    role: Role
    player: str | None = None


_decode_grant = msgspec.json.Decoder(Grant).decode


def authenticate(store: TokenStore, id: str, token: str, kind: codes.Kind = "game") -> Caller:
    """The one place where a token becomes a `Caller`."""
    token_hash = codes.hashed(token)
    stored = store.token(id, token_hash) if codes.is_id_of(kind, id) else None
    if stored is None:
        raise Unauthorized(f"That token does not open this {kind}. Join again with the code.")
    grant = _decode_grant(stored)
    return Caller(game=id, role=grant.role, player=grant.player, token_hash=token_hash, seed=token.encode())


def check_not_revoked(store: TokenStore, caller: Caller) -> None:
    """For what outlasts its authentication, such as a stream."""
    if store.token(caller.game, caller.token_hash) is None:
        raise Unauthorized


def seats_taken(store: TokenStore, game: str) -> set[str]:
    return {grant.player for grant in map(_decode_grant, store.tokens(game).values()) if grant.player}


def issue_token(store: TokenStore, game: str, grant: Grant) -> str:
    if len(store.tokens(game)) >= limits.TOKENS:
        raise LimitReached(
            "too_many_tokens", f"This has been joined {limits.TOKENS} times. Revoke some tokens."
        )
    return token_from(store, game, grant, codes.new_seed())


def token_from(store: TokenStore, game: str, grant: Grant, seed: bytes) -> str:
    """The same one for the same seed, so that a repeated request gets its first answer."""
    token = codes.secrets_from(seed).token
    store.put_token(game, codes.hashed(token), msgspec.json.encode(grant))
    return token


def revoke(store: TokenStore, caller: Caller, player: str | None, watchers: bool) -> int:
    def is_meant(grant: Grant) -> bool:
        if player is None and not watchers:
            return True
        return grant == Grant("seat", player) or (watchers and grant.role == "watcher")

    tokens = store.tokens(caller.game)
    meant = [
        name for name, grant in tokens.items() if name != caller.token_hash and is_meant(_decode_grant(grant))
    ]
    store.delete_tokens(caller.game, meant)
    return len(meant)


def check_table(caller: Caller) -> None:
    if caller.role != "table":
        raise Forbidden("table_only", "Only the table's token can do that.")


def check_seat(caller: Caller, state: State, move: Move) -> None:
    """A seat makes its own player's moves and the table's. An unknown name is for the rules to refuse."""
    if caller.role != "seat" or not isinstance(move, PlayerMove | Pass) or move.player is None:
        return
    mover = referee.find_player(state, move.player)
    if mover is not None and mover.id != caller.player:
        raise Forbidden("not_your_seat", f"That move is {mover.name}'s to make, or the table's.")
