"""The Drink Deck and the Drink Me! Piles, as counts. Our count of the deck only ever reminds the table."""

from collections.abc import Callable, Iterable, Sequence

from referee import limits
from referee.base_game.stack.targets import picks_a_target
from referee.cards import effects
from referee.engine.amounts import amount_of
from referee.engine.draft import Draft
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic, for_each
from referee.engine.objections import final
from referee.engine.slots import player_slot
from referee.engine.table import Table
from referee.model.events import Change
from referee.model.moves import Choose, Reshuffle
from referee.model.pending import INN, Bound, Choice, Drinks, Due, Payments, Played
from referee.text import counted

_MOST_OFFERED = 6


def is_counted(table: Table) -> bool:
    return table.state.settings.track_drink_piles


def take_from_deck(table: Table) -> tuple[Change, ...]:
    if not is_counted(table):
        return ()
    if table.state.drink_deck == 1 and table.state.tavern is None:
        text = "By the referee's count that was the Drink Deck's last card. If so, report the reshuffle."
        table.warn("drink_deck_empty", text, "DRINK-29", "DRINK-31", "Q-8")
    return (table.change(None, "drink_deck", max(0, table.state.drink_deck - 1)),)


def take_from_pile(table: Table, player: str) -> tuple[Change, ...]:
    if not is_counted(table):
        return ()
    held = table[player].drink_me
    if held == 0:
        text = f"By the referee's count {table.name(player)}'s Drink Me! Pile was empty."
        table.warn("pile_empty", text, "DRINK-3", "DRINK-12")
    return (table.change(player, "drink_me", max(0, held - 1)),)


def deal(table: Table, giver: str, target: str, *rules: str, from_pile: bool = False) -> None:
    pile = table[target].drink_me
    changes = take_from_pile(table, giver) if from_pile else take_from_deck(table)
    verb = "gives a Drink to" if from_pile else "orders a Drink for"
    text = f"{table.name(giver)} {verb} {table.name(target)}"
    if is_counted(table):
        text += f" (pile {pile} → {pile + 1})"
        changes += (table.change(target, "drink_me", pile + 1),)
    table.tell("drink_ordered", f"{text}.", *rules, player=giver, changes=changes)


def reshuffle(table: Table, move: Reshuffle) -> None:
    waiting = {(drink.revealer, drink.cards) for frame in table.each(Drinks) for drink in frame.drinks}
    out = sum(player.drink_me for player in table.state.players) + sum(len(cards) for _, cards in waiting)
    deck = max(0, table.state.settings.drink_deck_size - out)
    dues = tuple(Due(player=player, amount=1) for player in table.around(table.turn.player))
    table.push(Payments(reason="fee", dues=dues, rules=("DRINK-29",), payee=INN))
    text = "The Drink Deck has run out and is reshuffled. Everyone owes the Inn 1 Gold."
    table.tell("reshuffled", text, "DRINK-29", "DRINK-30", changes=(table.change(None, "drink_deck", deck),))


def _replace_pile(table: Table, frame: Played, bound: Bound) -> None:
    if is_counted(table) and (pile := table[bound.player].drink_me):
        changes = (
            table.change(bound.player, "drink_me", 1),
            table.change(None, "drink_deck", table.state.drink_deck + pile - 1),
        )
        text = f"{table.name(bound.player)}'s pile goes into the Drink Deck, and they get one new card."
        table.tell("pile_replaced", text, "CARD-16", player=bound.player, changes=changes)


def _recipients(table: Table, giver: str, named: Sequence[str], amount: int | None) -> tuple[str, ...]:
    """A player for each Drink. One name takes them all."""
    others = table.opponents(giver)
    players = tuple(table.playing(name).id for name in named)
    if not set(players) <= set(others):
        detail = "These Drinks go on other players' piles."
        raise final("bad_target", detail, "NOTE-22", "DRINK-33", suggestions=others)
    if amount is None or len(players) == amount:
        return players
    if len(players) != 1:
        detail = f"Name a player for each of the {counted(amount, 'Drink')}."
        raise final("needs_target", detail, "NOTE-22", suggestions=others)
    return players * amount


def aimed_on_play(table: Table, draft: Draft) -> tuple[str, ...]:
    """The split of a card's Drinks, where it is given as the card's targets."""
    gifts = [effect for effect in draft.as_played() if isinstance(effect, effects.GiveDrinks)]
    if not gifts or not draft.move.targets or picks_a_target(draft.effects):
        return ()
    printed = [*(draft.card.effects or ()), *(one for mode in draft.card.modes for one in mode.effects)]
    unnumbered = any(gift.amount is None for gift in gifts) or any(
        isinstance(one, effects.GiveDrinks) and one.amount == 0 for one in printed
    )
    numbered, named = sum(map(amount_of, gifts)), draft.move.targets
    return _recipients(table, draft.player.id, named, max(numbered, len(named)) if unnumbered else numbered)


def _hand_out(table: Table, giver: str, players: Iterable[str], source: str | None) -> None:
    card = table.nearest(Played)
    for player in table.still_in(players):
        if (source != "pile" or table[giver].drink_me) and not (card and player in card.ignored_by):
            deal(table, giver, player, "NOTE-22", "DRINK-33", from_pile=source == "pile")


def _give_drinks(table: Table, frame: Played, bound: Bound) -> None:
    effect, giver = bound.effect, bound.player
    assert isinstance(effect, effects.GiveDrinks)
    if not is_counted(table):
        return
    held = table[giver].drink_me if effect.source == "pile" else limits.AMOUNT
    amount = min(amount_of(effect), held)
    if bound.payee is not None:
        _hand_out(table, giver, [bound.payee], effect.source)
    elif amount or (effect.amount is None and held):
        table.push(
            Choice(player=giver, kind="give_drinks", title=frame.title, about=effect.source, amount=amount)
        )


def _drinks(choice: Choice) -> str:
    return counted(choice.amount, "Drink") if choice.amount else "as many Drinks as the card says"


def _giving_answers(table: Table, choice: Choice) -> tuple[Answer, ...]:
    others, least, most = table.opponents(choice.player), choice.amount, choice.amount or _MOST_OFFERED
    slot = player_slot(table, "targets", "To whom?", others, least=least, most=most, repeats=True)
    return (Answer("give", f"Give {_drinks(choice)}", (slot,)),)


def _check_giving(table: Table, choice: Choice, option: str, move: Choose) -> Callable[[], None]:
    players = _recipients(table, choice.player, move.targets or (), choice.amount or None)

    def give() -> None:
        text = f"{table.name(choice.player)} gives away {counted(len(players), 'Drink')}."
        table.tell("chosen", text, "NOTE-22", player=choice.player)
        _hand_out(table, choice.player, players, choice.about)

    return give


_GIVING = ChoiceRules(
    prompt=lambda table, choice: f"{table.name(choice.player)} must give away {_drinks(choice)}.",
    rules=("NOTE-22",),
    answers=_giving_answers,
    check=_check_giving,
    only_adds=True,
)

MECHANIC = Mechanic(
    moves={Reshuffle: reshuffle},
    effects={effects.ReplacePile: for_each(_replace_pile), effects.GiveDrinks: for_each(_give_drinks)},
    choices={"give_drinks": _GIVING},
)
