"""A card's printed words, read into a description. Nothing is guessed, and nothing is skipped."""

from referee.cards.printed.known import agrees, recognise
from referee.cards.printed.reading import Reading, read_card
from referee.cards.printed.type_line import read_type

__all__ = ["Reading", "agrees", "read_card", "read_type", "recognise"]
