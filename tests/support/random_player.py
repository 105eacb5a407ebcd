"""A seeded player that knows no rules: it only picks from `options` and fills in their slots."""

import msgspec

import referee
from referee.model.moves import Move

WHOLE_DECKS = ("deirdre", "fiona", "gerki", "zot", "dimli", "eve", "fleck", "gog", "sera")
ALLIES = ("halden", "melvyn", "marah", "natyli")
_LIKING = {"reveal": 8, "choice": 8, "turn": 6, "gamble": 5, "table": 4, "response": 5, "combo": 3, "card": 3}


def filled(option, rng):
    move = dict(option.move)
    for slot in option.slots:
        values = [choice.value for choice in slot.choices]
        if not slot.many:
            if values and (slot.least or rng.random() < 0.9):
                move[slot.field] = rng.choice(values)
            continue
        size = rng.randint(slot.least, slot.most)
        picked = rng.choices(values, k=size) if slot.repeats else rng.sample(values, size)
        move[slot.field] = [*move.get(slot.field, ()), *picked]
    return msgspec.convert(move, Move)


def _can_be_made(state, option):
    """Unlike the referee, this player will not play from an empty hand or open an unknown Sea Event."""
    if any(slot.least and not slot.choices for slot in option.slots):
        return False
    return option.card is None or referee.find_player(state, option.move["player"]).hand > 0


def pick_option(state, rng):
    """Mostly the player whom the referee is waiting for, and a kind of move before a move of that kind."""
    players = [player.id for player in state.players if player.out is None]
    awaited = referee.view(state).waiting.player
    for player in (rng.choice(players) if rng.random() < 0.45 else awaited, awaited):
        offered = [option for option in referee.options(state, player) if _can_be_made(state, option)]
        if kinds := sorted({option.kind for option in offered}):
            (kind,) = rng.choices(kinds, [_LIKING[kind] for kind in kinds])
            fitting = [option for option in offered if option.kind == kind]
            return rng.choices(fitting, [1 / (1 + option.waits) ** 2 for option in fitting])[0]
    raise AssertionError(f"the game is stuck: {referee.view(state).waiting}")


def pick_move(state, rng):
    if state.drink_deck == 0 and not state.pending.frames and rng.random() < 0.5:
        return msgspec.convert({"type": "reshuffle"}, Move)
    return filled(pick_option(state, rng), rng)
