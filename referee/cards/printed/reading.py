"""From a card's words to all that can be said of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from types import MappingProxyType

import msgspec
from msgspec import Struct

from referee import limits
from referee.cards.card import Card
from referee.cards.gaps import missing, missing_in_power_ups
from referee.cards.printed import questions
from referee.cards.printed.clauses import Clause, Fields
from referee.cards.printed.description import description_of
from referee.cards.printed.drinks import is_flavour
from referee.cards.printed.outline import add_clause, add_gap
from referee.cards.printed.parser import Parsed, parse
from referee.cards.printed.parts import Misfit, Outline
from referee.cards.printed.passages import Passage, passages_of
from referee.cards.printed.questions import Answers, CardQuestion
from referee.cards.printed.type_line import read_type
from referee.cards.summary import summary
from referee.refusal import Malformed
from referee.text import name_key

_NO_ANSWERS: Answers = MappingProxyType({})
_TITLE_LINES = 3
_QUANTITY = re.compile(r"\d+\s*(more |extra |additional )?(fort|alc|gold|card|male|drink)", re.IGNORECASE)
_QUOTED = 150


class Mended(Struct, frozen=True):
    """A word that was taken for a misreading of another."""

    seen: str
    read: str


class Reading(Struct, frozen=True, kw_only=True):
    """What a card's words say. With nothing `unread` and nothing `missing`, it is read in full."""

    description: Fields
    """What a `describe` move takes. It comes from the words alone, never from the catalogue."""
    unread: tuple[str, ...]
    """The sentences that were not understood. Each leaves an `unknown` effect in its place."""
    missing: tuple[str, ...]
    """The paths of the facts to ask for."""
    summary: str
    """The card in the referee's own words."""
    questions: tuple[CardQuestion, ...] = ()
    """How to ask for what is missing, and what to do about each unread sentence."""
    mended: tuple[Mended, ...] = ()
    flavour: tuple[str, ...] = ()
    """The reminders and flavour text that were left out."""


@dataclass
class _Line:
    """A passage, and what has become of it."""

    passage: Passage
    parsed: Parsed | None
    dropped: bool = False
    manual: bool = False
    misfit: bool = False

    @property
    def is_unread(self) -> bool:
        return not (self.parsed or self.dropped or self.manual)


def read_card(
    text: str,
    *,
    title: str | None = None,
    type: str | None = None,
    owner: str | None = None,
    answers: Answers = _NO_ANSWERS,
    totem_mark: bool = False,
) -> Reading:
    """`type` is the type line, and `answers` go by each question's `path`. Raises `Malformed` if too long."""
    if len(text) > limits.CARD_TEXT:
        raise Malformed("text", f"holds {limits.CARD_TEXT} characters at most, not {len(text)}")
    heading, text = _heading(text, title, read_type(type or "") or {})
    heading |= {"owner": owner} if owner else {}
    if "type" not in heading and (told := questions.answer_to(questions.WHICH_TYPE, answers)):
        heading["type"] = told
    card, lines = _best_reading(text, heading, answers)
    if totem_mark:
        card["effects"] = [*card.get("effects", () if "modes" in card else [{"do": "unknown"}]), _TOTEM]
    return _reading(card, lines, answers)


_TOTEM = {"do": "reveal", "what": "totem"}


def as_card(description: Fields) -> Card:
    return msgspec.convert({"id": "?", "title": "?"} | description, Card)


def _heading(text: str, title: str | None, typed: Fields) -> tuple[Fields, str]:
    """Text that was copied from a whole card starts with its title and its type line."""
    lines = text.strip().splitlines()
    for at, line in enumerate(lines[: _TITLE_LINES + 1]):
        found = read_type(line) if not line.rstrip().endswith((".", ",")) else None
        above = " ".join(" ".join(lines[:at]).split())
        is_title = not (above and title) or name_key(above) == name_key(title or "")
        if found and is_title and above.isprintable() and typed.items() <= found.items():
            title, typed, text = title or above[: limits.TITLE], found, "\n".join(lines[at + 1 :])
            break
    return ({"title": title} if title else {}) | typed, text


def _best_reading(text: str, heading: Fields, answers: Answers) -> tuple[Fields, list[_Line]]:
    lines = _lines(passages_of(text))
    said = {"one_passage"} if len(lines) == 1 else set()
    said |= set() if re.search(r"[.!]", text) else {"dictated"}
    card = _fitted(lines, heading, said, answers)
    if any(line.is_unread for line in lines) and (short := parse(_as_a_list(text), "shorthand")):
        whole = [_Line(Passage(" ".join(text.split())), short)]
        shorthand = _fitted(whole, heading, said, _NO_ANSWERS)
        if not whole[0].is_unread:
            return shorthand, whole
    return card, lines


def _as_a_list(text: str) -> str:
    return re.sub(r"[.;\n](?!\d)", ",", text.strip())


def _lines(passages: Sequence[Passage]) -> list[_Line]:
    lines: list[_Line] = []
    for passage in passages:
        line = _Line(passage, _parsed(passage))
        # A speck or a comma may have been read as a stop.
        if lines and not lines[-1].parsed and passage.kind == lines[-1].passage.kind == "plain":
            joined = Passage(f"{lines[-1].passage.text} {passage.text}")
            if not line.parsed and (parsed := parse(joined.text)):
                lines[-1] = _Line(joined, parsed)
                continue
        lines.append(line)
    return lines


def _parsed(passage: Passage) -> Parsed | None:
    if passage.kind == "or":
        return Parsed((Clause("alternative"),))
    return parse(passage.text)


def _fitted(lines: list[_Line], heading: Fields, said: set[str], answers: Answers) -> Fields:
    """A passage that does not fit the others becomes unread, and the card is put together again."""
    while True:
        _settle_unparsed(lines, heading, answers)
        outline = Outline(dict(heading), said=dict.fromkeys(said, 0))
        try:
            for outline.passage, line in enumerate(lines):
                _take(outline, line)
            return description_of(outline)
        except Misfit as misfit:
            assert lines[misfit.passage].parsed, "only what was parsed can misfit"
            lines[misfit.passage].parsed = None
            lines[misfit.passage].misfit = True


def _take(outline: Outline, line: _Line) -> None:
    outline.in_brackets = line.passage.kind == "bracketed"
    if line.parsed:
        for clause in line.parsed.clauses:
            add_clause(outline, clause)
    elif not line.dropped:
        add_gap(outline, "manual" if line.manual else "unknown")


def _settle_unparsed(lines: list[_Line], heading: Fields, answers: Answers) -> None:
    after_the_rules = heading.get("type") in ("drink", "drink_event")
    for at, line in reversed(list(enumerate(lines))):
        text = line.passage.text
        after_the_rules = after_the_rules and at > 0 and not line.parsed and is_flavour(text)
        is_reminder = line.passage.kind == "bracketed" and not line.misfit and not _QUANTITY.search(text)
        answer = questions.answer_to(_about_unread(text), answers)
        line.dropped = not line.parsed and (after_the_rules or is_reminder or answer == "flavour")
        line.manual = answer == "manual"


def _about_unread(sentence: str) -> CardQuestion:
    """Its path names the sentence, so that no answer is carried over to another."""
    path = f"unread.{sha256(sentence.encode(errors='replace')).hexdigest()[:12]}"
    return questions.choice(path, f"“{sentence}” was not understood.", questions.UNREAD)


def _reading(card: Fields, lines: list[_Line], answers: Answers) -> Reading:
    unread = [line.passage.text for line in lines if line.is_unread]
    asked = questions.ask(card, answers)
    if unread:
        card["unknown"] = [f"what “{_quoted(sentence)}” means" for sentence in unread[: limits.LIST]]
    whole = as_card(card)
    gaps = (*missing(whole), *missing_in_power_ups(whole), *(question.path for question in asked))
    return Reading(
        description=card,
        unread=tuple(unread),
        missing=tuple(dict.fromkeys(gaps)),
        summary=summary(whole),
        questions=(*map(_about_unread, dict.fromkeys(unread)), *asked),
        mended=tuple(Mended(*word) for line in lines if line.parsed for word in line.parsed.mended),
        flavour=tuple(line.passage.text for line in lines if line.dropped),
    )


def _quoted(sentence: str) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in sentence[:_QUOTED])
    return shown + "..." * (len(sentence) > _QUOTED)
