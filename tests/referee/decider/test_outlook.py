"""The table as it will stand if nobody responds, and the questions about what was assumed."""

import pytest

import referee
from referee.cards.briefs import LONGEST, brief
from referee.cards.catalogue import all_cards
from referee.cards.descriptions.describe import as_description
from referee.cards.library import Library
from referee.text import LINE
from tests.support.ally_cards import BRIBES, COMMUNE, GAMBLING, SACRIFICE, TWO_HANDS, anytime
from tests.support.game import Game
from tests.support.night import LIGHT
from tests.support.random_player import WHOLE_DECKS


def outlook(game):
    return referee.outlook(game.state)


def answer(game, move):
    fields = dict(move)
    game.move(fields.pop("type"), **fields)


def test_with_nothing_waiting_it_is_the_table_as_it_stands():
    game = Game(zot={}, gerki={})
    assert (outlook(game).players, outlook(game).line, outlook(game).ask) == (
        game.view.players,
        None,
        "Zot's turn",
    )


@pytest.mark.rules("LOSE-4")
def test_it_says_who_is_about_to_go_and_puts_nobody_out():
    game = Game(zot={}, gerki={"alcohol": 19})
    game.play("zot", "Down Pooky!")
    seen = outlook(game)
    assert (seen.going_out, seen.players[1].out, seen.players[1].fortitude) == (
        {"gerki": "passed_out"},
        None,
        19,
    )
    assert (seen.line, seen.ask) == ("Gerki loses 1 Fortitude and is about to pass out", "Any last cards?")
    game.settle()
    assert (outlook(game).going_out, outlook(game).ask) == ({}, "Zot wins!")


@pytest.mark.rules("GAMBLE-8", "GAMBLE-10")
@pytest.mark.parametrize(("card", "pot"), [("I raise!", 6), ("This time, we'll use my dice.", 3)])
def test_whoever_raises_or_cheats_is_in_control_unless_answered(card, pot):
    game = Game(gerki={}, zot={}, fiona={})
    game.play("gerki", GAMBLING)
    game.play("zot", card)
    seen = outlook(game)
    assert (seen.round.controller, seen.round.passed, seen.pot, seen.ask) == (
        "zot",
        (),
        pot,
        "Zot is in control",
    )


@pytest.mark.rules("CONTEST-3")
def test_a_contest_names_its_leader_or_the_tie_and_pays_only_once_it_is_whole():
    game = Game(phase="drink", marah={}, zot={}, fiona={})
    game.drink("marah", "Drinking Contest!")
    game.reveal("marah", "Dragon Breath Ale")
    assert (outlook(game).line, outlook(game).ask) == ("Marah leads the Contest with 4", "Which Drink, Zot?")
    assert (outlook(game).players[0].alcohol, outlook(game).players[0].gold) == (4, 10)
    game.reveal("zot", "Wine")
    game.reveal("fiona", "Water")
    assert outlook(game).players[0].gold == 12
    game.play("fiona", {"type": "sometimes", "effects": [{"do": "alter_drink", "by": 2}]}, answering="zot")
    assert outlook(game).line == "Marah and Zot tie on 4"


def test_no_table_and_no_name_makes_a_line_long():
    game = Game(marah={"name": "M" * 40}, **{name: {"gold": 1 + at} for at, name in enumerate(WHOLE_DECKS)})
    game.play("m" * 40, BRIBES)
    assert max(map(len, (outlook(game).line, game.headline))) <= LINE
    assert outlook(game).line == "Deirdre is about to be thrown out"


def test_every_card_has_a_brief_that_fits_a_button():
    assert all(0 < len(brief(card)) <= LONGEST + 2 for card in all_cards())


def test_a_card_whose_outcome_the_table_enters_is_never_resolved_without_it():
    game = Game(zot={}, gerki={})
    game.play("zot", anytime({"do": "manual"}))
    assert (outlook(game).line, outlook(game).ask) == (
        "The table enters what the card does",
        "What does the card do, Zot?",
    )
    assert [(one.label, one.what) for one in game.options() if one.kind == "choice"] == [
        ("Enter the outcome", "outcome")
    ]
    with game.refused():
        game.order("zot")
    game.move("house_rules", set={"keep_score": True})
    game.settle()
    assert game.view.waiting.what == "outcome"
    game.choose("zot", "done")
    assert game.state.pending.frames == ()


@pytest.mark.rules("NOTE-26")
def test_a_number_that_has_been_counted_is_said_as_it_comes_out():
    game = Game(zot={"maledictions": 3}, marah={})
    (offered,) = [one for one in game.options("zot") if one.move.get("count") == 2]
    assert (offered.preview, offered.brief) == ("You lose 2 Fortitude.", "Lose 2 Fortitude")
    assert (offered.title, offered.how) == (SACRIFICE, "discarding 2 Maledictions")
    answer(game, offered.move)
    assert (game.view.stack[0].text, outlook(game).line) == (
        "Zot loses 2 Fortitude.",
        "Zot loses 2 Fortitude",
    )


def test_an_assumption_is_a_question_until_the_table_says_yes():
    game = Game(halden={}, zot={})
    game.play("halden", COMMUNE)
    game.settle()
    (question,) = outlook(game).questions
    assert question.text == "Is this an Action Card?"
    answer(game, question.yes)
    assert outlook(game).questions == ()
    game.play("halden", COMMUNE, overrule="Again")
    assert game.warned == set()


def test_each_doubt_about_each_card_can_be_confirmed_and_nothing_else_changes():
    for card in (card for card in all_cards() if card.assumed):
        game = Game(zot={}, gerki={})
        game.describe(id=card.id, assumed=card.assumed[1:])
        (known,) = game.state.cards
        assert as_description(known) | {"assumed": 0, "evidence": 0} == as_description(card) | {
            "assumed": 0,
            "evidence": 0,
        }
        assert (known.id, known.assumed) == (card.id, card.assumed[1:])


@pytest.mark.parametrize("whole", [False, True])
def test_a_type_that_is_put_right_is_no_longer_assumed(whole):
    game = Game(halden={}, zot={})
    known = as_description(Library().find(COMMUNE)) if whole else {"title": COMMUNE, "owner": "halden"}
    game.describe(**known | {"type": "anytime"})
    game.play("halden", COMMUNE)
    assert (game.warned, outlook(game).questions) == (set(), ())


def test_a_card_with_several_doubts_is_asked_about_one_at_a_time():
    game = Game(marah={}, zot={})
    game.play("marah", GAMBLING)
    game.play("marah", TWO_HANDS)
    asked = []
    while questions := outlook(game).questions:
        asked.append(questions[0].text)
        answer(game, questions[0].yes)
    assert asked == [
        "Is this a Sometimes Card?",
        "Do you play it during a Round of Gambling?",
        "Is this all that it does: Draw 4?",
    ]


@pytest.mark.rules("TRAIT-7")
@pytest.mark.parametrize(("reply", "alcohol"), [("yes", 2), ("no", 1)])
def test_a_drinker_of_unknown_traits_is_asked(reply, alcohol):
    game = Game(phase="drink", halden={}, zot={})
    game.drink("halden", "Troll Swill")
    (question,) = outlook(game).questions
    assert question.text == "Is Halden a troll?"
    answer(game, getattr(question, reply))
    assert (outlook(game).questions, outlook(game).players[0].alcohol) == ((), alcohol)


def test_a_line_that_is_too_long_keeps_everyones_numbers():
    game = Game(gerki={}, marah={"debuffs": ["mind_hex"]}, natyli={}, zot={}, settings=LIGHT)
    game.drink("gerki", "Round on the House!")
    game.reveal("gerki", "Wine")
    assert referee.outlook(game.state).line == "Everyone but Marah gains 2 Alcohol; Marah gains 3 Alcohol"


@pytest.mark.parametrize(
    ("left", "line"),
    [(3, "Wrench's Gizmo 1 loses 2 Fortitude"), (2, "Wrench loses Gizmo 1 and loses 1 Fortitude")],
)
def test_a_hit_on_a_gizmo_names_it(left, line):
    game = Game(gerki={}, wrench={"companions": {"gizmo-1": left}})
    game.play("gerki", "How did this get stuck in your back?", "gizmo-1")
    assert outlook(game).line == line
