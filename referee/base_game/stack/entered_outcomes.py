"""A card whose outcome the table enters. What it enters is real: it sets off tokens and allows hit-backs."""

from collections.abc import Callable, Iterator

from referee.base_game.stack import affects, binding, targets
from referee.base_game.stack.choices import NO, YES, asking_card
from referee.cards import effects
from referee.cards.effects import AnyEffect
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic, for_each
from referee.engine.table import Table
from referee.model.moves import Choose, Result
from referee.model.pending import Bound, Choice, Played


def _ask(table: Table, frame: Played, bound: Bound) -> None:
    table.push(Choice(player=bound.player, kind="outcome", title=frame.title, about=frame.id))


def _as_effects(result: Result) -> Iterator[AnyEffect]:
    if result.fortitude:
        yield effects.Fortitude(who="target", by=result.fortitude)
    if result.alcohol:
        yield effects.Alcohol(who="target", by=result.alcohol)
    if result.gold:
        gain = effects.GainGold(who="target", amount=abs(result.gold))
        yield gain if result.gold > 0 else effects.Pay(who="target", to="inn", amount=-result.gold)
    if result.hand:
        yield (effects.Draw if result.hand > 0 else effects.Discard)(who="target", amount=abs(result.hand))
    if result.maledictions:
        kind = effects.Malediction if result.maledictions > 0 else effects.DiscardMalediction
        yield kind(who="target", amount=abs(result.maledictions))


def _check(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    card = asking_card(table, choice)
    entered: list[Bound] = []
    for result in move.results:
        cast = binding.Cast(choice.player, [targets.aim_at(table, result.player)])
        # Negative steps, so that none is taken for one of the card's own instructions.
        entered += binding.bind(table, cast, _as_effects(result), first_step=-10 * (len(entered) + 1))
    for hook in table.rules.results_entered if card else ():
        assert card is not None
        hook(table, card, move)

    def carry_out() -> None:
        text = f"The table enters the outcome of “{choice.title}”."
        table.tell("outcome_entered", text, "CARD-16", *(card.rules if card else ()), player=choice.player)
        if card is not None:
            card.effects = (
                *(bound for bound in entered if not affects.is_spared(card, bound)),
                *card.effects,
            )

    return carry_out


_OUTCOME = ChoiceRules(
    prompt=lambda table, choice: f"Enter what “{choice.title}” does.",
    rules=("CARD-16",),
    answers=lambda table, choice: (
        Answer("done", "Enter the outcome", (), (*YES, *NO, "ok", "That is all")),
    ),
    check=_check,
    only_adds=True,
)

MECHANIC = Mechanic(effects={effects.Manual: for_each(_ask)}, choices={"outcome": _OUTCOME})
