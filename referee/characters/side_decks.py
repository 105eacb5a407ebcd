"""A character's side deck, whose cards are turned face up, spent, and shuffled back when it runs out."""

from referee.engine.table import Table
from referee.model.events import Change


def take_card(table: Table, player: str, deck: str, size: int, face_up: int, rule: str) -> Change:
    left = min(table[player].decks.get(deck, size), size - face_up)
    if left <= 0:
        left = size - face_up
        text = f"{table.name(player)}'s {deck} deck has run out, and its discards make a new one."
        table.tell("reshuffled", text, rule, player=player)
    return table.change(player, "decks", max(0, left - 1), deck)


def has_card_left(table: Table, player: str, deck: str, size: int, face_up: int, rule: str) -> bool:
    if face_up >= size:
        text = f"All {size} of {table.name(player)}'s {deck}s are face up, so none is turned up."
        table.tell("nothing_to_reveal", text, rule, player=player)
    return face_up < size
