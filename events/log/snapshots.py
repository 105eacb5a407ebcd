"""States saved now and then, so that no read folds the whole log. Any of them can be thrown away."""

import hashlib
import zlib
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from events.entry import VERSION, encode
from events.stores.protocol import LogStore
from referee.cards.card import Card
from referee.model.state import State

EVERY = 16

# A snapshot names its described cards, which are kept once for all the snapshots that share them.
_decode_state = msgspec.json.Decoder(tuple[State, str]).decode
_decode_cards = lru_cache(maxsize=16)(msgspec.json.Decoder(tuple[Card, ...]).decode)


def take(state: State, entry: bytes) -> dict[str, bytes]:
    """What to save along with the entry that led to `state`: mostly nothing."""
    if state.seq % EVERY:
        return {}
    cards = {_name(body := encode(state.cards)): body} if state.cards else {}
    rest = encode((replace(state, cards=()), next(iter(cards), "")))
    return {**cards, str(state.seq): _seal(rest, entry) + rest}


def load(store: LogStore, game: str, seq: int, entry: bytes) -> State | None:
    """None if it is missing or damaged, or was taken after some other entry than this."""
    body = store.snapshot(game, str(seq)) or b""
    seal, rest = body[:8], body[8:]
    if seal != _seal(rest, entry):
        return None
    try:
        state, cards_name = _decode_state(rest)
        if not cards_name:
            return state
        cards = store.snapshot(game, cards_name) or b""
        return replace(state, cards=_decode_cards(cards)) if _name(cards) == cards_name else None
    except ValueError:
        return None


def _seal(snapshot: bytes, entry: bytes) -> bytes:
    return b"%08x" % zlib.crc32(snapshot, zlib.crc32(entry, VERSION))


def _name(cards: bytes) -> str:
    return f"cards-{hashlib.sha256(cards).hexdigest()[:24]}"
