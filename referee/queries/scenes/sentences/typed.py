"""A question as its words, with what the typing shows of each."""

import re
from typing import NamedTuple

from referee.text import words

_SHORTHAND = {
    r"\by ?/ ?n\b|\byes or no\b": "?",
    r"\bw/o\b": " without ",
    r"\bw/": " with ",
    r"\bdrink me!": "drink me",
    r"@": " on ",
    r"=": " is ",
    r"#": " how many ",
    r"\+(?=\d)": " for ",
    r"(?<=\d)x\b": " ",
    r"\bx ?2\b": " twice ",
}
_NUMBERED_STEP = re.compile(r"(?:^|(?<=\s))\d[.)](?=\s)")
_PIECES = re.compile(r"1v1|b4|\d+|[^\W\d_]+(?:['’‘`´ʼ][^\W\d_]+)*|[.?!;:,()\n>→+&/]|\s[-–—]+\s")
_MARKS = {"!": "!", "?": "?", ".": ".", ";": ".", "\n": ".", "(": "(", ")": ")", "+": "and", "&": "and"}
_MARKS |= {">": ">", "→": ">", "/": "/"}
_POSSESSIVE = re.compile(r"['’‘`´ʼ]s$")


class TypedWord(NamedTuple):
    text: str
    """In lower case, with no accent or apostrophe. The last word is empty, and has the closing marks."""
    marks: tuple[str, ...] = ()
    """The punctuation before it."""
    is_capital: bool = False
    has_apostrophe_s: bool = False

    @property
    def opens_a_sentence(self) -> bool:
        return not {".", "?", "!"}.isdisjoint(self.marks)


def typed_words(question: str) -> list[TypedWord]:
    if re.match(r"\s*1[.)]\s", question) or " 1) " in question:
        question = _NUMBERED_STEP.sub(".", question)
    for shorthand, in_full in _SHORTHAND.items():
        question = re.sub(shorthand, in_full, question, flags=re.IGNORECASE)
    has_cases = not question.isupper()
    found, marks = [], ["."]
    for piece in _PIECES.findall(question):
        if not (said := words(piece).split()):
            marks.append(_MARKS.get(piece, ","))
        for text in said:
            is_capital = has_cases and piece[0].isupper()
            found.append(TypedWord(text, tuple(marks), is_capital, bool(_POSSESSIVE.search(piece))))
            marks = []
    return [*found, TypedWord("", (*marks, "."))]
