"""What some events come to for each player, in one short sentence with equal fates grouped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.base_game.players import holdings
from referee.cards.phrases import named
from referee.model.event_types import EventType
from referee.model.events import Change, Event
from referee.model.state import InPlay, State
from referee.text import LINE, counted, listed, one_line

GOING_OUT = {"passed_out": "is about to pass out", "broke": "is about to be thrown out"}
_DEEDS: dict[EventType, str] = {
    "ignored": "Ignores it",
    "round_started": "starts a Round",
    "control_taken": "takes control",
    "round_left": "leaves the Round",
    "shield_used": "uses the shield",
    "card_stays": "gets a card in play",
}
_OUT = {"passed_out": "passes out", "broke": "is thrown out, broke", "left": "leaves the game"}
_NOUNS = {"fortitude": "Fortitude", "alcohol": "Alcohol", "gold": "Gold"}
_PLURALS = {"is": "are", "passes": "pass"}
_MOST_NAMED = 3

Fates = dict[str, list[str]]
"""For each player, clauses that start with a verb: "loses 2 Fortitude"."""


def fates(state: State, events: Sequence[Event], going_out: Mapping[str, str] | None = None) -> str | None:
    """`None` where nothing comes of the events that a player would look for."""
    moved = _net_changes(events)
    payee, payments = _payments(state, moved)
    numbers = [*_companions_lost(events), *_numbers(moved), *payments]
    plights = [(player, GOING_OUT[how]) for player, how in (going_out or {}).items()]
    parts: list[str] = []
    # Where it does not all fit, the numbers matter more than the rest, and going out more than they do.
    for clauses in ([*_deeds(events), *numbers, *_things(events), *plights], [*numbers, *plights], plights):
        parts = list(_grouped(state, _by_player(clauses), payee)) or parts
        if len("; ".join(parts)) <= LINE:
            break
    return _fitted(parts) if parts else None


def _by_player(clauses: Iterable[tuple[str, str]]) -> Fates:
    found: Fates = defaultdict(list)
    for player, clause in dict.fromkeys(clauses):
        found[player].append(clause)
    return found


def going(state: State, events: Iterable[Event]) -> str | None:
    """Who goes out of the game."""
    changes = (change for event in events for change in event.changes if change.field == "out")
    found = {change.player: [_OUT[change.after]] for change in changes if change.player and change.after}
    return _fitted(list(_grouped(state, found, None))) if found else None


def _net_changes(events: Iterable[Event]) -> dict[str, Counter[str | None]]:
    moved = {field: Counter[str | None]() for field in (*_NOUNS, "maledictions", "pot")}
    for change in (change for event in events for change in event.changes if change.field in moved):
        moved[change.field][change.player] += change.after - change.before
    return moved


def _deeds(events: Iterable[Event]) -> Iterator[tuple[str, str]]:
    for event in events:
        if event.type == "negated" and event.source:
            yield event.source, "Negates it"
        elif event.type == "card_stays" and event.player and event.changes[0].after[-1].get("shield"):
            yield event.player, "gets a shield"
        elif event.type in _DEEDS and event.player:
            yield event.player, _DEEDS[event.type]


def _companions_lost(events: Iterable[Event]) -> Iterator[tuple[str, str]]:
    for change in (change for event in events for change in event.changes if change.field == "companions"):
        if change.player and change.key and not change.after:
            yield change.player, f"loses {named(change.key)}"


def _numbers(moved: Mapping[str, Counter[str | None]]) -> Iterator[tuple[str, str]]:
    for field in ("fortitude", "alcohol"):
        yield from _gains_and_losses(moved[field], _NOUNS[field])
    for player, by in moved["maledictions"].items():
        if player and by:
            what = "a Malediction" if abs(by) == 1 else counted(abs(by), "Malediction")
            yield player, f"{'draws' if by > 0 else 'discards'} {what}"


def _gains_and_losses(moved: Counter[str | None], noun: str) -> list[tuple[str, str]]:
    return [
        (one, f"{'gains' if by > 0 else 'loses'} {abs(by)} {noun}") for one, by in moved.items() if one and by
    ]


def _payments(
    state: State, moved: Mapping[str, Counter[str | None]]
) -> tuple[str | None, list[tuple[str, str]]]:
    """Gold that all goes one way is said once, as paid. With it comes the player who is paid, if one is."""
    gold, pot = moved["gold"], moved["pot"][None]
    paid = {player: -by for player, by in gold.items() if player and by < 0}
    takers = [player for player in state.players if gold[player.id] > 0]
    if paid and pot > 0 and not takers:
        return None, [(player, f"antes {amount}") for player, amount in paid.items()]
    if len(takers) == 1 and pot < 0 and not paid:
        whole = "the pot of" if state.pot + pot <= 0 else "from the pot"
        return None, [(takers[0].id, f"takes {whole} {-pot}")]
    if len(takers) == 1 and paid and gold[takers[0].id] >= sum(paid.values()):
        return takers[0].id, [(player, f"pays {takers[0].name} {amount}") for player, amount in paid.items()]
    return None, _gains_and_losses(gold, "Gold")


def _things(events: Iterable[Event]) -> Iterator[tuple[str, str]]:
    """Tokens that are given or set off, and whatever is gained or lost by hand."""
    for event in events:
        by_hand = event.type == "holding"
        for change in (one for one in event.changes if by_hand or one.field == "debuffs"):
            thing = _thing_moved(change)
            if len(change.after) > len(change.before):
                yield change.player or "", f"gets {thing}"
            elif by_hand or event.cause == thing:
                yield change.player or "", f"{'loses' if by_hand else 'sets off'} {thing}"


def _thing_moved(change: Change) -> str:
    fewer, more = sorted((change.before, change.after), key=len)
    item = next(one for one in reversed(more) if more.count(one) > fewer.count(one))
    return holdings.in_words(change.field, InPlay(**item) if change.field == "in_play" else item)


def _grouped(state: State, found: Fates, payee: str | None) -> Iterator[str]:
    """A clause that several share is said once, and after it those that are each player's own."""
    sharers: dict[str, list[str]] = defaultdict(list)
    for player, clauses in found.items():
        for clause in clauses:
            sharers[clause].append(player)
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for clause, players in sharers.items():
        groups[frozenset(players)].append(clause)
    for group, clauses in groups.items():
        subject, plural = _subject(state, group, payee if clauses[0].startswith("pays") else None)
        yield f"{subject} {listed(map(_plural, clauses) if plural else clauses)}"


def _subject(state: State, group: frozenset[str], payee: str | None) -> tuple[str, bool]:
    names = [player.name for player in state.players if player.id in group]
    rest = [one.name for one in state.players if one.out is None and one.id not in (*group, payee)]
    if len(names) > 1 and not rest:
        return "everyone", False
    if len(names) > 2 and len(rest) == 1:
        return f"everyone but {rest[0]}", False
    return listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "player"), len(names) > 1


def _plural(clause: str) -> str:
    verb, _, rest = clause.partition(" ")
    return f"{_PLURALS.get(verb) or verb.removesuffix('s')} {rest}"


def _fitted(parts: list[str]) -> str:
    """As many parts as fit on a line."""
    whole = "; ".join(parts)
    shorter = ("; ".join(parts[:count]) + ", and more" for count in range(len(parts) - 1, 0, -1))
    return one_line(next((text for text in (whole, *shorter) if len(text) <= LINE), whole))
