"""Melvyn's runes: turning them up, spending them on power-ups, and the shield that stays in play."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, get_args

from msgspec.structs import replace

from referee.base_game.players import hand
from referee.base_game.players.values import rune_colour
from referee.cards.card import CHARACTER_TYPES, Card, PowerUp, Price, Rune
from referee.cards.gaps import missing_in
from referee.characters import side_decks
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, RevealRules
from referee.engine.objections import Objection, final
from referee.engine.table import Table
from referee.model import moves
from referee.model.options import Pick, Slot
from referee.model.outlook import Rider
from referee.model.pending import Reveal
from referee.model.state import Player, State
from referee.text import listed

RUNES = 12
COLOURS: tuple[Rune, ...] = get_args(Rune)


def _turn_starts(table: Table, player: str) -> None:
    if table[player].character == "melvyn":
        table.push(Reveal(player=player, what="rune", rules=("RUNE-2", "TURN-4")))


def _check_reveal(table: Table, player: Player, move: moves.Reveal) -> Callable[[], None]:
    colour = rune_colour(move.card) if isinstance(move.card, str) else None
    if colour is None:
        raise final("unknown_rune", f"A rune is {listed(COLOURS, 'or')}.", "RUNE-1", suggestions=COLOURS)

    def turn_up() -> None:
        taken = side_decks.take_card(table, player.id, "rune", RUNES, len(player.runes), "RUNE-3")
        changes = (taken, table.change(player.id, "runes", (*player.runes, colour)))
        text = f"{player.name} turns up {_named((colour,))}."
        table.tell("rune_revealed", text, "RUNE-2", player=player.id, changes=changes)

    return turn_up


def _named(prices: Sequence[str]) -> str:
    special = {"any": "any rune", "card": "a card from the hand", "ice": "an Ice rune"}
    return (
        listed(special.get(price) or f"a {price.title()} rune" for price in prices) if prices else "nothing"
    )


# Power-ups


class Payment(NamedTuple):
    runes: tuple[Rune, ...]
    stand_ins: tuple[Card, ...] = ()


def _add_power_ups(table: Table, draft: Draft) -> None:
    if not draft.move.power_ups:
        return
    numbers = [purchase.number for purchase in draft.move.power_ups]
    if len(set(numbers)) < len(numbers):
        table.object(final("cannot_pay", "Each power-up can be bought only once.", "RUNE-5"))
    bought = []
    for number in sorted(numbers):
        if number > len(draft.card.power_ups):
            raise final("no_such_power_up", f"{draft.title} has no power-up {number}.", "RUNE-5", "RUNE-4")
        power_up, path = draft.card.power_ups[number - 1], f"power_ups[{number - 1}]"
        draft.missing += (f"{path}.cost",) if power_up.cost is None else ()
        draft.missing += missing_in(power_up.effects, f"{path}.effects")
        bought.append(power_up)
    _apply(draft, bought)
    draft.changed_by += ("RUNE-7",)
    if any(not rune_colour(item) for purchase in draft.move.power_ups for item in purchase.pay or ()):
        draft.changed_by, draft.notes = (*draft.changed_by, "NOTE-2"), (*draft.notes, "NOTE-2")
    if draft.card.id in draft.player.played:
        draft.notes += ("RUNE-6", "CARD-7")


def _apply(draft: Draft, bought: Sequence[PowerUp]) -> None:
    """Every power-up happens. One that says "instead" takes the place of the card's own effects alone."""
    own = () if any(power_up.instead for power_up in bought) else draft.effects
    in_order = sorted(bought, key=lambda power_up: not power_up.instead)
    draft.effects = (*own, *(effect for power_up in in_order for effect in power_up.effects or ()))
    if picks := [power_up.picks for power_up in bought if power_up.picks]:
        widest = max(picks, key=lambda one: one.up_to)
        draft.picks = replace(widest, anyone=any(one.anyone for one in picks) or widest.anyone)


def _rune_prices(power_up: PowerUp) -> list[Price]:
    return [price for price in power_up.cost or () if price != "card"]


def _covers(payment: Payment, prices: Sequence[Price]) -> bool:
    unmet = Counter[str](price for price in prices if price != "any") - Counter[str](payment.runes)
    return len(payment.runes) + len(payment.stand_ins) == len(prices) and unmet.total() <= len(
        payment.stand_ins
    )


def _ways(runes: Sequence[Rune], prices: Sequence[Price], stand_ins: tuple[Card, ...] = ()) -> list[Payment]:
    if len(prices) < len(stand_ins):
        return []
    picked = dict.fromkeys(combinations(sorted(runes), len(prices) - len(stand_ins)))
    return [way for chosen in picked if _covers(way := Payment(chosen, stand_ins), prices)]


def _offered(table: Table, draft: Draft, pay: Sequence[str]) -> Payment:
    runes, stand_ins = [], []
    for item in pay:
        if colour := rune_colour(item):
            runes.append(colour)
            continue
        card = table.card(item, draft.player.character, CHARACTER_TYPES)
        if card.when != "as_rune":
            table.object(
                final("cannot_pay", f"“{card.title}” cannot stand in for a rune.", "RUNE-4", "NOTE-2")
            )
        stand_ins.append(card)
    return Payment(tuple(runes), tuple(stand_ins))


def _payment(
    table: Table, draft: Draft, purchase: moves.Purchase, runes: list[Rune], later: list[list[Price]]
) -> Payment:
    prices = _rune_prices(draft.card.power_ups[purchase.number - 1])
    costs = f"Power-up {purchase.number} costs {_named(prices)}"
    if purchase.pay is not None:
        payment = _offered(table, draft, purchase.pay)
        if not _covers(payment, prices):
            table.object(_cannot_pay(f"{costs}, no more and no less."))
    else:
        ways = _ways(runes, prices)
        ways = [way for way in ways if _pay_all(_without(runes, way), later, ()) is not None] or ways[:1]
        if len(ways) > 1:
            raise final("needs_payment", f"{costs}. Say which runes pay for it.", "RUNE-4", "RUNE-6")
        if not ways:
            table.object(_cannot_pay(f"{costs}, and {draft.player.name} has {_named(runes)}."))
        payment = ways[0] if ways else Payment(())
    for rune in payment.runes:
        if rune in runes:
            runes.remove(rune)
        else:
            detail = f"{draft.player.name} has no {rune.title()} rune left to spend."
            table.object(_cannot_pay(detail).citing("RUNE-5"))
    return payment


def _cannot_pay(detail: str) -> Objection:
    return final("cannot_pay", detail, "RUNE-4")


def _charge(table: Table, draft: Draft) -> None:
    if not draft.move.power_ups:
        return
    runes = list(draft.player.runes)
    # Runes that were named are set aside first, so that the rest are chosen from what is really left.
    purchases = sorted(draft.move.power_ups, key=lambda purchase: purchase.pay is None)
    prices = [_rune_prices(draft.card.power_ups[purchase.number - 1]) for purchase in purchases]
    paid = [
        (one.number, _payment(table, draft, one, runes, prices[at + 1 :])) for at, one in enumerate(purchases)
    ]
    cards = sum((draft.card.power_ups[number - 1].cost or ()).count("card") for number, _ in paid)
    if cards and cards >= hand.own_cards(draft.player):
        table.object(final("cannot_pay", f"{draft.player.name} has too few cards to discard.", "CARD-10"))
    for number, payment in paid:
        draft.on_play.append(_spending(table, draft.player.id, number, payment))
    if cards:
        draft.on_play.append(lambda: hand.discard_cards(table, draft.player.id, cards, "CARD-10"))


def _spending(table: Table, player: str, number: int, payment: Payment) -> Callable[[], None]:
    def spend() -> None:
        holder, left = table[player], list(table[player].runes)
        for rune in payment.runes:
            if rune in left:
                left.remove(rune)
        changes = [table.change(player, "runes", tuple(left))]
        if played := min(len(payment.stand_ins), hand.own_cards(holder)):
            changes.append(table.change(player, "hand", holder.hand - played))
        spent = [
            *(_named((rune,)) for rune in payment.runes),
            *(f"“{card.title}”" for card in payment.stand_ins),
        ]
        text = f"{holder.name} buys power-up {number}{f' with {listed(spent)}' if spent else ''}."
        rules = ("RUNE-4", "RUNE-6", *(("NOTE-2",) if payment.stand_ins else ()))
        table.tell("powered_up", text, *rules, player=player, changes=tuple(changes))

    return spend


def _affordable(
    table: Table, player: Player, card: Card, plain: moves.Play
) -> Iterator[tuple[moves.Play, str]]:
    """One way to pay for each set of power-ups: with runes if he can, else with one card standing in."""
    known = [number for number, power_up in enumerate(card.power_ups, 1) if power_up.cost is not None]
    spare = (
        [one for one in table.library.offered_to(player.character) if one.when == "as_rune"] if known else []
    )
    for numbers in (some for size in range(len(known)) for some in combinations(known, size + 1)):
        costs = [_rune_prices(card.power_ups[number - 1]) for number in numbers]
        payments = _pay_all(list(player.runes), costs, ()) or _pay_all(
            list(player.runes), costs, tuple(spare[:1])
        )
        if payments:
            pays = [(*payment.runes, *(one.title for one in payment.stand_ins)) for payment in payments]
            purchases = tuple(moves.Purchase(number=n, pay=pay) for n, pay in zip(numbers, pays, strict=True))
            spent = [item.title() if rune_colour(item) else item for pay in pays for item in pay]
            how = " + ".join(["", *(spent or [f"power-up {listed(map(str, numbers))}"])])
            yield replace(plain, power_ups=purchases), how


def _without(runes: list[Rune], payment: Payment) -> list[Rune]:
    return list((Counter(runes) - Counter(payment.runes)).elements())


def _pay_all(runes: list[Rune], costs: list[list[Price]], spare: tuple[Card, ...]) -> list[Payment] | None:
    if not costs:
        return []
    for way in (*_ways(runes, costs[0]), *(_ways(runes, costs[0], spare) if spare else ())):
        rest = _pay_all(_without(runes, way), costs[1:], () if way.stand_ins else spare)
        if rest is not None:
            return [way, *rest]
    return None


def _as_rune(table: Table, draft: Draft) -> None:
    detail = f"{draft.title} is not played by itself: it pays for a power-up as the other card is played."
    raise final("not_playable", detail, "NOTE-2", "RUNE-6")


def _shield(table: Table, player: str, loss: int, reducible: bool) -> int:
    for card in [card for card in table[player].in_play if card.shield is not None]:
        if not loss:
            break
        left, name = list(table[player].in_play), table.name(player)
        left.remove(card)
        stopped = min(loss, card.shield or 0) if reducible else 0
        text = f"“{card.title}” takes {stopped} off {name}'s loss, and is discarded."
        changes = (table.change(player, "in_play", tuple(left)),)
        table.tell(
            "shield_used", text, "NOTE-8", "AFFECT-8", player=player, changes=changes, cause=f"“{card.title}”"
        )
        loss -= stopped
    return loss


def _check_supply(state: State) -> None:
    if any(len(player.runes) > RUNES for player in state.players):
        raise final("out_of_range", f"There are only {RUNES} runes.", "RUNE-1")


_COLOUR_SLOT = Slot(
    field="card", prompt="Which colour?", choices=tuple(Pick(one, one.title()) for one in COLOURS)
)
_REVEAL = RevealRules(
    noun="a rune",
    rules=("RUNE-2", "RUNE-3"),
    slot=lambda table, player: _COLOUR_SLOT,
    check=_check_reveal,
    possible=lambda table, p: side_decks.has_card_left(table, p.id, "rune", RUNES, len(p.runes), "RUNE-3"),
    any_order=True,
)


def _riders(player: Player) -> Iterator[Rider]:
    if player.character == "melvyn":
        yield Rider(label="Rune", effects=({"do": "reveal", "who": "self", "what": "rune"},))
        yield Rider(label="Stay as a shield", effects=({"do": "stay", "who": "self", "amount": 1},))
        for rune in sorted(set(player.runes)):
            yield Rider(label=f"Spend {rune.title()}", effects=(), spends=rune)


MECHANIC = Mechanic(
    reveals={"rune": _REVEAL},
    windows={"as_rune": _as_rune},
    turn_starts=(_turn_starts,),
    card_shaped=(_add_power_ups,),
    card_checked=(_charge,),
    before_loss=(_shield,),
    values_set=(_check_supply,),
    plays_of=(_affordable,),
    riders=(_riders,),
)
