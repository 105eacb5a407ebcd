"""A player as they sit down, at setup or later."""

from collections.abc import Iterable

from msgspec import UNSET
from msgspec.structs import replace

from referee.base_game.players.hand import own_cards
from referee.base_game.players.values import with_values
from referee.cards.library import Library
from referee.cards.roster import Character, find_character, suggest_characters
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.model.moves import Seat
from referee.model.state import Player
from referee.refusal import Malformed
from referee.text import STEERING, slug

HAND_SIZE = 7
LEAST_STARTING_GOLD = 8


def starting_gold(rules: Mechanic, characters: Iterable[str]) -> int:
    players = sum(character not in rules.bystanders for character in characters)
    return LEAST_STARTING_GOLD if players <= 2 else 10 if players <= 6 else 12


def character_of(seat: Seat) -> Character:
    character = find_character(seat.character)
    if character is None:
        detail = f"“{seat.character}” is not a character that the referee knows."
        raise final("unknown_character", detail, "SETUP-6", suggestions=suggest_characters(seat.character))
    return character


def tidy_name(typed: str) -> str:
    if not slug(typed):
        raise Malformed("name", "a name needs a letter or a digit")
    return " ".join(STEERING.sub(" ", typed).split())


def new_player(seat: Seat, gold: int, library: Library) -> Player:
    character = character_of(seat)
    name = tidy_name(seat.name or character.short_name)
    top = character.max_fortitude if seat.max_fortitude is UNSET else seat.max_fortitude
    if seat.boss and seat.max_fortitude is UNSET and seat.fortitude is not UNSET:
        top = max(top, seat.fortitude)
    fresh = Player(
        id=slug(name),
        name=name,
        character=character.id,
        fortitude=top,
        alcohol=0,
        gold=gold,
        hand=HAND_SIZE if seat.hand_size is UNSET else seat.hand_size,
        maledictions=0,
        drink_me=1,
        out=None,
        debuffs=(),
        runes=(),
        totems=(),
        in_play=(),
        traits=character.traits,
        counters=dict(character.counters),
        companions={},
        prizes=(),
        team=" ".join((seat.team or "").split()).casefold() or None,
        boss=seat.boss,
        max_fortitude=top,
        hand_size=HAND_SIZE,
        actions=1,
        deck_size=character.deck_size,
        decks={},
        played={},
    )
    player = with_values(fresh, seat, library)
    return replace(player, decks={"character": max(0, player.deck_size - own_cards(player))})


def numbers_of(player: Player) -> str:
    return f"{player.fortitude} Fortitude, {player.alcohol} Alcohol Content, {player.gold} Gold"
