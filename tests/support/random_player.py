"""A seeded player that knows no rules: it picks from `options`, and may change things by hand."""

import msgspec

import referee
from referee.model.moves import Move, Purchase
from referee.model.pending import PHASES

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
    if _only_by_hand(state):
        combos = referee.options(state)
        return filled(rng.choice(combos), rng) if combos else pick_any_move(state, rng)
    if (
        state.drink_deck == 0
        and state.settings.track_drink_piles
        and not state.pending.frames
        and rng.random() < 0.5
    ):
        return msgspec.convert({"type": "reshuffle"}, Move)
    return filled(pick_option(state, rng), rng)


def _values(rng):
    choices = {
        "fortitude": range(21),
        "alcohol": range(21),
        "gold": range(13),
        "hand": range(9),
        "drink_me": range(4),
        "maledictions": range(3),
        "actions": range(3),
        "out": [None, None, "passed_out", "broke", "left"],
        "debuffs": [[], ["pain_curse"], ["mind_hex", "power_jinx"]],
        "counters": [{"Piety": 1}, {"mark": 1}, {"piety": None}],
    }
    return {field: rng.choice(choices[field]) for field in rng.sample(sorted(choices), rng.randint(1, 3))}


def by_hand(state, rng):
    """A sync, an adjustment or a player leaving, about anyone at all. The referee may refuse it."""
    everyone = [player.id for player in state.players]
    player, number = rng.choice(everyone), rng.choice([None, None, rng.randint(1, 9)])
    sync = {
        "type": "sync",
        "players": {one: _values(rng) for one in rng.sample(everyone, rng.randint(0, len(everyone)))},
        "turn": rng.choice([None, {"player": player, "phase": rng.choice(PHASES), "number": number}]),
        "pot": rng.choice([0, 0, 3]),
    }
    adjust = {"type": "adjust", "player": player, "set": _values(rng)}
    (move,) = rng.choices([sync, adjust, {"type": "leave", "player": player}], [4, 5, 1])
    return msgspec.convert(move, Move)


def _gains_and_losses(player, rng):
    def things():
        names = {"debuffs": "pain_curse", "runes": "ice", "totems": None, "in_play": "Shield"}
        return rng.choice([None, None, None, {(field := rng.choice(sorted(names))): [names[field]]}])

    by = {stat: rng.randint(-5, 4) for stat in rng.sample(["fortitude", "alcohol", "gold"], 2)}
    by |= rng.choice([{}, {}, {}, {"maledictions": rng.randint(-1, 1)}])
    return {"player": player.id, "by": by, "gains": things(), "loses": rng.choice([None, things()])}


def relative(state, rng):
    """A change or an adjustment by some amount, which the referee may refuse."""
    parts = [_gains_and_losses(player, rng) for player in rng.sample(state.players, rng.randint(1, 2))]
    change = {"type": "change", "changes": parts, "pot": rng.choice([0, 0, 0, 2, -state.pot])}
    return msgspec.convert(rng.choice([change, change, {"type": "adjust", **parts[0]}]), Move)


def house_rules(state, rng):
    name = rng.choice(["track_drink_piles", "assume_passes", "keep_score"])
    move = {"type": "house_rules", "set": {name: not getattr(state.settings, name)}}
    if move["set"] == {"keep_score": False}:
        move["turn"] = {"player": rng.choice(state.players).id, "phase": rng.choice(PHASES)}
    return msgspec.convert(move, Move)


def by_effect(state, rng):
    """A play by effect with a rider on it, put together as the phone does it. `None` if none is offered."""
    outlook = referee.outlook(state)
    if not outlook.plays:
        return None
    play = rng.choice(outlook.plays)
    return with_riders(
        filled(play, rng), play, rng.sample(outlook.riders.get(play.move["player"], [None]), 1)
    )


def with_riders(move, play, riders):
    card, bought = dict(move.card), ()
    for rider in filter(None, riders):
        effects = [one | {"who": play.victim} if one["who"] == "victim" else one for one in rider.effects]
        card["effects"] = [*card["effects"], *(one for one in effects if one["who"])]
        card |= {"picks": msgspec.to_builtins(rider.picks)} if rider.picks and play.slots else {}
        if rider.spends:
            card["power_ups"], bought = [{"cost": [rider.spends], "effects": []}], (Purchase(number=1),)
    return msgspec.structs.replace(move, card=card, power_ups=bought)


def seating(state, rng):
    """A latecomer or a new name, from few enough names that they clash. The referee may refuse it."""
    player, name = rng.choice(state.players), rng.choice(["Ana", "Ben", "Cy", "Zot", "Gog"])
    seat = {"name": name, "character": rng.choice(WHOLE_DECKS + ALLIES), "team": player.team}
    sit = {
        "type": "sit",
        "seat": seat | rng.choice([{}, {}, _values(rng)]),
        "after": rng.choice([None, player.id]),
    }
    return msgspec.convert(rng.choice([sit, {"type": "rename", "player": player.id, "name": name}]), Move)


def _only_by_hand(state):
    return state.settings.keep_score and not state.pending.frames


def pick_any_move(state, rng, by_hand_share=0.15):
    """An offered move, or one by hand that the referee accepts. Those can bring a finished game back."""
    while state.over or _only_by_hand(state) or rng.random() < by_hand_share:
        move = rng.choice([by_hand, by_hand, by_hand, seating, relative, relative, house_rules, by_effect])(
            state, rng
        )
        if move and not isinstance(referee.decide(state, move), referee.Refusal):
            return move
    return pick_move(state, rng)
