"""Which of a card's passages are read, which are left out, and which are handed back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from referee.cards.printed import questions
from referee.cards.printed.clauses import Clause, Fields
from referee.cards.printed.description import description_of
from referee.cards.printed.flavour import is_flavour, is_reminder
from referee.cards.printed.outline import add_clause, add_gap
from referee.cards.printed.parser import Parsed, parse
from referee.cards.printed.parts import Misfit, Outline
from referee.cards.printed.passages import Passage
from referee.cards.printed.questions import Answers, CardQuestion


@dataclass
class Sentence:
    """A passage, and what has become of it."""

    passage: Passage
    parsed: Parsed | None
    dropped: bool = False
    manual: bool = False
    misfit: bool = False

    @property
    def is_unread(self) -> bool:
        return not (self.parsed or self.dropped or self.manual)


def as_shorthand(text: str, heading: Fields) -> tuple[Fields, list[Sentence]] | None:
    """All of the text or none of it, so that shorthand never excuses a piece of a printed sentence."""
    sentence = Sentence(Passage(text), parse(re.sub(r"[.;\n](?!\d)", ",", text.strip()), "shorthand"))
    card = fitted([sentence], heading, text, {})
    return (card, [sentence]) if sentence.parsed else None


def sentences_of(passages: Sequence[Passage]) -> list[Sentence]:
    sentences: list[Sentence] = []
    for passage in passages:
        sentence = Sentence(passage, _parsed(passage))
        # A speck or a comma may have been read as a stop.
        if (
            sentences
            and not (sentences[-1].parsed and sentence.parsed)
            and passage.kind == sentences[-1].passage.kind == "plain"
        ):
            joined = sentences[-1].passage._replace(text=f"{sentences[-1].passage.text} {passage.text}")
            if parsed := parse(joined.text):
                sentences[-1] = Sentence(joined, parsed)
                continue
        sentences.append(sentence)
    return sentences


def _parsed(passage: Passage) -> Parsed | None:
    if passage.kind == "or":
        return Parsed((Clause("alternative"),))
    return parse(passage.text)


def fitted(sentences: list[Sentence], heading: Fields, text: str, answers: Answers) -> Fields:
    """A passage that does not fit the others becomes unread, and the card is put together again."""
    said = {"one_passage": len(sentences) == 1, "dictated": not re.search(r"[.!]", text)}
    while True:
        _settle_unparsed(sentences, heading, answers)
        outline = Outline(dict(heading), said={topic: 0 for topic in said if said[topic]})
        try:
            for outline.passage, sentence in enumerate(sentences):
                _take(outline, sentence)
            return description_of(outline)
        except Misfit as misfit:
            assert sentences[misfit.passage].parsed, "only what was parsed can misfit"
            sentences[misfit.passage].parsed = None
            sentences[misfit.passage].misfit = True


def _take(outline: Outline, sentence: Sentence) -> None:
    outline.in_brackets = sentence.passage.kind == "bracketed"
    if sentence.passage.starts_a_line:
        outline.line_starts.add(outline.passage)
    if sentence.parsed:
        for clause in sentence.parsed.clauses:
            add_clause(outline, clause)
    elif not sentence.dropped:
        add_gap(outline, "manual" if sentence.manual else "unknown")


def _settle_unparsed(sentences: list[Sentence], heading: Fields, answers: Answers) -> None:
    after_the_rules = heading.get("type") in ("drink", "drink_event")
    for at, sentence in reversed(list(enumerate(sentences))):
        text = sentence.passage.text
        after_the_rules = (
            after_the_rules and at > 0 and not (sentence.parsed or sentence.misfit) and is_flavour(text)
        )
        reminds = sentence.passage.kind == "bracketed" and not sentence.misfit and is_reminder(text)
        answer = questions.answer_to(about_unread(text), answers)
        sentence.dropped = not sentence.parsed and (after_the_rules or reminds or answer == "flavour")
        sentence.manual = answer == "manual"


def about_unread(sentence: str) -> CardQuestion:
    """Its path names the sentence, so that no answer is carried over to another."""
    path = f"unread.{sha256(sentence.encode()).hexdigest()[:12]}"
    return questions.choice(path, f"“{sentence}” was not understood.", questions.UNREAD)
