"""The Drink Deck and the Drink Me! Piles, as counts. Our count of the deck only ever reminds the table."""

from collections.abc import Callable

from referee.cards import effects
from referee.engine.amounts import amount_of
from referee.engine.forbidden import final
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic, for_each
from referee.engine.slots import player_slot
from referee.engine.table import Table
from referee.model.events import Change
from referee.model.moves import Choose, Reshuffle
from referee.model.pending import INN, Bound, Choice, Drinks, Due, Payments, Played
from referee.text import counted


def take_from_deck(table: Table) -> Change:
    if table.state.drink_deck == 1 and table.state.tavern is None:
        text = "By the referee's count that was the Drink Deck's last card. If so, report the reshuffle."
        table.warn("drink_deck_empty", text, "DRINK-29", "DRINK-31", "Q-8")
    return table.change(None, "drink_deck", max(0, table.state.drink_deck - 1))


def take_from_pile(table: Table, player: str) -> Change:
    held = table[player].drink_me
    if held == 0:
        text = f"By the referee's count {table.name(player)}'s Drink Me! Pile was empty."
        table.warn("pile_empty", text, "DRINK-3", "DRINK-12")
    return table.change(player, "drink_me", max(0, held - 1))


def deal(table: Table, giver: str, target: str, *rules: str, from_pile: bool = False) -> None:
    pile = table[target].drink_me
    taken = take_from_pile(table, giver) if from_pile else take_from_deck(table)
    verb = "gives a Drink to" if from_pile else "orders a Drink for"
    text = f"{table.name(giver)} {verb} {table.name(target)} (pile {pile} → {pile + 1})."
    changes = (taken, table.change(target, "drink_me", pile + 1))
    table.tell("drink_ordered", text, *rules, player=giver, changes=changes)


def reshuffle(table: Table, move: Reshuffle) -> None:
    waiting = {(drink.revealer, drink.cards) for frame in table.each(Drinks) for drink in frame.drinks}
    out = sum(player.drink_me for player in table.state.players) + sum(len(cards) for _, cards in waiting)
    deck = max(0, table.state.settings.drink_deck_size - out)
    dues = tuple(Due(player=player, amount=1) for player in table.around(table.turn.player))
    table.push(Payments(reason="fee", dues=dues, payee=INN))
    text = "The Drink Deck has run out and is reshuffled. Everyone owes the Inn 1 Gold."
    table.tell("reshuffled", text, "DRINK-29", "DRINK-30", changes=(table.change(None, "drink_deck", deck),))


def _replace_pile(table: Table, frame: Played, bound: Bound) -> None:
    if pile := table[bound.player].drink_me:
        changes = (
            table.change(bound.player, "drink_me", 1),
            table.change(None, "drink_deck", table.state.drink_deck + pile - 1),
        )
        text = f"{table.name(bound.player)}'s pile goes into the Drink Deck, and they get one new card."
        table.tell("pile_replaced", text, "CARD-16", player=bound.player, changes=changes)


def _give_drinks(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.GiveDrinks)
    amount, source = amount_of(bound.effect), bound.effect.source
    if source == "pile":
        amount = min(amount, table[bound.player].drink_me)
    if amount:
        table.push(
            Choice(player=bound.player, kind="give_drinks", title=frame.title, about=source, amount=amount)
        )


def _giving_answers(table: Table, choice: Choice) -> tuple[Answer, ...]:
    others, amount = table.opponents(choice.player), choice.amount
    slot = player_slot(table, "targets", "To whom?", others, least=amount, most=amount, repeats=True)
    return (Answer("give", f"Give {counted(amount, 'Drink')}", (slot,)),)


def _check_giving(table: Table, choice: Choice, option: str, move: Choose) -> Callable[[], None]:
    others = table.opponents(choice.player)
    targets = [table.playing(name).id for name in move.targets or ()]
    if len(targets) == 1:
        targets *= choice.amount
    if len(targets) != choice.amount:
        detail = f"Name a player for each of the {counted(choice.amount, 'Drink')}."
        raise final("needs_target", detail, "NOTE-22", suggestions=others)
    if not set(targets) <= set(others):
        detail = "These Drinks go on other players' piles."
        raise final("bad_target", detail, "NOTE-22", "DRINK-33", suggestions=others)

    def give() -> None:
        for target in targets:
            deal(table, choice.player, target, "NOTE-22", "DRINK-33", from_pile=choice.about == "pile")

    return give


_GIVING = ChoiceRules(
    prompt=lambda table, choice: (
        f"{table.name(choice.player)} must give away {counted(choice.amount, 'Drink')}."
    ),
    rules=("NOTE-22",),
    answers=_giving_answers,
    check=_check_giving,
)

MECHANIC = Mechanic(
    moves={Reshuffle: reshuffle},
    effects={effects.ReplacePile: for_each(_replace_pile), effects.GiveDrinks: for_each(_give_drinks)},
    choices={"give_drinks": _GIVING},
)
