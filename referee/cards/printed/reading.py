"""From a card's words to all that can be said of it."""

import re
from types import MappingProxyType

from msgspec import Struct

from referee import limits
from referee.cards.gaps import missing, missing_in_power_ups
from referee.cards.printed import questions
from referee.cards.printed.blanks import as_card, effects_in, summary_with_blanks
from referee.cards.printed.clauses import Fields
from referee.cards.printed.fitting import Sentence, about_unread, as_shorthand, fitted, sentences_of
from referee.cards.printed.passages import passages_of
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
    sentences = sentences_of(passages_of(text))
    card = fitted(sentences, heading, text, answers)
    if shorthand and any(each.is_unread for each in sentences):
        card, sentences = as_shorthand(text, heading) or (card, sentences)
    if totem_mark:
        card["effects"] = [
            *card.get("effects", () if "modes" in card else [{"do": "unknown"}]),
            {"do": "reveal", "what": "totem"},
        ]
    return _reading(card, sentences, answers)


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


def _reading(card: Fields, sentences: list[Sentence], answers: Answers) -> Reading:
    unread = [each.passage.text for each in sentences if each.is_unread]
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
        questions=(*map(about_unread, dict.fromkeys(unread)), *asked),
        mended=tuple(Mended(*word) for each in sentences if each.parsed for word in each.parsed.mended),
        flavour=tuple(each.passage.text for each in sentences if each.dropped),
    )


def _quoted(sentence: str) -> str:
    return sentence[:_QUOTED] + "..." * (len(sentence) > _QUOTED)
