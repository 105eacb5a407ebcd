"""The situations that give a card its moment: an attack to block, a Drink to spike, an ante to dodge."""

from collections.abc import Callable
from typing import NamedTuple

from referee.cards import effects as fx
from referee.cards.card import Card
from referee.cards.effects import AnyEffect, CardType
from referee.model.moves import Drink, Move, Pass, Play, Reshuffle, Resolve, Settle
from referee.model.pending import Phase

WINE, ALE = "prop/wine", "prop/ale"


def _stand_in(title: str, kind: CardType, *effects: AnyEffect) -> Card:
    return Card(id=f"prop/{title}", title=title, type=kind, effects=effects)


ATTACK = _stand_in("the attack", "action", fx.Fortitude(who="target", by=-2))
THEFT = _stand_in("the theft", "action", fx.Pay(who="target", to="self", amount=1))
BOOZE = _stand_in("the top-up", "action", fx.Alcohol(who="target", by=2))
JAB = _stand_in("the jab", "anytime", fx.Fortitude(who="target", by=-2))
BLOCK = _stand_in("the block", "sometimes", fx.Ignore())
SPIKE = _stand_in("the spike", "sometimes", fx.AlterDrink(by=2))
OPENER = _stand_in("the first bet", "action", fx.StartRound())
RAISE = _stand_in("the bet", "gambling", fx.TakeControl())
CHEAT = _stand_in("the cheat", "cheating", fx.TakeControl())
HOST = _stand_in("an Action Card", "action")
"""What a card that is only ever added to another is added to."""
# Under ids of their own, since a table may have described these two otherwise.
_DRINKS = (
    Card(id=WINE, title="Wine", type="drink", alcohol=2, fortitude=0, chaser=False),
    Card(id=ALE, title="Light Ale", type="drink", alcohol=1, fortitude=0, chaser=False),
)
STAND_INS = (*_DRINKS, ATTACK, THEFT, BOOZE, JAB, BLOCK, SPIKE, OPENER, RAISE, CHEAT, HOST)
LAST_TOTEM = Card(id="prop/totem", title="another totem", type="totem")
MILD_TOTEM = _stand_in("a mild totem", "totem", fx.Draw(amount=1))
HARSH_TOTEM = _stand_in(
    "a harsh totem", "totem", *(one for card in (ATTACK, THEFT, BOOZE) for one in card.effects or ())
)


class Participants(NamedTuple):
    player: str
    """Plays the card that is asked about."""
    other: str
    """Is aimed at by it, or did what it answers."""
    third: str
    """Anyone else. With two at the table, `other` again."""
    last: str
    """Sits just before `player`."""


class Situation(NamedTuple):
    setting: str
    """With the participants' names filled in, a sentence. Empty where there is nothing to tell."""
    active: str
    """Which of the participants has the turn."""
    phase: Phase
    moves: Callable[[Participants], tuple[Move, ...]] = lambda participants: ()


def _play(player: str, card: Card, *targets: str) -> Play:
    return Play(player=player, card=card.id, targets=targets or None)


def _round(starter: str) -> tuple[Move, ...]:
    return _play(starter, OPENER), Settle()


OWN_ACTION = Situation("", "player", "action")
OWN_DRINK = Situation("", "player", "drink")
SITUATIONS = (
    OWN_ACTION,
    Situation("It is {player}'s Order a Drink Phase.", "player", "order"),
    Situation(
        "{other} attacks {player} for 2.", "other", "action", lambda c: (_play(c.other, ATTACK, c.player),)
    ),
    Situation(
        "{third} attacks {player} for 2.", "third", "action", lambda c: (_play(c.third, ATTACK, c.player),)
    ),
    Situation(
        "{other} has just hit {player}.",
        "other",
        "action",
        lambda c: (_play(c.other, ATTACK, c.player), Resolve()),
    ),
    Situation(
        "{other} plays a card to take 1 Gold from {player}.",
        "other",
        "action",
        lambda c: (_play(c.other, THEFT, c.player),),
    ),
    Situation("{other} turns up Wine.", "other", "drink", lambda c: (Drink(player=c.other, card=WINE),)),
    Situation("A Round of Gambling is under way.", "last", "action", lambda c: _round(c.last)),
    Situation(
        "{last} has started a Round of Gambling, and the ante is due.",
        "last",
        "action",
        lambda c: (_play(c.last, OPENER), Resolve()),
    ),
    Situation("{player} turns up Wine.", "player", "drink", lambda c: (Drink(player=c.player, card=WINE),)),
    Situation(
        "{player} attacks {other} for 2, and {other} plays a card to Ignore it.",
        "player",
        "action",
        lambda c: (_play(c.player, ATTACK, c.other), _play(c.other, BLOCK)),
    ),
    Situation(
        "{player} turns up Wine, and {other} plays a card to add 2 to it.",
        "player",
        "drink",
        lambda c: (Drink(player=c.player, card=WINE), _play(c.other, SPIKE)),
    ),
    Situation(
        "{other} plays a Cheating Card in a Round of Gambling.",
        "player",
        "action",
        lambda c: (*_round(c.player), _play(c.other, CHEAT)),
    ),
    Situation(
        "{other} plays a Gambling Card in a Round of Gambling.",
        "player",
        "action",
        lambda c: (*_round(c.player), _play(c.other, RAISE)),
    ),
    Situation(
        "{third} has just won a Round of Gambling.",
        "third",
        "action",
        lambda c: (*_round(c.third), Pass(all=True)),
    ),
    Situation("The Drink Deck has run out, and its fee is due.", "other", "action", lambda c: (Reshuffle(),)),
    Situation(
        "{other} plays a card to give {player} 2 Alcohol Content.",
        "other",
        "action",
        lambda c: (_play(c.other, BOOZE, c.player),),
    ),
    Situation(
        "{other} attacks {player} for 2 with an Anytime Card.",
        "other",
        "action",
        lambda c: (_play(c.other, JAB, c.player),),
    ),
)
"""A card gets the first one in which the engine lets it be played."""
