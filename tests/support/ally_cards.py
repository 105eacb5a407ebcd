"""Card titles for the allies' tests, and shorthand for describing made-up cards.

Every number that a test gives in a description is a stand-in, not a fact about the printed card.
"""

import pytest

COMMUNE = "I commune with spirits, I don't command them!"
ALERTNESS = "Alertness Totem"
RAGING = "Raging Totem"
EXHILARATING = "Exhilarating Totem"
INCENDIARY = "Incendiary Totem"
ATTENTIVE = "Attentive Totem"
VIOLENT = "Violent Totem"
HEARTY = "Hearty Totem"
SAVAGE = "Savage Totem"
UNCOMFORTABLE = "Uncomfortable Totem"
HIT_FOR_ONE = [ALERTNESS, RAGING]
HIT_TWICE = [ALERTNESS, INCENDIARY, EXHILARATING]
HIT_TWICE_AND_A_DRINK = [ALERTNESS, INCENDIARY, EXHILARATING, ATTENTIVE]

BULLISH = "I'm feeling bullish about this round!"
HAPPY_RUNES = "Happy little runes!"
BULLS = "You really want to run with the bulls?"
CHARTS = "Leave me alone. These charts are... weird"
FLOURISH = "Calligraphic flourish"
WIDDLYTINKS = "Don't interrupt my game of Widdlytinks!"
SCROLLS = "Don't. Touch. The Scrolls."
BOOKS = "Some books are more fun than others!"
CHAOS_RUNE = "There must have been a chaos rune in there!"
SOBERING = "Well, this is a sobering development..."
OLD_CLASSIC = "Let's play an old classic!"

BRIBES = "Any bribes? I accept bribes!"
MISSILES = "Fool-seeking missiles!"
CURSE_YOU_ALL = "Curse you all!"
MISFORTUNE = "Misfortune favors the bold!"
POOR_THING = "Oh, poor thing..."
PURSES = "Open your purses and I'll lift your curses!"
TWO_HANDS = "Two hands are better than one!"
RECKLESSNESS = "Malediction of Recklessness"
SACRIFICE = "Malediction of Sacrifice"
ABSOLUTION = "Malediction of Absolution"
EVERLASTING = "Everlasting Malediction"
ENFEEBLEMENT = "Malediction of Enfeeblement"
RAGE = "Malediction of Rage"
THIRST = "Malediction of Thirst"
TORMENT = "Malediction of Torment"

FUN_AND_GAMES = "It's all fun and games until someone else gets hurt"
LOOSE_STITCH = "Uh oh, your doll has a loose stitch!"

GAMBLING = "Gambling? I'm in!"
I_DONT_THINK_SO = "I don't think so!"
GERKI_HITS_FOR_2 = "How did this get stuck in your back?"
ZOT_HITS_FOR_1 = "Down Pooky!"
ZOT_HITS_FOR_2 = "I told you not to distract me!"
ZOT_HITS_EVERYONE = "Oh no! Not again! Pooky's on a drunken rampage!"
ZOT_HITS_BACK = "No, Pooky! That's my friend!"
ZOT_IGNORES = 'The stars say, "No!"'
HELMET = "Good thing I was wearing my great-grandfather's helmet!"
DIMLI_HITS_BACK = "Hey! You almost damaged the beard!"
STOP_HITTING = "Stop hitting yourself!"
BRYN_HITS_BACK = "You wanna play, huh?"

NEGATE_AN_ACTION = {
    "title": "Objection!",
    "type": "sometimes",
    "effects": [{"do": "negate", "vs": ["action"]}],
}


def fortitude(who, by, **more):
    return {"do": "fortitude", "who": who, "by": by, **more}


def alcohol(who, by, **more):
    return {"do": "alcohol", "who": who, "by": by, **more}


def pay(who, to, amount, **more):
    return {"do": "pay", "who": who, "to": to, "amount": amount, **more}


def draw(amount, who="self"):
    return {"do": "draw", "who": who, "amount": amount}


def malediction(who, amount=1, **more):
    return {"do": "malediction", "who": who, "amount": amount, **more}


def debuff(token, who="target"):
    return {"do": "debuff", "who": who, "token": token}


def reveal(what):
    return {"do": "reveal", "who": "self", "what": what}


def action(*effects, **fields):
    return {"type": "action", "effects": list(effects), **fields}


def anytime(*effects, **fields):
    return {"type": "anytime", "effects": list(effects), **fields}


def totem(title, kind, needs=None, *effects):
    card = {"title": title, "owner": "halden", "type": "totem", "totem": kind, "effects": list(effects)}
    return card | ({"needs": needs} if needs else {})


def power_up(cost, *effects):
    return {"cost": cost, "effects": list(effects)}


def paying(*runes, number=1):
    """The `power_ups` of a move that buys one."""
    return [{"number": number, "pay": list(runes)}]


def said(game):
    """The sentences of the last move."""
    return " ".join(event.text for event in game.events)


def described_as(title, missing_facts, *wholes, **shared):
    """Runs a test with just a card's missing facts given, and again with each whole description."""
    cards = [{"title": title, **shared, **facts} for facts in (missing_facts, *wholes)]
    ids = ["missing facts", *(f"whole {number}" for number in range(1, len(cards)))]
    return pytest.mark.parametrize("card", cards, ids=ids)
