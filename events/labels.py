"""A few words for a move, to follow "Undo" or "takes back"."""

import referee
from referee.model import moves
from referee.model.events import Outcome
from referee.model.state import State
from referee.text import capitalized

_PLAYERS_MOVES: dict[type, str] = {
    moves.Draw: "Discard and Draw",
    moves.Combo: "Totem Combo",
    moves.Order: "order",
    moves.Drink: "empty Drink Me! Pile",
    moves.Reveal: "turned-up card",
    moves.Choose: "choice",
    moves.Pass: "pass",
    moves.EndTurn: "end of turn",
    moves.Leave: "leaving",
    moves.Adjust: "adjusted numbers",
}
_TABLES_MOVES: dict[type, str] = {
    moves.Pass: "everyone's pass",
    moves.Reshuffle: "the reshuffle",
    moves.Resolve: "“no response”",
    moves.Settle: "“no more responses”",
    moves.Crawl: "the crawl to another tavern",
    moves.Describe: "the description of a card",
    moves.Sync: "the catch-up",
    moves.EndGame: "the end of the game",
}


def label_of(state: State, move: moves.Move, outcome: Outcome) -> str:
    title = next((event.card.title for event in reversed(outcome.events) if event.card), None)
    player = referee.find_player(state, getattr(move, "player", None) or "")
    if isinstance(move, moves.Describe) and title:
        return f"the description of “{title}”"
    if player is None or (isinstance(move, moves.Pass) and move.all):
        return _TABLES_MOVES.get(type(move), "the move")
    if isinstance(move, moves.Play | moves.Drink | moves.Reveal) and title:
        return f"{player.name}'s “{title}”"
    if isinstance(move, moves.Order) and (target := referee.find_player(state, move.target or "")):
        return f"{player.name}'s order for {target.name}"
    return f"{player.name}'s {_PLAYERS_MOVES.get(type(move), 'move')}"


def sentence(text: str) -> str:
    """With a capital, and a full stop unless a title's own ends it."""
    return capitalized(text) + ("" if text.rstrip("”").endswith((".", "!", "?")) else ".")
