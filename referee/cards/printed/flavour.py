"""All that is ever left out: reminders in brackets, and the flavour text at the foot of a Drink."""

import re

from referee.cards.printed.parser import read_words
from referee.cards.printed.words import stem

_CHANGES_THE_RULE = re.compile(
    r"[1-9]|\b(instead|unless|except|twice|double|immune|so doe?|not affected|you still"
    r"|(may not|cant|cannot) (play|use|pick|choose|hit|respond))\b"
)
_GAME_WORDS = re.compile(
    r"\[|\d|\b(fortitude|alcohol|content|gold|player|opponent|neighbou?r|card|turn|phase|deck|pile|hand|discard"
    r"|draw|ante|gambling|chaser|ignore|negate|effect|token|malediction|reveal|gain|lose|pay|skip|double|twice"
    r"|may|cannot|you must|immune|everyone|pass out|unless|otherwise|event|action|anytime|cheating)\b"
)
_INSTRUCTION = re.compile(
    r"(take|give|pass|swap|trade|switch|roll|flip|put|place|keep|choose|pick|drink|shuffle|move|return|add|skip"
    r"|split|halve|double|play|order|start|look|show|name|stand|change|leave|repeat|draw|discard|gain|lose|pay)\b"
)


def is_reminder(bracketed: str) -> bool:
    """One that gives an order, a number or an exception may be a rule that is printed in brackets."""
    stems = _stems(bracketed)
    return not _CHANGES_THE_RULE.search(stems) and not _INSTRUCTION.match(stems)


def is_flavour(sentence: str) -> bool:
    """It has no number and none of the game's words, and tells nobody to do anything."""
    stems = _stems(sentence)
    return not _GAME_WORDS.search(stems) and not _INSTRUCTION.match(stems)


def _stems(sentence: str) -> str:
    return " ".join(stem(spelling) for word in read_words(sentence) for spelling in word.spellings)
