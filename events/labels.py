"""A few words for a move, to follow "Undo" or "takes back"."""

from textwrap import shorten

from msgspec import UNSET

import referee
from referee.model import moves
from referee.model.event_types import EventType
from referee.model.events import Change, Outcome
from referee.model.pending import AnyFrame, Drinks, LastChance, Payments, Played, Round
from referee.model.state import State
from referee.text import capitalized, counted, from_to, listed, signed

LONGEST = 400
_BY_HAND = moves.Values.__struct_fields__
_NOUNS = {
    "fortitude": "Fortitude",
    "alcohol": "Alcohol Content",
    "gold": "Gold",
    "debuffs": "Debuffs",
    "hand": "hand",
    "maledictions": "Maledictions",
    "drink_me": "Drink Me! Pile",
    "in_play": "cards in play",
    "companions": "Gizmos and Minions",
    "max_fortitude": "highest Fortitude",
    "drink_deck": "Drink Deck",
    "round": "Round of Gambling",
}
_PLAYERS_MOVES: dict[type, str] = {
    moves.Draw: "Discard and Draw",
    moves.Combo: "Totem Combo",
    moves.Order: "order",
    moves.Drink: "empty Drink Me! Pile",
    moves.Reveal: "empty Drink Me! Pile",
    moves.Choose: "choice",
    moves.Pass: "pass",
    moves.EndTurn: "end of turn",
    moves.Leave: "leaving",
    moves.Adjust: "numbers, left as they were",
}
_TABLES_MOVES: dict[type, str] = {
    moves.Pass: "everyone's pass",
    moves.Reshuffle: "the reshuffle",
    moves.Crawl: "the crawl to another tavern",
    moves.Describe: "the description of a card",
    moves.Sync: "the catch-up",
    moves.EndGame: "the end of the game",
}
_HOUSE_RULES = {
    True: "the switch to keeping score",
    False: "the switch to every move",
    UNSET: "the change of house rules",
}


def label_of(state: State, move: moves.Move, outcome: Outcome) -> str:
    return shortened(_label(state, move, outcome))


def shortened(label: str) -> str:
    """Short enough for another label to quote, however long the titles in it."""
    return shorten(label, LONGEST, placeholder="…") if len(label) > LONGEST else label


def _label(state: State, move: moves.Move, outcome: Outcome) -> str:
    player = referee.find_player(state, getattr(move, "player", None) or "")
    if isinstance(move, moves.Describe) and (titles := _titles(outcome, "card_described")):
        return f"the description of {titles[0] if len(titles) == 1 else counted(len(titles), 'card')}"
    if isinstance(move, moves.Sit):
        seated = next(event.player for event in outcome.events if event.type == "player_seated")
        (change,) = _changes(outcome, "player_seated", "players")
        return f"{next(one['name'] for one in change.after if one['id'] == seated)}'s sitting down"
    if isinstance(move, moves.Resolve | moves.Settle):
        return _no_response(state, outcome)
    if isinstance(move, moves.GainOrLoss):
        return f"“{referee.headline(state, move, outcome)}”"
    if isinstance(move, moves.HouseRules):
        return _HOUSE_RULES[move.set.keep_score]
    if player is None or (isinstance(move, moves.Pass) and move.all):
        return _TABLES_MOVES.get(type(move), "the move")
    return f"{player.name}'s {_particulars(state, move, outcome) or _PLAYERS_MOVES.get(type(move), 'move')}"


def _particulars(state: State, move: moves.Move, outcome: Outcome) -> str | None:
    if isinstance(move, moves.Play) and (titles := _titles(outcome, "card_played")):
        added = _titles(outcome, "card_attached")
        return f"{titles[-1]} with {listed(added)}" if added else titles[-1]
    if isinstance(move, moves.Drink | moves.Reveal):
        titles = _titles(outcome, "drink_revealed", "totem_revealed", "event_revealed")
        runes = [f"{change.after[-1].title()} rune" for change in _changes(outcome, "rune_revealed", "runes")]
        return next(iter(titles or runes), None)
    if isinstance(move, moves.Order) and (target := referee.find_player(state, move.target or "")):
        return f"order for {target.name}"
    if isinstance(move, moves.Rename):
        return f"new name, {_changes(outcome, 'renamed', 'name')[0].after}"
    if isinstance(move, moves.Adjust) and (changes := _changes(outcome, "adjusted", *_BY_HAND)):
        has_tokens = any(isinstance(change.after, list | tuple | dict) for change in changes)
        return listed(map(_by_how_much, changes)) + ", set by hand" * has_tokens
    return None


def _titles(outcome: Outcome, *types: EventType) -> list[str]:
    return [f"“{event.card.title}”" for event in outcome.events if event.card and event.type in types]


def _changes(outcome: Outcome, kind: EventType, *fields: str) -> list[Change]:
    events = (event for event in outcome.events if event.type == kind)
    return [change for event in events for change in event.changes if change.field in fields]


def _by_how_much(change: Change) -> str:
    before, after = change.before, change.after
    if change.field == "out":
        return "going out" if after else "coming back in"
    if not isinstance(after, int):
        return noun(change.field)
    return f"{noun(change.field)} {signed(after - before)} {from_to(before, after)}"


def _no_response(state: State, outcome: Outcome) -> str:
    """Named for the lowest of the things that it let resolve, which the others only answered."""
    count = sum(event.type == "no_response" for event in outcome.events)
    frames = state.pending.frames[-count:] if count else ()
    still = {
        frame.id for frame in outcome.pending.frames if isinstance(frame, Played) and not frame.resolving
    }
    for frame in frames:
        if isinstance(frame, Played) and not frame.resolving and frame.id not in still:
            return f"no response to “{frame.title}”"
        if isinstance(frame, Drinks) and frame.drinks:
            titles = dict.fromkeys(f"“{card.title}”" for drink in frame.drinks for card in drink.cards)
            return f"no response to {listed(titles)}"
    if frames and isinstance(frames[-1], LastChance) and (gone := _changes(outcome, "player_out", "out")):
        ids = [change.player for change in gone]
        return f"{listed(player.name for player in state.players if player.id in ids)}'s going out"
    return f"no response to {_awaited(frames[-1])}" if frames else "“no response”"


def _awaited(frame: AnyFrame) -> str:
    if isinstance(frame, Payments):
        return f"the {frame.reason}"
    return "the won Round" if isinstance(frame, Round) else "a last chance"


def noun(field: str) -> str:
    return _NOUNS.get(field, field.replace("_", " "))


def unquoted(words: str) -> str:
    """Where they are one quotation and nothing else."""
    return words[1:-1] if words.startswith("“") and words.find("”") == len(words) - 1 else words


def sentence(text: str) -> str:
    """With a capital, and a full stop unless a title's own ends it."""
    return capitalized(text) + ("" if text.rstrip("”").endswith((".", "!", "?")) else ".")
