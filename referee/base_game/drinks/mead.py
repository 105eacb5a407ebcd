"""Mead's built-in split: offered to whoever holds it once the responses are over."""

from collections.abc import Callable

from msgspec.structs import replace

from referee.base_game.drinks import drink_responses
from referee.base_game.stack.choices import NO, YES
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic
from referee.engine.objections import final
from referee.engine.slots import player_slot
from referee.engine.table import Table
from referee.model.moves import Choose
from referee.model.pending import Choice, Drinks


def offer_split(table: Table, frame: Drinks) -> bool:
    for drink in frame.drinks:
        if drink.may_split and not drink.ignored:
            drink_responses.put_back(frame, drink, replace(drink, may_split=False))
            table.push(Choice(player=drink.drinker, kind="split", title=drink.cards[0].title, about=drink.id))
            return True
    return False


def _answers(table: Table, choice: Choice) -> tuple[Answer, ...]:
    slot = player_slot(table, "targets", "With whom?", table.opponents(choice.player))
    return (
        Answer("split", "Split it", (slot,), (*YES, "share")),
        Answer("keep", "Drink it all", (), (*NO, "drink", "alone", "whole", "no split")),
    )


def _check(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    found = drink_responses.find_drink(table, choice.about)
    if found is None:
        return lambda: None
    frame, drink = found
    if answer == "keep":
        return lambda: _keep(table, frame, choice)
    others = table.opponents(choice.player)
    named = [table.playing(name).id for name in move.targets or ()] or others
    if len(named) != 1:
        raise final("needs_target", "Say with whom it is split.", "DRINK-23", suggestions=others)
    if named[0] not in others:
        table.object(final("bad_target", "It must be split with another player.", "DRINK-23", "CARD-8"))
    default = ("Q-20",) if drink.revealer != drink.drinker or frame.source == "deck" else ()
    return lambda: drink_responses.split(table, frame, drink, named[0], table.stamp, "DRINK-23", *default)


def _keep(table: Table, frame: Drinks, choice: Choice) -> None:
    table.tell("chosen", f"{table.name(choice.player)} does not split it.", "DRINK-23", player=choice.player)
    if table.top is frame:
        table.rules_of(frame).resolve(table, frame)


_SPLIT = ChoiceRules(
    prompt=lambda table, choice: (
        f"{table.name(choice.player)} may split the {choice.title}, or drink it all."
    ),
    rules=("DRINK-23", "DRINK-24", "Q-20"),
    answers=_answers,
    check=_check,
    only_adds=True,
)

MECHANIC = Mechanic(choices={"split": _SPLIT})
