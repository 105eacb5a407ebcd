"""Hands and Character Decks, as counts."""

from referee.base_game.players.values import SHIELD
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES
from referee.engine.amounts import amount_of
from referee.engine.mechanic import Mechanic, for_each
from referee.engine.table import Table
from referee.model.pending import Bound, Played
from referee.model.state import InPlay, Player
from referee.text import counted, from_to


def own_cards(player: Player) -> int:
    """Cards in hand that are not Maledictions."""
    return player.hand - player.maledictions


def draw_cards(table: Table, player: str, wanted: int, *rules: str, assumed: bool = False) -> None:
    drawer = table[player]
    on_stack = sum(card.player == player and card.type in CHARACTER_TYPES for card in table.each(Played))
    left = max(0, drawer.deck_size - own_cards(drawer) - len(drawer.in_play) - on_stack)
    drawn = min(wanted, left)
    deck = drawer.decks["character"] - drawn
    changes = [table.change(player, "hand", drawer.hand + drawn)]
    text = f"{drawer.name} draws {counted(drawn, 'card')} {from_to(drawer.hand, drawer.hand + drawn)}."
    if deck <= 0:
        deck = left - drawn
        changes.append(table.change(player, "played", {}))
        text += " Their deck runs out, and their discards make a new one."
        rules = (*rules, "DRAW-2", "DRAW-3")
    changes.append(table.change(player, "decks", deck, "character"))
    table.tell("cards_drawn", text, *rules, player=player, changes=tuple(changes), assumed=assumed)


def discard_cards(table: Table, player: str, wanted: int, *rules: str) -> None:
    holder = table[player]
    gone = min(wanted, own_cards(holder))
    text = f"{holder.name} discards {counted(gone, 'card')} {from_to(holder.hand, holder.hand - gone)}."
    if holder.maledictions:
        text += " Maledictions stay."
        rules = (*rules, "MAL-3")
    change = table.change(player, "hand", holder.hand - gone)
    table.tell("cards_discarded", text, *rules, player=player, changes=(change,))


def _draw(table: Table, frame: Played, bound: Bound) -> None:
    if amount := amount_of(bound.effect):
        draw_cards(table, bound.player, amount, "DRAW-5", *frame.rules)


def _discard(table: Table, frame: Played, bound: Bound) -> None:
    if amount := amount_of(bound.effect):
        discard_cards(table, bound.player, amount, "DRAW-5", "DRAW-6", *frame.rules)


def _look(table: Table, frame: Played, bound: Bound) -> None:
    text = f"{table.name(frame.player)}, and nobody else, looks at {table.name(bound.player)}'s hand."
    table.tell("hand_shown", text, "CARD-13", *frame.rules, player=bound.player, source=frame.player)


def _return_to_hand(table: Table, frame: Played, bound: Bound) -> None:
    holder = table[bound.player]
    changes = [table.change(holder.id, "hand", holder.hand + 1)]
    if frame.card in holder.played:
        changes.append(table.change(holder.id, "played", holder.played[frame.card] - 1 or None, frame.card))
    text = f"“{frame.title}” goes back to {holder.name}'s hand."
    table.tell("card_returned", text, "CARD-16", *frame.rules, player=holder.id, changes=tuple(changes))


def _stay(table: Table, frame: Played, bound: Bound) -> None:
    holder = table[bound.player]
    assert isinstance(bound.effect, effects.Stay)
    title = SHIELD if frame.card is None and frame.type != "drink" and bound.effect.amount else frame.title
    kept = InPlay(title=title, shield=bound.effect.amount or (0 if bound.effect.until_loss else None))
    change = table.change(holder.id, "in_play", (*holder.in_play, kept))
    text = f"“{frame.title}” stays in front of {holder.name}."
    rule = "DRINK-7" if frame.type == "drink" else "CARD-15"
    table.tell("card_stays", text, rule, *frame.rules, player=holder.id, changes=(change,))


MECHANIC = Mechanic(
    effects={
        effects.Draw: for_each(_draw),
        effects.Discard: for_each(_discard),
        effects.Look: for_each(_look),
        effects.ReturnToHand: for_each(_return_to_hand),
        effects.Stay: for_each(_stay),
    }
)
