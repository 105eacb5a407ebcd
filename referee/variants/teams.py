"""Team games and Boss Battle: seating, and defending a teammate. Shared turns are in `phases`."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.base_game.stack.binding import SPEAK_FOR_SUBJECT
from referee.cards.card import Card
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.engine.table import Table, side
from referee.model.moves import Play, Setup
from referee.model.state import Player, State
from referee.text import counted


def _seat_challengers(state: State, setup: Setup) -> State:
    return replace(state, players=tuple(_with_team(state, player) for player in state.players))


def _with_team(state: State, player: Player) -> Player:
    """With a Boss at the table, everyone who is on no team yet joins the challengers."""
    if player.boss or player.team is not None or not any(other.boss for other in state.players):
        return player
    return replace(player, team="challengers")


def _seat_latecomer(state: State, player: Player) -> Player:
    if player.boss:
        instead = "Seat them as any other player, or start a Boss Battle."
        raise final("not_allowed", "A latecomer cannot be a Boss.", "Q-26", "BOSS-1", instead=instead)
    return _with_team(state, player)


def _boss_values(table: Table) -> None:
    for boss in (player for player in table.state.players if player.boss):
        text = (
            f"{boss.name} is the Boss, with {boss.max_fortitude} Fortitude, {boss.gold} Gold, a hand of "
            f"{boss.hand_size} and {counted(boss.actions, 'Action')} a turn. "
            "The table entered these values: the referee does not know the official ones."
        )
        table.tell("table_supplied", text, "BOSS-1", "VQ-1", player=boss.id)


def _defend(table: Table, draft: Draft) -> None:
    if draft.move.protects is None:
        return
    mate = table.playing(draft.move.protects)
    if mate.id == draft.player.id:
        return
    if side(mate) != side(draft.player):
        table.object(
            final("bad_target", f"{mate.name} is not {draft.player.name}'s teammate.", "TEAM-2", "TEAM-4")
        )
    if draft.card.malediction:
        table.object(final("not_allowed", "A Malediction cannot be played for a teammate.", "VQ-4"))
    if not any(isinstance(effect, SPEAK_FOR_SUBJECT) for effect in draft.effects):
        detail = "Only a card that Ignores, reduces or covers a payment can be played for a teammate."
        raise final("not_allowed", detail, "VQ-3", "TEAM-4")
    draft.subject = mate.id
    draft.changed_by += ("TEAM-4",)


def _for_teammates(table: Table, player: Player, card: Card, plain: Play) -> Iterator[tuple[Play, str]]:
    if player.team is not None and card.type == "sometimes":
        for mate in table.around(player.id)[1:]:
            if table[mate].team == player.team:
                yield replace(plain, protects=mate), f" for {table.name(mate)}"


MECHANIC = Mechanic(
    table_laid=(_seat_challengers,),
    latecomer_shaped=(_seat_latecomer,),
    game_starts=(_boss_values,),
    card_shaped=(_defend,),
    plays_of=(_for_teammates,),
)
