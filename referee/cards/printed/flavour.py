"""All that is ever left out: reminders in brackets, and the flavour text at the foot of a Drink."""

import re

from referee.cards.printed.parser import read_words
from referee.cards.printed.words import stem

_QUANTITY = re.compile(r"\d+\s*(more |extra |additional )?(fort|alc|gold|card|male|drink)", re.IGNORECASE)
_GAME_WORDS = re.compile(
    r"\[|\d|\b(fortitude|alcohol|content|gold|player|opponent|neighbou?r|card|turn|phase|deck|pile|hand|discard"
    r"|draw|ante|gambling|chaser|ignore|negate|effect|token|malediction|reveal|gain|lose|pay|skip|double|twice"
    r"|may|cannot|you must|unless|otherwise|event|action|anytime|cheating)\b"
)
_INSTRUCTION = re.compile(
    r"(take|give|pass|swap|trade|switch|roll|flip|put|place|keep|choose|pick|drink|shuffle|move|return|add|skip"
    r"|split|halve|double|play|order|start|look|show|name|stand|change|leave|repeat|draw|discard|gain|lose|pay)\b"
)


def is_reminder(bracketed: str) -> bool:
    """One that gives an order, or an amount of something, may be a rule that has strayed into brackets."""
    return not _QUANTITY.search(bracketed) and not _INSTRUCTION.match(_stems(bracketed))


def is_flavour(sentence: str) -> bool:
    """It has no number and none of the game's words, and tells nobody to do anything."""
    stems = _stems(sentence)
    return not _GAME_WORDS.search(stems) and not _INSTRUCTION.match(stems)


def _stems(sentence: str) -> str:
    return " ".join(stem(spelling) for word in read_words(sentence) for spelling in word.spellings)
