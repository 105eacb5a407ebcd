"""Gold about to be lost: the window for antes, fees and winnings, and the cards that dodge a payment."""

from msgspec.structs import replace

from referee.base_game.players import gold
from referee.base_game.stack import affects
from referee.base_game.stack.windows import answered_card
from referee.cards import effects
from referee.engine.amounts import amount_of
from referee.engine.draft import Draft
from referee.engine.mechanic import FrameRules, Mechanic, for_each
from referee.engine.objections import misfit, no_window
from referee.engine.table import Table
from referee.model.pending import INN, Bound, Cover, Due, Payments, Played
from referee.model.view import Waiting

CONTEST = "the Drinking Contest"


class PaymentsRules(FrameRules[Payments]):
    def go_on(self, table: Table, frame: Payments) -> bool:
        frame.dues = tuple(due for due in frame.dues if table.is_in(due.player))
        if not frame.dues:
            table.remove(frame)
        return not frame.dues

    def waiting(self, table: Table, frame: Payments) -> Waiting:
        owing = table.names(due.player for due in frame.dues)
        prompt = f"{owing} must pay {self.subject(table, frame)}. Any responses?"
        rules = (*frame.rules, "TIMING-13")
        return Waiting(
            for_="responses", player=frame.dues[0].player, prompt=prompt, rules=rules, what=frame.reason
        )

    def cause(self, table: Table, frame: Payments) -> str:
        if frame.reason == "winnings":
            return frame.cause or CONTEST
        return self.subject(table, frame) + (f" for {frame.cause}" if frame.cause else "")

    def subject(self, table: Table, frame: Payments) -> str:
        if frame.reason == "winnings":
            return f"{gold.purse(table, frame.payee or INN)}'s winnings"
        return "the ante" if frame.reason == "ante" else "the Drink Deck fee"

    def resolve(self, table: Table, frame: Payments) -> None:
        table.remove(frame)
        caller = frame.caller
        if (
            caller
            and table.is_in(caller)
            and not table[caller].gold
            and not any(due.player == caller and due.cover for due in frame.dues)
        ):
            text = f"{table.name(caller)} has no Gold to ante, so nobody has to."
            table.tell("ante_void", text, "GAMBLE-24", "GAMBLE-22", player=frame.caller)
            return
        for due in frame.dues:
            paid = gold.pay(table, due.player, frame.payee or INN, due.amount, due.cover, *frame.rules)
            if (
                frame.reason == "ante"
                and (paid or due.cover)
                and isinstance(card := table.top, Played)
                and card.resolving
            ):
                card.lost_gold += (due.player,)


def owed_in(frame: Payments, player: str) -> Due | None:
    return next((due for due in frame.dues if due.player == player and due.cover is None), None)


def _payment_on(card: Played, player: str) -> Bound | None:
    if card.combo and sum(affects.gold_moved(card, player)) >= 0:
        return None
    for bound in affects.live(card):
        pays = isinstance(bound.effect, effects.Pay) and amount_of(bound.effect) > 0
        if pays and bound.player == player != bound.payee and bound.cover is None:
            return bound
    return None


def _payment_window(table: Table, draft: Draft) -> None:
    top, name = table.top, table.name(draft.subject)
    rules: tuple[str, ...] = ("GOLD-2" if draft.effect(effects.InnPays) else "GOLD-3", "GOLD-1")
    if isinstance(top, Played):
        card = answered_card(table, draft, *rules)
        if _payment_on(card, draft.subject) is None:
            detail = f"“{card.title}” is not, or no longer, about to cost {name} any Gold."
            if card.combo and "gold" in affects.touched(card, draft.subject):
                detail = f"Added up, the Totem Combo does not cost {name} any Gold."
                rules = ("TOTEM-13", "AFFECT-6", *rules)
            table.object(misfit(detail, *rules, "CARD-3"))
    elif not isinstance(top, Payments) or owed_in(top, draft.subject) is None:
        raise no_window(f"{name} is not about to lose any Gold.", *rules, "CARD-3", "TIMING-7")


def _fee_due(table: Table, draft: Draft) -> None:
    top = table.top
    if not (isinstance(top, Payments) and top.reason == "fee"):
        table.object(
            no_window(f"{draft.title} is for when the Drink Deck fee falls due.", "DRINK-30", "CARD-3")
        )


def _cover(table: Table, frame: Played, bound: Bound) -> None:
    cover: Cover = "inn" if isinstance(bound.effect, effects.InnPays) else "waived"
    card, window = table.waiting_card(frame.answering), table.nearest(Payments)
    if card is not None and (payment := _payment_on(card, bound.player)):
        card.effects = tuple(replace(one, cover=cover) if one is payment else one for one in card.effects)
    elif frame.answering is None and window is not None and (due := owed_in(window, bound.player)):
        window.dues = tuple(replace(one, cover=cover) if one is due else one for one in window.dues)
    else:
        return
    name = table.name(bound.player)
    text, rule = (
        (f"The Inn will pay for {name}.", "GOLD-2") if cover == "inn" else (f"{name} need not pay.", "GOLD-3")
    )
    shared = ("TEAM-3",) if bound.player != frame.player else ()
    table.tell("payment_covered", text, rule, *frame.rules, *shared, player=bound.player, id=frame.answering)


MECHANIC = Mechanic(
    frames={Payments: PaymentsRules()},
    windows={effects.InnPays: _payment_window, effects.Waive: _payment_window, "fee_due": _fee_due},
    effects={effects.InnPays: for_each(_cover), effects.Waive: for_each(_cover)},
)
