"""Turning up a card from a Drink Me! Pile or the Drink Deck, as the table reports it."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.base_game.drinks import drink_deck, drink_value
from referee.base_game.drinks.drinking import next_to_reveal, nothing_to_turn_up
from referee.base_game.stack import binding
from referee.base_game.turn import phases
from referee.cards.card import DRINK_DECK_TYPES, Card
from referee.cards.gaps import missing
from referee.engine.mechanic import Mechanic, Probe
from referee.engine.objections import assumptions, final, incomplete, not_yet
from referee.engine.slots import card_slot, option
from referee.engine.table import Table
from referee.model import moves
from referee.model.options import Option, Slot
from referee.model.pending import Drink, Drinks, Played
from referee.model.state import Player


def _read(table: Table, frame: Drinks, ref: moves.CardRef) -> Card:
    card = table.card(ref, None, DRINK_DECK_TYPES)
    if card.type not in DRINK_DECK_TYPES:
        raise final("not_a_drink", f"“{card.title}” is not a Drink or a Drink Event.", "DRINK-1")
    counts = card.type == "drink" or (frame.source == "pile" and not frame.chaser_due)
    if counts and (gaps := missing(card)):
        raise incomplete(card, gaps, "DRINK-1")
    return card


def _turn_up(table: Table, frame: Drinks, player: str, ref: moves.CardRef, card: Card) -> None:
    table.learn(ref, card)
    table.has_a_drink = None
    taken = (
        drink_deck.take_from_pile(table, player)
        if frame.source == "pile"
        else drink_deck.take_from_deck(table)
    )
    chaser = frame.chaser_due
    stack_id = frame.drinks[-1].id if chaser else table.stamp
    rule = "DRINK-8" if chaser else "CONTEST-1" if frame.contest else "DRINK-2"
    text = f"{table.name(player)} turns up {'the Chaser, ' if chaser else ''}“{card.title}”."
    shown = replace(card, note=None)
    table.tell("drink_revealed", text, rule, player=player, changes=taken, id=stack_id, card=shown)
    if card.type == "drink":
        _pour(table, frame, player, shown)
    else:
        _event_turned_up(table, frame, player, card)
    for hook in table.rules.drink_turned_up:
        hook(table, card, frame.chaser_due)


def _pour(table: Table, frame: Drinks, player: str, card: Card) -> None:
    if frame.chaser_due:
        *others, chain = frame.drinks
        drink = replace(chain, cards=(*chain.cards, card), cut_short=False)
    else:
        others = list(frame.drinks)
        frame.to_reveal = tuple(other for other in frame.to_reveal if other != player)
        may_split = card.splits and not frame.from_event
        drink = Drink(id=table.stamp, revealer=player, drinker=player, cards=(card,), may_split=may_split)
    frame.drinks, frame.chaser_due = (*others, drink), bool(card.chaser) and frame.chasers
    if card.chaser and not frame.chasers:
        table.tell("no_chaser", "No Chaser is turned up for it.", "NOTE-19", "CRAWL-5", player=player)
    table.warn_of(assumptions(card))
    drink_value.warn_of_unknown_traits(table, drink)


def _event_turned_up(table: Table, frame: Drinks, player: str, card: Card) -> None:
    if frame.chaser_due:
        frame.chaser_due = False
        table.tell("event_skipped", "An Event does nothing as a Chaser, and ends the chain.", "DRINK-11")
    elif frame.contest:
        frame.to_reveal = tuple(other for other in frame.to_reveal if other != player)
        table.tell("event_skipped", "An Event does nothing in a contest, and scores 0.", "CONTEST-2")
    elif frame.source == "deck":
        table.tell("event_skipped", "The Event is thrown away. Turn up another card.", "DRINK-27", "DRINK-28")
    else:
        frame.to_reveal = tuple(other for other in frame.to_reveal if other != player)
        start_event(table, player, card)


def start_event(table: Table, player: str, card: Card) -> None:
    """An Event waits like a card, though no player is to blame for it."""
    assert card.type is not None
    bound = binding.bind(table, binding.Cast(player, drinker=player, impersonal=True), card.effects or ())
    event = Played(
        id=table.stamp,
        player=player,
        title=card.title,
        type=card.type,
        card=card.id,
        effects=bound,
        rules=card.rules,
        cannot_be=card.cannot_be,
    )
    table.push(event)
    table.warn_of(assumptions(card))


def _check_own_drink(table: Table, player: Player) -> None:
    phases.expect_phase(table, player, "drink", "take their Drink")
    if (go := table.go(player.id)) and go.drunk:
        table.object(phases.already(f"{player.name} has already had this turn's Drink.", "TURN-8"))


def _check_empty(table: Table, player: Player, *rules: str) -> None:
    if player.drink_me and drink_deck.is_counted(table):
        detail = (
            f"By the referee's count {player.name}'s pile holds {player.drink_me}. Say which card is on top."
        )
        table.object(final("needs_card", detail, *rules, "DRINK-3"))


def _empty_pile(table: Table, frame: Drinks, player: str) -> None:
    if not drink_deck.is_counted(table):
        nothing_to_turn_up(table, frame, player)
    elif table[player].drink_me:
        text = f"{table.name(player)}'s Drink Me! Pile is empty after all."
        table.tell(
            "adjusted", text, "SETUP-14", player=player, changes=(table.change(player, "drink_me", 0),)
        )


def drink(table: Table, move: moves.Drink) -> None:
    player = table.playing(move.player)
    _check_own_drink(table, player)
    frame = Drinks(source="pile", to_reveal=(player.id,))
    card = None if move.card is None else _read(table, frame, move.card)
    if card is None:
        _check_empty(table, player, "TURN-8")
    phases.take_step(table, player.id, "drink")
    table.update_go(player.id, drunk=True)
    table.push(frame)
    if move.card is not None and card is not None:
        _turn_up(table, frame, player.id, move.card, card)
    else:
        _empty_pile(table, frame, player.id)


def check_revealer(table: Table, frame: Drinks, player: Player) -> None:
    due = next_to_reveal(frame)
    if due == player.id:
        return
    objection = not_yet(f"No card is due from {player.name} just now.", "DRINK-2")
    if frame.chaser_due or player.id not in frame.to_reveal:
        raise objection
    if frame.contest:
        table.object(objection)


def reveal(table: Table, frame: Drinks, player: Player, ref: moves.CardRef | None) -> None:
    last = frame.drinks[-1] if frame.drinks else None
    overruled = table.overruled is not None and next_to_reveal(frame) is None
    if last and (last.cut_short or overruled) and last.revealer == player.id and ref is not None:
        # There is a Chaser after all: our count of the pile was wrong, or the table says so.
        card = _read(table, replace(frame, chaser_due=True), ref)
        frame.chaser_due = True
        _turn_up(table, frame, player.id, ref, card)
        return
    check_revealer(table, frame, player)
    if ref is not None:
        _turn_up(table, frame, player.id, ref, _read(table, frame, ref))
    elif frame.source == "pile":
        _check_empty(table, player, "DRINK-12")
        _empty_pile(table, frame, player.id)
    else:
        table.object(final("needs_card", "Say which card came off the Drink Deck.", "DRINK-2", "DRINK-29"))
        frame.to_reveal = tuple(other for other in frame.to_reveal if other != player.id or frame.chaser_due)
        frame.chaser_due = False
        table.tell("no_drink", f"The Drink Deck has no card for {player.name}.", "Q-8", player=player.id)


def drink_slot(table: Table) -> Slot:
    tavern_events = table.state.tavern is not None
    cards = table.library.of_type(*(DRINK_DECK_TYPES if tavern_events else ("drink", "drink_event")))
    return card_slot("Which card?", (card for card in cards if not missing(card)))


def _probes(table: Table, player: Player) -> Iterator[Probe]:
    def offer_drink(table: Table) -> Iterator[Option]:
        drinker = table.playing(player.id)
        _check_own_drink(table, drinker)
        move, counted = moves.Drink(player=player.id), drink_deck.is_counted(table)
        if drinker.drink_me or not counted:
            yield option("Turn up your Drink", "turn", move, drink_slot(table), what="drink")
        if not (drinker.drink_me and counted):
            yield option("Sober up", "turn", move, what="drink")

    if table.go(player.id) or not drink_deck.is_counted(table):
        yield offer_drink


MECHANIC = Mechanic(moves={moves.Drink: drink}, probes=(_probes,))
