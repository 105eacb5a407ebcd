"""The rules of The Red Dragon Inn. No server, no clock and no chance: `decide` rules, and `advance` folds."""

from referee.base_game.moves.setup import rematch
from referee.engine.table import find_player
from referee.game import decide, faults, headline, options, outlook, start, too_late, view
from referee.model.evolve import advance, begin, evolve, with_card
from referee.refusal import Malformed, Refusal

__all__ = [
    "Malformed",
    "Refusal",
    "advance",
    "begin",
    "decide",
    "evolve",
    "faults",
    "find_player",
    "headline",
    "options",
    "outlook",
    "rematch",
    "start",
    "too_late",
    "view",
    "with_card",
]
