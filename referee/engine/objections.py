"""An objection is a refusal that is still inside the engine, with whether waiting could cure it."""

import re
from enum import IntEnum
from typing import Any, Final

from msgspec.structs import replace

from referee.cards.card import Card
from referee.cards.phrases import clause
from referee.model.events import Doubt
from referee.model.view import Waiting
from referee.refusal import Refusal, RefusalCode
from referee.text import listed

NO_WINDOW: Final = "no_window"
DOES_NOT_FIT: Final = "does_not_fit"


class Wait(IntEnum):
    """How far silence may go in the hope of making the move legal."""

    NEVER = 0
    RESPONSES = 1
    TURN = 2


class Objection(Exception):
    def __init__(self, refusal: Refusal, wait: Wait = Wait.NEVER, early: bool = False) -> None:
        self.refusal = refusal
        self.wait = wait
        self.early = early
        self.awaited: Waiting | None = None
        """What the table must do first, if the refusal's detail says that already."""

    def caught(self) -> "Objection":
        """Drops its tracebacks. Their frames hold it in turn, and one list of options raises hundreds."""
        raised: BaseException | None = self
        while raised:
            raised = raised.with_traceback(None).__context__
        return self

    def citing(self, *rules: str) -> "Objection":
        if not rules:
            return self
        cited = tuple(dict.fromkeys((*self.refusal.rules, *rules)))
        return Objection(replace(self.refusal, rules=cited), self.wait, self.early)


def final(code: RefusalCode, detail: str, *rules: str, **more: Any) -> Objection:
    return Objection(Refusal(code=code, detail=detail, rules=rules, **more))


def misfit(detail: str, *rules: str, code: RefusalCode = DOES_NOT_FIT, **more: Any) -> Objection:
    """The card does not fit what is on top, though it might fit something beneath."""
    return Objection(Refusal(code=code, detail=detail, rules=rules, **more), Wait.RESPONSES)


def no_window(detail: str, *rules: str) -> Objection:
    """The moment for this is not now, though it might come once what is waiting has resolved."""
    return Objection(Refusal(code=NO_WINDOW, detail=detail, rules=rules), Wait.RESPONSES, early=True)


def not_yet(detail: str, *rules: str) -> Objection:
    """The turn has not got that far."""
    return Objection(Refusal(code="not_yet", detail=detail, rules=rules), Wait.TURN, early=True)


def incomplete(card: Card, missing: tuple[str, ...], *rules: str) -> Objection:
    facts = listed(dict.fromkeys(_in_words(card, path) for path in missing))
    return final(
        "card_incomplete",
        f"The referee does not know enough about “{card.title}”: it needs {facts}.",
        *(dict.fromkeys((*card.rules, *rules)) or ("CARD-16",)),
        missing=missing,
        card={"id": card.id, "title": card.title, "owner": card.owner},
        instead="Read it off the card and describe it; the referee will remember.",
    )


def assumptions(card: Card) -> tuple[Doubt, ...]:
    """The warning for a card that can be played, but not on attested facts alone."""
    said = [f"The referee assumes {listed(card.assumed)}."] if card.assumed else []
    said += ["It may do more than the referee knows."] if "its other effects" in card.unknown else []
    text = f"Check “{card.title}”. {' '.join(said)}"
    return (Doubt(code="assumed", text=text, rules=(*card.rules, "CARD-16")),) if said else ()


_FACTS = {
    "type": "its type",
    "effects": "what it does",
    "cost": "a power-up's cost",
    "amount": "one of its numbers",
    "by": "one of its numbers",
    "alcohol": "its Alcohol",
    "fortitude": "its Fortitude",
    "chaser": "whether it has a Chaser",
    "totem": "its totem type",
    "needs": "the totem type that must follow it",
    "vs": "which card types it covers",
    "stats": "which of Fortitude, Alcohol and Gold it covers",
    "up_to": "how many players it can pick",
    "anyone": "whether its player can pick themselves",
    "level": "its Encounter Level",
}


def _in_words(card: Card, path: str) -> str:
    name = path.rpartition(".")[2]
    if number := re.fullmatch(r"effects\[(\d+)\]\.(?:by|amount)", path):
        for effect in (card.effects or ())[int(number[1]) :][:1]:
            return f"the number in “{clause(effect, card.picks, picked=False)}”"
    unread = [phrase for phrase in card.unknown if phrase.startswith("what “")]
    return listed(unread) if name == "effects" and unread else _FACTS.get(name, name)
