"""Text as people type it, and lists as people say them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LINE = 70
_APOSTROPHES = frozenset("'’‘`´ʼ")
STEERING = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Control characters but for a tab and a line's end, and those that turn the text after them round."""
_DOUBLED_STOP = re.compile(r"(?<=[.!?]”)\.|(?<=\?”)\?|(?<!\.)\.(?=”\?)")


def _is_word_part(char: str) -> bool:
    return unicodedata.category(char)[0] in "LNM"


def _joined(text: str, gap: str) -> str:
    kept = (char if _is_word_part(char) else " " for char in text if char not in _APOSTROPHES)
    return gap.join("".join(kept).split())


def words(text: str) -> str:
    """Lower-case words with no accents or punctuation: "I DON’T  think so!" gives "i dont think so"."""
    split = unicodedata.normalize("NFKD", text.replace("´", "'").casefold())
    return _joined("".join(char for char in split if not "\u0300" <= char <= "\u036f"), " ")


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """What two spellings of one name have in common. Spacing does not count either."""
    return words(text).replace(" ", "") or "".join(text.split())


def slug(text: str) -> str:
    """A lower-case id in the name's own script: "Zoë Ann" gives "zoë-ann"."""
    return _joined(unicodedata.normalize("NFKC", text.replace("´", "'")).lower(), "-")


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = list(items) or ["nobody"]
    return f"{', '.join(first)} {last} {final}" if first else final


def tidied(sentence: str) -> str:
    """One stop is enough where a quoted title ends its own sentence."""
    return _DOUBLED_STOP.sub("", sentence) if "”" in sentence else sentence


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def one_line(sentence: str) -> str:
    """As a line on a phone: short, with a capital and no full stop."""
    text = capitalized(sentence if sentence.endswith("..") else sentence.removesuffix("."))
    return text if len(text) <= LINE else f"{text[: LINE - 1].rstrip()}…"


def from_to(before: object, after: object) -> str:
    """How a sentence shows a number that changes."""
    return f"({before} → {after})"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def can_be_shown(text: str) -> bool:
    """It has no control character and no half of a surrogate pair."""
    return not any(unicodedata.category(char) in ("Cc", "Cs") for char in text)
