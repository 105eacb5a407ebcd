"""Plays that stand for cards which the referee does not know: "Hit 2", "Ignore", "Cheat"."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from referee.base_game.stack import affects
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES, Card, Picks
from referee.cards.descriptions.describe import describe
from referee.cards.library import Library
from referee.cards.roster import find_character
from referee.datafiles import read_data
from referee.decider.legal_moves import offer_card, walk
from referee.engine.mechanic import Mechanic
from referee.engine.table import Table
from referee.model.moves import Play
from referee.model.options import Option, Victim
from referee.model.outlook import VICTIM, Rider
from referee.model.pending import Played
from referee.model.state import Player, State

_GENERAL_RIDERS = (
    Rider(label="2 players", effects=(), picks=Picks(up_to=2, anyone=True), general=True),
    Rider(label="Hit", effects=({"do": "fortitude", "who": VICTIM, "by": -1},), general=True),
    Rider(label="Alcohol", effects=({"do": "alcohol", "who": VICTIM, "by": 1},), general=True),
    Rider(
        label="Take Gold", effects=({"do": "pay", "who": VICTIM, "to": "self", "amount": 1},), general=True
    ),
    Rider(label="Heal", effects=({"do": "fortitude", "who": "self", "by": 1},), general=True),
)
Need = Literal["rider_on_victim", "rider_on_self", "malediction"]


class PlayByEffect(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A play that says only what a card does."""

    label: str
    card: dict[str, Any]
    victim: Victim | None = None
    """Whom a rider falls on."""
    needs: Need | None = None
    """It is only for a player who has such a rider, or a Malediction."""


@cache
def _all_plays() -> tuple[tuple[PlayByEffect, Card], ...]:
    plays = read_data("cards/data/plays.yaml", tuple[PlayByEffect, ...])
    marked = (replace(play, card=play.card | {"by_effect": True}) for play in plays)
    return tuple((play, describe(play.card, Library(), as_played=True)) for play in marked)


def every_play() -> list[PlayByEffect]:
    """Whether or not anybody could make it now."""
    return [play for play, _ in _all_plays()]


def riders(rules: Mechanic, state: State) -> dict[str, tuple[Rider, ...]]:
    return {
        player.id: (*(rider for give in rules.riders for rider in give(player)), *_GENERAL_RIDERS)
        for player in state.players
        if player.out is None and _has_unknown_cards(player)
    }


def plays(rules: Mechanic, state: State) -> tuple[Option, ...]:
    """For each player, the commonest first."""
    if state.over or state.settings.keep_score:
        return ()
    players = (player for player in state.players if player.out is None)
    return tuple(play for player in players for play in _plays_of(Table(state, rules), player))


def _has_unknown_cards(player: Player) -> bool:
    character = find_character(player.character)
    return character is None or not character.whole_deck


def _plays_of(table: Table, player: Player) -> list[Option]:
    met = set(_needs_met(table, player))
    held = [(play, card) for play, card in _all_plays() if play.needs in met]
    probes = [partial(_offer, play, Play(player=player.id, card=play.card), card) for play, card in held]
    places = {play.label: at for at, (play, _) in enumerate(held)}
    return sorted(walk(table, player.id, [*probes]), key=lambda one: places[one.title or ""])


def _needs_met(table: Table, player: Player) -> Iterator[Need | None]:
    if player.maledictions:
        yield "malediction"
    if _has_unknown_cards(player):
        yield None
        for rider in (rider for give in table.rules.riders for rider in give(player)):
            yield from (
                "rider_on_victim" if one["who"] == VICTIM else "rider_on_self" for one in rider.effects
            )


def _offer(play: PlayByEffect, move: Play, card: Card, table: Table) -> Iterable[Option]:
    offered = list(offer_card(move, card, "", table))
    if _is_pointless(table, move.player, card):
        return ()
    return [
        replace(
            one,
            label=" ".join(filter(None, (play.label, one.how))),
            title=play.label,
            card=None,
            victim=play.victim,
        )
        for one in offered
    ]


def _is_pointless(table: Table, player: str, card: Card) -> bool:
    """These answer anything, but nobody Negates their own card, or Ignores a raise."""
    top, first = table.top, next(iter(card.effects or ()), None)
    if not (isinstance(top, Played) and top.type in CHARACTER_TYPES):
        return False
    if isinstance(first, effects.Ignore) and top.type in ("gambling", "cheating"):
        return not affects.affected(top, player)
    return top.player == player and isinstance(first, effects.Ignore | effects.Negate)
