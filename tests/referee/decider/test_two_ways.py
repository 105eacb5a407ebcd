"""However a play is entered, it has one result. Each test makes up cards, and enters them in two ways."""

import random

import pytest
from msgspec.structs import replace

import referee
from referee.model.moves import Play
from tests.support.ally_cards import (
    RAGE,
    action,
    alcohol,
    debuff,
    draw,
    fortitude,
    malediction,
    pay,
    power_up,
    totem,
)
from tests.support.game import Game, Refused
from tests.support.random_player import filled, pick_option
from tests.support.sampling import first_few
from tests.support.tables import any_game

SEEDS = first_few(25, range(60))
OTHERS = ("zot", "natyli", "marah")
DODGE = {"title": "Dodge", "type": "sometimes", "effects": [{"do": "ignore"}]}
RESPONSES = (
    DODGE,
    {"title": "Rebound", "type": "sometimes", "effects": [{"do": "redirect", "who": "attacker"}]},
    {"title": "Parry", "type": "sometimes", "effects": [{"do": "reduce", "amount": 1}]},
    {"title": "On the house", "type": "sometimes", "effects": [{"do": "inn_pays"}]},
)


def made_up_effect(rng, whos=("target", "target", "self", "others", "all", "responders")):
    who, amount = rng.choice(whos), rng.randint(1, 3)
    numbered = [
        *[fortitude(who, -amount)] * 3,
        alcohol(who, amount),
        pay(who, "inn", amount),
        draw(amount, who),
        malediction(who),
    ]
    extras = [{}, {}, {}, {"spelled": True}, {"despite_ignore": True}, {"only_if": "marked"}]
    extras += [{"per_malediction": "own"}, {"only_at": {"counter": "heat", "most": 1}}]
    return rng.choice([rng.choice(numbered) | rng.choice(extras)] * 6 + [debuff("pain_curse", who)])


def made_up_effects(rng, **more):
    return [made_up_effect(rng, **more) for _ in range(rng.randint(1, 3))]


def seats(rng, first, **values):
    own = {"debuffs": ["power_jinx"] * rng.randint(0, 2), "counters": {"heat": rng.randint(0, 3)}, **values}
    zot = {"maledictions": rng.randint(0, 2), "counters": {"marks": rng.randint(0, 1)}}
    return {first: own, "zot": zot, "natyli": {}, "marah": {}}


def result(table, responses_seed, *steps):
    """Where the steps lead, with the same few responses after them; or that they are refused."""
    game, rng = Game(**table), random.Random(responses_seed)
    try:
        for step in steps:
            step(game)
    except Refused:
        return "refused"
    accepted = []
    for player in rng.sample(OTHERS, 2):
        try:
            game.play(player, rng.choice(RESPONSES), answering=game.view.stack[0].id)
            game.resolve()
            accepted.append(player)
        except Refused:
            continue
    game.settle()
    return accepted, game.view.players


def picks_someone(effects):
    return any(effect.get("who") == "target" for effect in effects)


@pytest.mark.rules("CARD-7", "NOTE-12")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_malediction_attached_or_played_straight_after(seed):
    rng = random.Random(seed)
    host = action(*made_up_effects(rng), title="Host", picks={"up_to": rng.randint(1, 3)})
    rage = {"title": RAGE, "effects": made_up_effects(rng)}
    table = {"cards": [rage], **seats(rng, "halden", maledictions=2)}
    aimed = [rng.choice(OTHERS)] if picks_someone([*host["effects"], *rage["effects"]]) else []
    hosts_own = aimed if picks_someone(host["effects"]) else []
    if not hosts_own:
        del host["picks"]
    attached = result(table, seed, lambda game: game.play("halden", host, *aimed, attach=[RAGE]))
    assert attached == result(
        table,
        seed,
        lambda game: game.play("halden", host, *hosts_own),
        lambda game: game.play("halden", RAGE, *([] if hosts_own else aimed)),
    )


@pytest.mark.rules("TOTEM-9")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_or_a_totem(seed):
    rng = random.Random(seed)
    facts = {"effects": made_up_effects(rng), "picks": {"up_to": rng.randint(1, 3)}}
    facts |= rng.choice([{}, {"cost": {"gold": 2}}, {"cannot_be": ["ignored"]}])
    cards = [totem("First", "mind", "damage") | facts, totem("Last", "damage")]
    table = {"cards": cards, **seats(rng, "halden")}
    aimed = (
        rng.choice([None, rng.sample(OTHERS, rng.randint(0, 3))]) if picks_someone(facts["effects"]) else None
    )

    def as_a_combo(game):
        game.adjust("halden", totems=["First", "Last"], hand=6)
        game.move("combo", player="halden", totems=["First", "Last"], targets=aimed)

    as_a_card = result(table, seed, lambda game: game.play("halden", action() | facts, targets=aimed))
    assert as_a_card == result(table, seed, as_a_combo)


@pytest.mark.rules("RUNE-5")
@pytest.mark.parametrize("seed", SEEDS)
def test_power_ups_bought_in_any_order_or_printed_on_the_card(seed):
    rng = random.Random(seed)
    own, first, second = (made_up_effects(rng) for _ in range(3))
    instead = rng.random() < 0.5
    card = action(
        *own, power_ups=[power_up(["any"], *first), power_up(["ice"], *second) | {"instead": instead}]
    )
    printed = action(*second, *first) if instead else action(*own, *first, *second)
    bought = [{"number": 1, "pay": ["fire"]}, {"number": 2, "pay": ["ice"]}]
    bought = [rng.choice([one, {"number": one["number"]}]) for one in rng.sample(bought, 2)]
    table, aimed = seats(rng, "melvyn"), ["zot"] * picks_someone(printed["effects"])
    assert result(table, seed, lambda game: game.play("melvyn", printed, *aimed)) == result(
        table,
        seed,
        lambda game: game.adjust("melvyn", runes=["ice", "fire"]),
        lambda game: game.play("melvyn", card, *aimed, power_ups=bought),
    )


@pytest.mark.rules("CARD-7")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_debuff_named_on_play_or_asked_for(seed):
    rng = random.Random(seed)
    chosen = [debuff("chosen", rng.choice(["target", "others"])) for _ in range(rng.randint(1, 2))]
    card, table = action(fortitude("target", -2), *made_up_effects(rng), *chosen), seats(rng, "halden")
    tokens = rng.choices(["pain_curse", "mind_hex", "power_jinx"], k=len(chosen))
    answers = [lambda game, token=token: game.choose("halden", token) for token in tokens]
    named = result(table, seed, lambda game: game.play("halden", card, "zot", debuffs=tokens))
    assert named == result(table, seed, lambda game: game.play("halden", card, "zot"), *answers)


@pytest.mark.rules("NOTE-22", "IGNORE-2")
@pytest.mark.parametrize("seed", SEEDS)
def test_drinks_given_to_players_named_on_play_or_asked_for(seed):
    rng = random.Random(seed)
    gifts = [
        {"do": "give_drinks", "amount": rng.randint(1, 3), "source": source, "spelled": rng.random() < 0.5}
        for source in rng.sample(["deck", "pile"], rng.randint(1, 2))
    ]
    card, table = action(alcohol("others", 3), *gifts), seats(rng, "melvyn", drink_me=rng.randint(0, 3))
    taker, ignores = rng.choice(OTHERS), rng.random() < 0.3

    def played(*named):
        game = Game(**table)
        game.play("melvyn", card, *named)
        if ignores:
            game.play(taker, DODGE)
        game.settle()
        while not named and game.waiting[0] == "choice":
            game.choose("melvyn", None, taker)
        return game.view.players, game.view.drink_deck

    assert played(taker) == played()


@pytest.mark.rules("SEA-6", "IGNORE-8")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_that_everyone_ignores_with_cards_or_against_leviathan(seed):
    rng = random.Random(seed)
    effects = made_up_effects(rng, whos=("target", "self", "others", "all"))
    card, aimed = action(fortitude("all", -1), *effects), ["zot"] * picks_someone(effects)
    table = seats(rng, "halden", debuffs=[])

    one_by_one = Game(**table)
    one_by_one.play("halden", card, *aimed)
    for player in table:
        one_by_one.play(player, DODGE | {"ability": True, "owner": player})
        one_by_one.resolve()
    one_by_one.settle()

    fight = Game(phase="drink", **table)
    fight.drink("halden", {"title": "Kraken", "type": "drink_event", "effects": [{"do": "fight"}]})
    fight.play("halden", card, *aimed)
    fight.settle()
    fight.adjust("halden", drink_me=1)
    assert fight.view.players == one_by_one.view.players


def with_less_said(move):
    """The same play with one field left out that the position may settle."""
    if move.targets:
        yield replace(move, targets=None)
    if move.mode:
        yield replace(move, mode=None)
    if move.answering:
        yield replace(move, answering=None)
    if move.count is not None:
        yield from (replace(move, count=None), replace(move, discard=None))
    if move.power_ups and not any(" " in item for one in move.power_ups for item in one.pay):
        yield replace(move, power_ups=tuple(replace(one, pay=None) for one in move.power_ups))


@pytest.mark.rules("CARD-7")
@pytest.mark.parametrize("seed", first_few(2, range(7)))
def test_a_field_left_out_is_asked_for_or_changes_nothing(seed):
    rng = random.Random(seed)
    state = referee.begin(referee.start(any_game(seed)))
    for _ in range(150):
        if state.over:
            break
        option = pick_option(state, rng)
        move = filled(option, rng)
        outcome = referee.decide(state, move)
        optional = any(slot.least == 0 for slot in option.slots)
        if isinstance(move, Play) and not option.waits and not optional:
            for shorter in with_less_said(move):
                ruling = referee.decide(state, shorter)
                assert ruling == outcome or getattr(ruling, "code", "").startswith("needs_"), (move, shorter)
        state = referee.advance(state, outcome)
