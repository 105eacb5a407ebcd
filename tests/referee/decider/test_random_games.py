"""Whole games by the random player, with what must hold after every move."""

import random
import re
from collections import Counter
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

import referee
from events.labels import label_of
from referee.cards.catalogue import all_cards
from referee.engine.objections import Objection
from referee.engine.table import Table
from referee.game import RULES
from referee.model.events import Opening, Outcome
from referee.model.moves import Move, Settle
from referee.model.state import Settings
from referee.rules import all_rules, rule
from referee.text import LINE
from tests.support import stand_ins
from tests.support.game import all_gold, stored
from tests.support.random_player import (
    ALLIES,
    WHOLE_DECKS,
    by_effect,
    filled,
    house_rules,
    pick_any_move,
    pick_move,
    relative,
)
from tests.support.sampling import first_few
from tests.support.tables import VARIANTS, any_game, seated, variant_game

LONGEST_GAME = 4000
FOR_PROGRAMS = re.compile(r"\w_\w|\[\d|#\d|[Ee]ntry \d")


def check_ranges(state):
    for player in state.players:
        assert 0 <= player.fortitude <= player.max_fortitude
        assert 0 <= player.alcohol <= max(20, player.max_fortitude)
        assert min(player.gold, player.drink_me, player.maledictions) >= 0
        assert player.maledictions <= player.hand
        assert not player.out or (player.gold, player.hand, player.debuffs) == (0, 0, ())
        assert len(player.runes) + player.decks.get("rune", 0) <= 12
        assert len(player.totems) + player.decks.get("totem", 0) <= 18
    assert max(Counter(token for p in state.players for token in p.debuffs).values(), default=0) <= 2
    boss = any(player.boss and player.character == "marah" for player in state.players)
    assert sum(player.maledictions for player in state.players) + state.malediction_deck <= 15 + 5 * boss
    assert not any(player.maledictions for player in state.players if player.character in ("marah", "otto"))
    assert state.pot == 0 or referee.view(state).round is not None


def prizes(state):
    return sorted([*state.prizes, *(title for player in state.players for title in player.prizes)])


def play_out(setup, seed):
    rng = random.Random(seed)
    opening = referee.start(setup)
    live, folded = referee.begin(opening), referee.begin(stored(opening, Opening))
    gold, all_prizes = all_gold(live), prizes(live)
    for _ in range(LONGEST_GAME):
        if live.over:
            return live
        move = pick_move(live, rng)
        outcome = referee.decide(live, move)
        assert isinstance(outcome, Outcome), (move, outcome)
        for said in (*outcome.events, *outcome.warnings):
            assert said.text and said.rules and all(map(rule, said.rules)), said
        live, folded = referee.advance(live, outcome), referee.advance(folded, stored(outcome, Outcome))
        assert folded == live
        assert (all_gold(live), prizes(live)) == (gold, all_prizes)
        check_ranges(live)
    raise AssertionError("the game did not finish")


@pytest.mark.parametrize("seed", first_few(7, range(203)))
def test_a_base_game_reaches_a_winner(seed):
    characters = random.Random(seed).sample(WHOLE_DECKS, 2 + seed % 7)
    assert play_out(seated(characters), seed).winners


@pytest.mark.parametrize("seed", first_few(4, range(40)))
def test_the_four_allies_finish_a_game_together(seed):
    rng = random.Random(seed)
    characters = [*ALLIES, *rng.sample(WHOLE_DECKS, seed % 3)]
    rng.shuffle(characters)
    assert play_out(seated(characters, cards=stand_ins.ALLIES if seed % 4 else []), seed).winners


@pytest.mark.parametrize("seed", first_few(1, range(6)))
@pytest.mark.parametrize("name", VARIANTS)
def test_a_game_of_each_variant_finishes(name, seed):
    winners = play_out(variant_game(name, seed), seed).winners
    assert winners and "otto" not in winners


@pytest.mark.parametrize("seed", first_few(2, range(14)))
def test_every_offered_move_is_accepted(seed):
    rng = random.Random(seed)
    state = referee.begin(referee.start(variant_game(VARIANTS[seed % len(VARIANTS)], seed)))
    for _ in range(120):
        if state.over:
            break
        for option in referee.options(state):
            move = filled(option, rng)
            assert isinstance(outcome := referee.decide(state, move), Outcome), (move, outcome)
        state = referee.advance(state, referee.decide(state, pick_move(state, rng)))


def light_game(seed):
    setup = variant_game(VARIANTS[seed % len(VARIANTS)], seed) if seed % 2 else seated([*ALLIES, "zot"])
    return replace(setup, settings=Settings(track_drink_piles=False, assume_passes=True))


@pytest.mark.parametrize("seed", first_few(2, range(10)))
def test_a_game_with_no_orders_and_few_passes_finishes(seed):
    assert play_out(light_game(seed), seed).winners


def check_outlook(state, outlook):
    """It agrees with `settle`, wherever that stops at nothing which the outlook looks past."""
    assert all(0 < len(text) <= LINE for text in (outlook.line or ".", outlook.ask))
    settled = referee.advance(state, referee.decide(state, Settle()))
    view = referee.view(settled)
    outs = {
        one.id: one.out for one in settled.players if one.out and not referee.find_player(state, one.id).out
    }
    if not outs and view.waiting and view.waiting.for_ in ("turn", "gamble"):
        assert (outlook.players, outlook.pot, outlook.round) == (view.players, view.pot, view.round)
    assert outlook.going_out.items() <= outs.items() or view.waiting.for_ in ("reveal", "choice")


@pytest.mark.parametrize("seed", first_few(4, range(16)))
def test_the_outlook_is_true_short_and_offers_only_what_is_accepted(seed):
    rng = random.Random(seed)
    state = referee.begin(referee.start(light_game(seed)))
    for _ in range(70):
        outlook = referee.outlook(state)
        check_outlook(state, outlook)
        for play in rng.sample(outlook.plays, min(6, len(outlook.plays))):
            outcome = referee.decide(state, filled(play, rng))
            assert isinstance(outcome, Outcome), (play, outcome)
            assert referee.advance(state, outcome).cards == state.cards
        move = (rng.random() < 0.3 and by_effect(state, rng)) or pick_any_move(state, rng)
        outcome = referee.decide(state, move)
        assert isinstance(outcome, Outcome), (move, outcome)
        said = [one.text for one in (*outcome.warnings, *outlook.questions)]
        said += [headline := referee.headline(state, move, outcome), label_of(state, move, outcome)]
        assert 0 < len(headline) <= LINE and not FOR_PROGRAMS.search(" ".join([*said, outlook.line or ""]))
        state = referee.advance(state, outcome)


def wild_move(state, rng):
    """Any card at any moment, overruled as often as not, and everything that a table does by hand."""
    player, other = (rng.choice(state.players).id for _ in range(2))
    card = rng.choice([*all_cards(), *state.cards]).id
    answer = rng.choice([None, other, *(item.id for item in referee.view(state).stack)])
    targets = rng.choice([None, [other], [other, player], ["gizmo-1"]])
    stat = rng.choice(["fortitude", "alcohol", "gold", "drink_me", "hand"])
    play = {
        "type": "play",
        "player": player,
        "card": card,
        "targets": targets,
        "answering": answer,
        "count": 1,
    }
    moves = [
        *[play] * 14,
        {**play, "power_ups": [{"number": 1}], "protects": other},
        {"type": rng.choice(["drink", "reveal"]), "player": player, "card": rng.choice([card, "Mead", None])},
        {"type": rng.choice(["draw", "end_turn", "pass", "choose"]), "player": player},
        {"type": rng.choice(["reshuffle", "resolve", "settle"])},
        {"type": "order", "player": player, "target": other},
        {
            "type": "combo",
            "player": player,
            "totems": [one["title"] for one in rng.sample(stand_ins.TOTEMS, 3)],
        },
        {"type": "adjust", "player": player, "set": {stat: rng.randint(0, 12)}},
    ]
    rare = [
        {"type": "leave", "player": player},
        {"type": "adjust", "player": player, "set": {"out": rng.choice([None, None, "left"])}},
        {"type": "sync", "pot": rng.randint(0, 2), "turn": rng.choice([None, {"player": player}])},
    ]
    if rng.random() < 0.08:
        return rng.choice([relative, relative, house_rules])(state, rng)
    move = rng.choice(rare if rng.random() < 0.04 else moves)
    return msgspec.convert({**move, "overrule": rng.choice([None, "we say so"])}, Move)


def check_an_objection_changes_nothing(state, move):
    """The move is tried again on the same table after each silence, and nothing is rolled back."""
    table = Table(state, RULES)
    table.overruled = None if move.overrule is None else []
    try:
        RULES.moves[type(move)](table, move)
    except Objection:
        assert table.outcome() == Table(state, RULES).outcome(), move


@pytest.mark.parametrize("seed", first_few(7, range(28)))
def test_whatever_the_table_says_is_ruled_on_and_leaves_a_game_that_can_go_on(seed):
    rng = random.Random(seed)
    state = referee.begin(referee.start(variant_game(VARIANTS[seed % len(VARIANTS)], seed)))
    gold = all_gold(state)
    for _ in range(400):
        if state.over:
            break
        move = wild_move(state, rng) if rng.random() < 0.7 else pick_move(state, rng)
        check_an_objection_changes_nothing(state, move)
        ruling = referee.decide(state, move)
        if isinstance(ruling, Outcome):
            state = referee.advance(state, stored(ruling, Outcome))
            assert referee.faults(state) == [], move
            assert all_gold(state) == gold
        else:
            assert ruling.detail and ruling.instead and all(map(rule, ruling.rules)), ruling
            assert not FOR_PROGRAMS.search(f"{ruling.detail} {ruling.instead}"), ruling


@pytest.mark.parametrize("seed", first_few(4, range(9, -1, -1)))
def test_no_change_by_hand_breaks_a_later_read(seed):
    rng = random.Random(seed)
    state = referee.begin(referee.start(any_game(seed)))
    for _ in range(80):
        move = pick_any_move(state, rng, by_hand_share=0.3)
        outcome = referee.decide(state, move)
        state = referee.advance(state, stored(outcome, Outcome))
        view = referee.view(state)
        assert referee.faults(state) == [], move
        assert view.turn.player in view.turn.players, move
        if not view.over:
            # A card still waits for responses when its player has gone home.
            is_in = referee.find_player(state, view.waiting.player).out is None
            assert (referee.options(state) or state.settings.keep_score) and (
                is_in or view.waiting.for_ == "responses"
            ), move
        assert [event.text for event in outcome.events if "nobody." in event.text] == [], move


def expected_cause(event, previous, titles):
    """What the cause must mention, where that can be told from the events alone."""
    if previous and previous.type == "debuff_fired":
        return "Pain Curse" if event.type == "fortitude" else "Mind Hex"
    if previous and previous.type == "sobered_up" and event.type == "alcohol":
        return "sobering up"
    if event.type in ("fortitude", "alcohol", "maledictions", "card_played") and event.id in titles:
        return titles[event.id]
    by_rule = {
        "GAMBLE-4": "the ante",
        "LOSE-6": "passing out",
        "CONTEST-6": "Contest",
        "TURN-2": "Discard and",
    }
    return "by hand" if event.type == "adjusted" else by_rule.get(event.rules[0], "")


@pytest.mark.parametrize("seed", first_few(3, range(10)))
def test_every_change_records_its_own_cause(seed):
    rng, titles = random.Random(seed), {}
    state = referee.begin(referee.start(any_game(seed)))
    for _ in range(200):
        outcome = referee.decide(state, pick_any_move(state, rng, by_hand_share=0.03))
        state = referee.advance(state, outcome)
        for previous, event in pairwise((None, *outcome.events)):
            if event.type in ("card_played", "drink_revealed", "event_revealed"):
                title = event.card.title if event.card else "Totem Combo"
                titles.setdefault(event.id, title.rstrip("!.").removesuffix(" with a Chaser"))
            assert bool(event.cause) == bool(event.changes), event
            assert not event.changes or expected_cause(event, previous, titles) in event.cause, event


def ruled_on(ruling):
    """All of a ruling but the rules that it cites."""
    if isinstance(ruling, Outcome):
        return [(event.type, event.text, event.changes) for event in ruling.events]
    return replace(ruling, rules=())


@pytest.mark.parametrize("seed", first_few(2, range(7)))
def test_the_rules_that_a_card_cites_change_no_ruling(seed):
    rng = random.Random(seed)
    plain = referee.begin(referee.start(variant_game(VARIANTS[seed], seed)))
    plain = replace(plain, cards=(*all_cards(), *plain.cards))
    every_rule = tuple(each.id for each in all_rules())
    citing = replace(plain, cards=tuple(replace(card, rules=every_rule) for card in plain.cards))
    for _ in range(150):
        if plain.over:
            break
        move = wild_move(plain, rng) if rng.random() < 0.5 else pick_move(plain, rng)
        ruling, twin = referee.decide(plain, move), referee.decide(citing, move)
        assert ruled_on(ruling) == ruled_on(twin), move
        if isinstance(ruling, Outcome):
            plain, citing = referee.advance(plain, ruling), referee.advance(citing, twin)
