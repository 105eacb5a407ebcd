"""Who has played, and how they fared."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from events.parties.results import PartyGame, PartySeat, PartyStanding, Standings
from referee.cards.roster import find_character
from referee.text import slug


def standings_of(games: Sequence[PartyGame]) -> Standings:
    over = [game for game in games if game.over]
    seats = [seat for game in over for seat in game.players]
    return Standings(
        games=len(over),
        players=_ranked(seats, lambda seat: (slug(seat.name), seat.name)),
        characters=_ranked(seats, lambda seat: (seat.character, _short_name(seat.character))),
    )


def regulars_of(games: Sequence[PartyGame]) -> tuple[PartySeat, ...]:
    """`games` come the latest first. A seat that went by its character's name was nobody's in particular."""
    named = [seat for game in games for seat in game.players if seat.name != _short_name(seat.character)]
    latest = {slug(seat.name): seat for seat in reversed(named)}
    often = Counter(slug(seat.name) for seat in named).most_common()
    return tuple(PartySeat(name=latest[id].name, character=latest[id].character) for id, _ in often)


def _short_name(character: str) -> str:
    known = find_character(character)
    return known.short_name if known else character


def _ranked(
    seats: list[PartySeat], whose: Callable[[PartySeat], tuple[str, str]]
) -> tuple[PartyStanding, ...]:
    names: dict[str, str] = {}
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for seat in seats:
        id, name = whose(seat)
        names.setdefault(id, name)
        counts[id].update(["games", *(["wins"] if seat.won else []), *([seat.out] if seat.out else [])])
    standings = (PartyStanding(id=id, name=name, **counts[id]) for id, name in names.items())
    return tuple(sorted(standings, key=lambda one: (-one.wins, one.games, one.id)))
