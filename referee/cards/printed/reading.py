"""From a card's words to all that can be said of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from types import MappingProxyType

from msgspec import Struct

from referee import limits
from referee.cards.gaps import missing, missing_in_power_ups
from referee.cards.printed import questions
from referee.cards.printed.blanks import as_card, effects_in, summary_with_blanks
from referee.cards.printed.clauses import Clause, Fields
from referee.cards.printed.description import description_of
from referee.cards.printed.flavour import is_flavour, is_reminder
from referee.cards.printed.outline import add_clause, add_gap
from referee.cards.printed.parser import Parsed, parse
from referee.cards.printed.parts import Misfit, Outline
from referee.cards.printed.passages import Passage, passages_of
from referee.cards.printed.questions import Answers, CardQuestion
from referee.cards.printed.type_line import read_type
from referee.refusal import Malformed
from referee.text import name_key

_NO_ANSWERS: Answers = MappingProxyType({})
_TITLE_LINES = 3
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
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
    shorthand: bool = True,
) -> Reading:
    """`type` is the type line, and `answers` go by each question's `path`. Raises `Malformed` if too long.

    Turn `shorthand` off for a picture, where "Draw 2" is a sentence that has lost its end.
    """
    if len(text) > limits.CARD_TEXT:
        raise Malformed("text", f"holds {limits.CARD_TEXT} characters at most, not {len(text)}")
    text = _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)
    heading, text = _heading(text, title, read_type(type or "") or {})
    heading |= {"owner": owner} if owner else {}
    if "type" not in heading and (told := questions.answer_to(questions.WHICH_TYPE, answers)):
        heading["type"] = told
    lines = _lines(passages_of(text))
    card = _fitted(lines, heading, text, answers)
    if shorthand and any(line.is_unread for line in lines):
        card, lines = _as_shorthand(text, heading) or (card, lines)
    if totem_mark:
        card["effects"] = [*card.get("effects", () if "modes" in card else [{"do": "unknown"}]), _TOTEM]
    return _reading(card, lines, answers)


_TOTEM = {"do": "reveal", "what": "totem"}


def _heading(text: str, title: str | None, typed: Fields) -> tuple[Fields, str]:
    """Text that was copied from a whole card starts with its title and its type line."""
    lines = text.strip().splitlines()
    for at, line in enumerate(lines[: _TITLE_LINES + 1]):
        found = read_type(line) if not line.rstrip().endswith((".", ",")) else None
        above = " ".join(" ".join(lines[:at]).split())
        is_title = not (above and title) or name_key(above) == name_key(title or "")
        if found and is_title and typed.items() <= found.items():
            title, typed, text = title or above[: limits.TITLE], found, "\n".join(lines[at + 1 :])
            break
    return ({"title": title} if title else {}) | typed, text


def _as_shorthand(text: str, heading: Fields) -> tuple[Fields, list[_Line]] | None:
    """All of the text or none of it, so that shorthand never excuses a piece of a printed sentence."""
    line = _Line(Passage(text), parse(re.sub(r"[.;\n](?!\d)", ",", text.strip()), "shorthand"))
    card = _fitted([line], heading, text, _NO_ANSWERS)
    return (card, [line]) if line.parsed else None


def _lines(passages: Sequence[Passage]) -> list[_Line]:
    lines: list[_Line] = []
    for passage in passages:
        line = _Line(passage, _parsed(passage))
        # A speck or a comma may have been read as a stop.
        if (
            lines
            and not (lines[-1].parsed and line.parsed)
            and passage.kind == lines[-1].passage.kind == "plain"
        ):
            joined = lines[-1].passage._replace(text=f"{lines[-1].passage.text} {passage.text}")
            if parsed := parse(joined.text):
                lines[-1] = _Line(joined, parsed)
                continue
        lines.append(line)
    return lines


def _parsed(passage: Passage) -> Parsed | None:
    if passage.kind == "or":
        return Parsed((Clause("alternative"),))
    return parse(passage.text)


def _fitted(lines: list[_Line], heading: Fields, text: str, answers: Answers) -> Fields:
    """A passage that does not fit the others becomes unread, and the card is put together again."""
    said = {"one_passage": len(lines) == 1, "dictated": not re.search(r"[.!]", text)}
    while True:
        _settle_unparsed(lines, heading, answers)
        outline = Outline(dict(heading), said={topic: 0 for topic in said if said[topic]})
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
    if line.passage.starts_a_line:
        outline.line_starts.add(outline.passage)
    if line.parsed:
        for clause in line.parsed.clauses:
            add_clause(outline, clause)
    elif not line.dropped:
        add_gap(outline, "manual" if line.manual else "unknown")


def _settle_unparsed(lines: list[_Line], heading: Fields, answers: Answers) -> None:
    after_the_rules = heading.get("type") in ("drink", "drink_event")
    for at, line in reversed(list(enumerate(lines))):
        text = line.passage.text
        after_the_rules = after_the_rules and at > 0 and not (line.parsed or line.misfit) and is_flavour(text)
        reminds = line.passage.kind == "bracketed" and not line.misfit and is_reminder(text)
        answer = questions.answer_to(_about_unread(text), answers)
        line.dropped = not line.parsed and (after_the_rules or reminds or answer == "flavour")
        line.manual = answer == "manual"


def _about_unread(sentence: str) -> CardQuestion:
    """Its path names the sentence, so that no answer is carried over to another."""
    path = f"unread.{sha256(sentence.encode()).hexdigest()[:12]}"
    return questions.choice(path, f"“{sentence}” was not understood.", questions.UNREAD)


def _reading(card: Fields, lines: list[_Line], answers: Answers) -> Reading:
    unread = [line.passage.text for line in lines if line.is_unread]
    asked = questions.ask(card, answers)
    if unread:
        card["unknown"] = [f"what “{_quoted(sentence)}” means" for sentence in unread[: limits.LIST]]
    words = summary_with_blanks(card)
    for effect in effects_in(card):
        effect.pop("loss", None)
    whole = as_card(card)
    gaps = (*missing(whole), *missing_in_power_ups(whole), *(question.path for question in asked))
    return Reading(
        description=card,
        unread=tuple(unread),
        missing=tuple(dict.fromkeys(gaps)),
        summary=words,
        questions=(*map(_about_unread, dict.fromkeys(unread)), *asked),
        mended=tuple(Mended(*word) for line in lines if line.parsed for word in line.parsed.mended),
        flavour=tuple(line.passage.text for line in lines if line.dropped),
    )


def _quoted(sentence: str) -> str:
    return sentence[:_QUOTED] + "..." * (len(sentence) > _QUOTED)
