"""Laying the table: a new game, or the position that is already in front of the players."""

from msgspec import UNSET
from msgspec.structs import replace

from referee.base_game.players import losing
from referee.base_game.players.hand import own_cards
from referee.base_game.players.values import with_values
from referee.base_game.turn import phases, silence
from referee.cards.card import Card
from referee.cards.descriptions.describe import as_description, describe
from referee.cards.library import Library, NoSuchCard
from referee.cards.roster import Character, find_character, suggest_characters
from referee.engine.mechanic import Mechanic
from referee.engine.objections import Objection, final
from referee.engine.table import Table, side, unknown_card
from referee.model.events import Opening
from referee.model.moves import Seat, Setup, Variants
from referee.model.pending import Pending, Turn
from referee.model.state import Player, State
from referee.refusal import Malformed, Refusal
from referee.text import slug

HAND_SIZE = 7


def starting_gold(players: int) -> int:
    return 8 if players <= 2 else 10 if players <= 6 else 12


def start(rules: Mechanic, setup: Setup) -> Opening | Refusal:
    try:
        state = _laid(rules, setup)
        table = Table(state, rules)
        first = table.seated(setup.turn.player).id if setup.turn.player else state.players[0].id
        _announce(table)
        phases.begin_turn(table, first, setup.turn.number or 1, setup.turn.phase)
        losing.look_for_winner(table)
        silence.run_on(table)
    except Objection as objection:
        return objection.refusal
    return Opening(table=state, outcome=table.outcome())


def _announce(table: Table) -> None:
    seats = "; ".join(
        f"{player.name} ({player.fortitude} Fortitude, {player.alcohol} Alcohol Content, {player.gold} Gold)"
        for player in table.state.players
    )
    table.tell("game_started", f"The game begins: {seats}.", "SETUP-3", "SETUP-4", "SETUP-6", "SETUP-8")
    for hook in table.rules.game_starts:
        hook(table)


def _laid(rules: Mechanic, setup: Setup) -> State:
    cards = _described(setup)
    library = Library(cards)
    characters = [_character(seat) for seat in setup.players]
    gold = starting_gold(sum(character.id not in rules.bystanders for character in characters))
    players = tuple(
        _seated(at, seat, character, gold, library)
        for at, (seat, character) in enumerate(zip(setup.players, characters, strict=True))
    )
    state = State(
        seq=0,
        players=players,
        pending=Pending(turn=Turn(number=1, player=players[0].id, phase="draw", goes=())),
        pot=0,
        inn=0,
        over=False,
        winners=(),
        drink_deck=max(0, setup.settings.drink_deck_size - sum(player.drink_me for player in players)),
        malediction_deck=0,
        prizes={},
        tavern=None,
        sea_counters=None,
        cards=cards,
        settings=setup.settings,
    )
    _check_ids(state)
    for lay in rules.table_laid:
        state = lay(state, setup)
    if len({side(player) for player in state.players if player.character not in rules.bystanders}) < 2:
        raise final("too_few_sides", "A game needs at least two players or teams who can win.", "SETUP-12")
    for check in rules.values_set:
        check(state)
    return state


def _described(setup: Setup) -> tuple[Card, ...]:
    library = Library()
    for at, description in enumerate(setup.cards):
        try:
            library = library.with_card(describe(description, library))
        except NoSuchCard as error:
            raise unknown_card(error) from None
        except Malformed as error:
            raise error.within(f"cards[{at}]") from None
    return library.described


def _character(seat: Seat) -> Character:
    character = find_character(seat.character)
    if character is None:
        detail = f"“{seat.character}” is not a character that the referee knows."
        raise final("unknown_character", detail, "SETUP-6", suggestions=suggest_characters(seat.character))
    return character


def _seated(at: int, seat: Seat, character: Character, gold: int, library: Library) -> Player:
    name = " ".join((seat.name or character.short_name).split())
    if not slug(name):
        raise Malformed(f"players[{at}].name", "a name needs a letter or a digit")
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
    try:
        player = with_values(fresh, seat, library)
    except Malformed as error:
        raise error.within(f"players[{at}]") from None
    return replace(player, decks={"character": max(0, player.deck_size - own_cards(player))})


def _check_ids(state: State) -> None:
    ids = [player.id for player in state.players]
    for player in state.players:
        if ids.count(player.id) > 1:
            detail = f"Two players would both be called “{player.id}”."
            raise final("duplicate_player", detail, "SETUP-12", instead="Give one of them another name.")


def rematch(first: State, now: State) -> Setup:
    """A fresh game with the same seats, settings and variants, and every card described since."""
    seats = tuple(_same_seat(before, after) for before, after in zip(first.players, now.players, strict=True))
    prizes = (*first.prizes, *(title for player in first.players for title in player.prizes))
    return Setup(
        players=seats,
        cards=tuple(as_description(card) for card in now.cards),
        settings=first.settings,
        variants=Variants(prizes=prizes, tavern=first.tavern, sea_events=first.sea_counters is not None),
    )


def _same_seat(before: Player, after: Player) -> Seat:
    return Seat(
        name=before.name,
        character=before.character,
        team=before.team,
        boss=before.boss,
        traits=UNSET if after.traits is None else after.traits,
        max_fortitude=before.max_fortitude,
        hand_size=before.hand_size,
        actions=before.actions,
        gold=before.gold if before.boss else UNSET,
    )
