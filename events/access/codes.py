"""Ids, join codes and tokens, all cut from one random seed."""

import hashlib
import hmac
import re
import secrets
from typing import Literal, NamedTuple

from events.stores.protocol import PARTY_PREFIX
from referee.text import words

Kind = Literal["game", "party"]

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which leaves out the letters that are mistaken for others."""
CODE_LENGTH = 8
_LOOK_ALIKES = str.maketrans("OILU", "011V", " ")
_IDS = {"game": re.compile("[0-9a-f]{16}"), "party": re.compile(f"{PARTY_PREFIX}[0-9a-f]{{16}}")}


class Secrets(NamedTuple):
    id: str
    code: str
    token: str


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def derive(seed: bytes, purpose: str) -> bytes:
    return hmac.digest(seed, purpose.encode(errors="surrogatepass"), "sha256")


def secrets_from(seed: bytes, attempt: int = 0) -> Secrets:
    """Another `attempt` changes only the code, for when the first is taken."""
    code = "".join(ALPHABET[byte % 32] for byte in derive(seed, f"code {attempt}")[:CODE_LENGTH])
    return Secrets(derive(seed, "id").hex()[:16], _grouped(code), derive(seed, "token").hex()[:40])


def party_id(seed: bytes) -> str:
    return PARTY_PREFIX + secrets_from(seed).id


def is_id_of(kind: Kind, text: str) -> bool:
    return bool(_IDS[kind].fullmatch(text))


def code_as_stored(typed: str) -> str:
    """Forgives case, spacing, punctuation and look-alikes: "k7om 2xlq" gives "K70M-2X1Q"."""
    return _grouped(words(typed[:100]).upper().translate(_LOOK_ALIKES))


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def _grouped(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"
