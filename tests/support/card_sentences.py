"""Random sentences of the cards' grammar, and random damage to them."""

from collections import defaultdict
from functools import cache

from referee.cards.printed.grammar import all_rules

STAND_INS = {"NUMERAL": "2", "ILLEGIBLE": "l", "COLON": ":", "PLUS": "+", "MINUS": "-1"}
TYPE_LINES = (None, "Action", "Sometimes", "Anytime", "Cheating", "Action - Gambling", "Drink", "Mind Totem")
TYPE_LINES += ("Drink Event", "Malediction - Action", "Sea Event", "Prize")
JOINS = (". ", ". ", ". ", ".\n", " ", ", ", ".\n- OR -\n", ". (", ".) ", ".\nPower-up: ", " and ", " then ")
NOISE = 'l1I|?!.,:;()-+ \n\t0é’"“🔥\x00\ud800²٣'
RECURSION = 0.25


@cache
def _rules():
    rules = defaultdict(list)
    for rule in all_rules():
        rules[rule.origin.name].append(rule.expansion)
    return rules


def words_from(random, name):
    if name not in _rules():
        return [STAND_INS.get(name) or name.removeprefix("W_").lower()]
    ways = _rules()[name]
    if random.random() > RECURSION:
        ways = [way for way in ways if name not in (symbol.name for symbol in way)]
    return [word for symbol in random.choice(ways) for word in words_from(random, symbol.name)]


def random_text(random):
    starts = ("sentence", "chain", "own_effect", "deed", "telling", "note", "timing", "item")
    sentences = [" ".join(words_from(random, random.choice(starts))) for _ in range(random.randint(1, 5))]
    text = "".join(sentence.capitalize() + random.choice(JOINS) for sentence in sentences)
    for _ in range(random.choice((0, 0, 1, 5))):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(("", *NOISE)) + text[at + random.randint(0, 1) :] or "."
    return text
