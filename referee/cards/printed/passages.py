"""A card's text, cut at its stops, its brackets and its `- OR -`."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

_DASH = r"[-‐–—−~]"
_OR = re.compile(
    rf"(?<!\w){_DASH}+ ?[o0]r\b(?: ?{_DASH}+)?|\b[o0]r ?{_DASH}+(?!\w)|^ *[o0]r *$|(?<=[.!])\s+or\b[,:]?",
    re.IGNORECASE | re.MULTILINE,
)
# "(including you)" is part of its sentence, and so is the "(Fire Rune):" of a power-up.
_REMINDER = re.compile(r"\(( *[A-Z][^()]*|[^()]*[.!?] *)\)(?! *:)")
_STOP = re.compile(
    r"""((?<=[^\s.][.!?;])(?<![Mm][Ee]!)(?:\s+|(?=[A-Z]))|(?<=[.!?]["”)])\s+(?![a-z])|\n\s*\n|\n(?= *:))"""
)
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\n *(?=[a-z])")


class Passage(NamedTuple):
    """One sentence, or several where the text has no stops."""

    text: str
    kind: Literal["plain", "bracketed", "or"] = "plain"
    starts_a_line: bool = False


def passages_of(text: str) -> list[Passage]:
    text = "\n".join(unicodedata.normalize("NFKC", text.replace("´", "'")).splitlines())
    first, *others = _OR.split(_BROKEN_WORD.sub("", text))
    found = list(_in_one_use(first))
    for use in others:
        found += [Passage("- OR -", "or"), *_in_one_use(use)]
    return found


def _in_one_use(text: str) -> Iterator[Passage]:
    for at, part in enumerate(_REMINDER.split(text)):
        pieces = ["", *_STOP.split(part)]
        for gap, sentence in zip(pieces[::2], pieces[1::2], strict=True):
            if sentence.strip(" \t\n.,;\"'“”"):
                starts_a_line = (gap + sentence).lstrip(" ").startswith("\n")
                yield Passage(" ".join(sentence.split()), "bracketed" if at % 2 else "plain", starts_a_line)
