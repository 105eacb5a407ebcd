"""Who sits at the table once the game is running: a latecomer, and a name put right."""

from itertools import count

from msgspec import UNSET
from msgspec.structs import replace

from referee import limits
from referee.base_game.moves.overrides import teach
from referee.base_game.players import seats
from referee.cards.card import CHARACTER_TYPES, Card
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.moves import Rename, Seat, Sit
from referee.model.state import Player
from referee.refusal import Malformed
from referee.text import slug


def sit(table: Table, move: Sit) -> None:
    seated = table.state.players
    if len(seated) >= limits.PLAYERS:
        detail = f"A game seats {limits.PLAYERS} players at most."
        raise final("limit", detail, "SETUP-12", instead="Start another game.")
    place = seated.index(table.seated(move.after)) + 1 if move.after else len(seated)
    trial = Table(table.state, table.rules)
    brought = _learn_new_cards(trial, move)
    player = _latecomer(trial, move.seat)
    players = (*seated[:place], player, *seated[place:])
    for check in table.rules.values_set:
        check(replace(trial.state, players=players))
    for card in brought:
        teach(table, card)
    _announce(table, player, players, seated[place - 1])
    if UNSET in (move.seat.fortitude, move.seat.gold):
        text = (
            f"No rule that we know covers a latecomer, so {player.name} starts as in a new game, "
            "except for any values that were given. Put them right if the table agrees on others."
        )
        table.warn("assumed", text, "Q-26")
    for hook in (*table.rules.player_sits, *table.rules.player_corrected):
        hook(table, player.id)


def _learn_new_cards(trial: Table, move: Sit) -> list[Card]:
    owner, known = seats.character_of(move.seat).id, {card.id for card in trial.state.cards}
    cards = (trial.card(one, owner, CHARACTER_TYPES, f"cards[{at}]") for at, one in enumerate(move.cards))
    return [teach(trial, card) for card in cards if card.id not in known]


def _latecomer(table: Table, seat: Seat) -> Player:
    characters = (*(player.character for player in table.state.players), seats.character_of(seat).id)
    try:
        player = seats.new_player(seat, seats.starting_gold(table.rules, characters), table.library)
    except Malformed as error:
        raise error.within("seat") from None
    _check_name_is_free(table, player.name)
    player = replace(player, id=_free_id(table, player.id))
    for hook in table.rules.latecomer_shaped:
        player = hook(table.state, player)
    return player


def _free_id(table: Table, wanted: str) -> str:
    """A player who has been renamed keeps the id of their old name, which a latecomer may share."""
    taken = {player.id for player in table.state.players}
    numbered = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
    return next(id for id in numbered if id not in taken)


def _announce(table: Table, player: Player, players: tuple[Player, ...], neighbour: Player) -> None:
    state = table.state
    changes = (
        table.change(None, "players", players),
        table.change(None, "inn", state.inn - player.gold),
        table.change(None, "drink_deck", max(0, state.drink_deck - player.drink_me)),
    )
    team = f", on the team “{player.team}”" if player.team else ""
    text = f"{player.name} sits down after {neighbour.name}{team} ({seats.numbers_of(player)})."
    changed = tuple(change for change in changes if change.before != change.after)
    table.tell("player_seated", text, "Q-26", player=player.id, changes=changed)


def _check_name_is_free(table: Table, name: str, but_for: str | None = None) -> None:
    for other in table.state.players:
        if other.id != but_for and slug(other.name) == slug(name):
            back = f" To bring {other.name} back in, put their values right." if other.out else ""
            detail = f"Somebody at this table is already called {other.name}."
            raise final("duplicate_player", detail, "SETUP-12", instead=f"Give another name.{back}")


def rename(table: Table, move: Rename) -> None:
    player, name = table.seated(move.player), seats.tidy_name(move.name)
    _check_name_is_free(table, name, but_for=player.id)
    if name == player.name:
        raise final(
            "already_done", f"{name} has that name already.", "SETUP-12", instead="Give another name."
        )
    text, change = f"{player.name} is now called {name}.", table.change(player.id, "name", name)
    table.tell("renamed", text, "SETUP-12", player=player.id, changes=(change,))


MECHANIC = Mechanic(moves={Sit: sit, Rename: rename})
