"""Gold on the move between stashes, the pot and the Inn. None is ever made or lost."""

from referee.cards import effects
from referee.engine.amounts import amount_of
from referee.engine.mechanic import Mechanic, for_each
from referee.engine.table import Table
from referee.engine.vitals import cause_of, source_of
from referee.model.event_types import EventType
from referee.model.events import Change
from referee.model.pending import INN, POT, Bound, Cover, Played, Round
from referee.text import from_to


def purse(table: Table, holder: str) -> str:
    return {INN: "the Inn", POT: "the pot"}.get(holder) or table.name(holder)


def transfer(table: Table, giver: str, taker: str, amount: int) -> tuple[Change, ...]:
    if giver == taker or not amount:
        return ()
    return _moved(table, giver, -amount), _moved(table, taker, amount)


def _moved(table: Table, holder: str, by: int) -> Change:
    if holder == INN:
        return table.change(None, "inn", table.state.inn + by)
    if holder == POT:
        return table.change(None, "pot", table.state.pot + by)
    return table.change(holder, "gold", table[holder].gold + by)


def give(table: Table, giver: str, taker: str, amount: int, *rules: str, kind: EventType = "gold") -> None:
    """Gold that nobody can answer: out of the pot, the Inn, or the stash of someone who is out."""
    if taker == INN:
        text = f"The Inn takes {amount} Gold from {purse(table, giver)}."
    else:
        stash = from_to(table[taker].gold, table[taker].gold + amount)
        text = f"{table.name(taker)} takes {amount} Gold from {purse(table, giver)} {stash}."
    player = None if taker == INN else taker
    table.tell(kind, text, *rules, player=player, changes=transfer(table, giver, taker, amount))


def pay(
    table: Table,
    payer: str,
    payee: str,
    owed: int,
    cover: Cover | None,
    *rules: str,
    source: str | None = None,
) -> int:
    """Make one payment, and say how much the payer's stash really shrank."""
    if payee not in (INN, POT) and not table.is_in(payee):
        payee = INN
    if cover == "waived":
        text = f"{table.name(payer)}'s payment of {owed} Gold is not made."
        table.tell("payment_waived", text, "GOLD-3", player=payer)
        return 0
    if cover == "inn":
        covered = owed if table.state.settings.inn_pays_whole else min(owed, 1)
        _inn_pays(table, payer, payee, covered, owed)
        owed -= covered
    return _hand_over(table, payer, payee, owed, rules, source) if owed and payer != payee else 0


def _inn_pays(table: Table, payer: str, payee: str, covered: int, owed: int) -> None:
    text = f"The Inn pays {covered} Gold to {purse(table, payee)} for {table.name(payer)}."
    if payee == INN:
        text = f"The Inn lets {table.name(payer)} off {covered} Gold."
    rules = ("GOLD-2", "Q-14") if owed > 1 else ("GOLD-2",)
    table.tell("gold", text, *rules, player=payer, changes=transfer(table, INN, payee, covered))


def _hand_over(
    table: Table, payer: str, payee: str, owed: int, rules: tuple[str, ...], source: str | None
) -> int:
    held = table[payer].gold
    paid, gains = min(owed, held), ""
    what = f"antes {paid} Gold" if payee == POT else f"pays {purse(table, payee)} {paid} Gold"
    text = f"{table.name(payer)} {what} {from_to(held, held - paid)}."
    if payee not in (INN, POT) and paid:
        gains = f" {table.name(payee)} has {table[payee].gold + paid}."
    if paid < owed:
        text = (
            f"{text[:-1]}, which is all that they have."
            if paid
            else f"{table.name(payer)} has no Gold to pay."
        )
        rules = (*rules, "GAMBLE-23" if payee == POT else "LIMIT-4", "LIMIT-2")
    table.tell(
        "gold", text + gains, *rules, player=payer, source=source, changes=transfer(table, payer, payee, paid)
    )
    return paid


def _pay(table: Table, frame: Played, bound: Bound) -> None:
    owed, rules = amount_of(bound.effect), cause_of(frame).rules
    no_pot = bound.payee == POT and table.nearest(Round) is None
    payee = INN if no_pot or bound.payee is None else bound.payee
    if not owed:
        return
    paid = pay(table, bound.player, payee, owed, bound.cover, *rules, source=source_of(frame))
    # An ante counts as made, whoever's Gold makes it (GOLD-2, GOLD-3).
    if (paid and bound.player not in frame.kept_gold) or (bound.cover and payee == POT):
        frame.lost_gold = (*frame.lost_gold, bound.player)


def _gain(table: Table, frame: Played, bound: Bound) -> None:
    if amount := amount_of(bound.effect):
        give(table, INN, bound.player, amount, *cause_of(frame).rules, "SETUP-13")


MECHANIC = Mechanic(effects={effects.Pay: for_each(_pay), effects.GainGold: for_each(_gain)})
