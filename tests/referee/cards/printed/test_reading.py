"""The reader never guesses and never skips, however the words came to it."""

from random import Random

import msgspec
import pytest

from referee import Malformed, limits
from referee.cards.descriptions.describe import describe
from referee.cards.gaps import missing
from referee.cards.library import Library
from referee.cards.printed import agrees, read_card, read_type, recognise
from referee.cards.printed.blanks import as_card
from tests.support.card_sentences import TYPE_LINES, random_text

HIT = "Pick another player. They lose 5 Fortitude."
CLEAN = "Pick another player. They lose 5 Fortitude and gain a Pain Curse. Draw 3 cards."


def card_of(text, type="Action", **given):
    reading = read_card(text, type=type, **given)
    assert (reading.unread, reading.missing) == ((), ())
    return as_card(reading.description)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        "pick another player they lose 5 fortitude and gain a pain curse draw 3 cards",
        " Pick another\xa0player.\r\nThey lose 5 Forti-\r\ntude and gain a Pain Curse.\n\nDraw ３ cards ",
        "Piek another p1ayer. Thev lose 5 Fortitnde and gain a Paln Curse. Draw 3 eards.",
        "Pickanother player.Theylose5Fortitude and gain a Pain Curse, Draw 3 cards.",
        "Pick another. player. They lose 5 Forti tude & gain a Pain Curse; draw 3 cards!",
        f"Stitch in time\nAction\n{CLEAN}",
        f"“{CLEAN}”",
    ],
)
def test_typed_pasted_and_misread_words_give_the_same_card(text):
    read, clean = card_of(text), card_of(CLEAN)
    assert (read.effects, read.picks) == (clean.effects, clean.picks)


def test_a_whole_card_that_is_pasted_brings_its_title_and_type():
    card = card_of(f"Stitch\nin time!\nAnvtime\n{HIT}", type=None)
    assert (card.title, card.type) == ("Stitch in time!", "anytime")


def test_mended_words_are_shown():
    reading = read_card("Draw 3 eards.", type="Action")
    assert [(word.seen, word.read) for word in reading.mended] == [("eards", "cards")]


@pytest.mark.rules("DEBUFF-7")
def test_a_number_word_is_not_a_numeral():
    effects = card_of("Draw a card. Gain three Fortitude. Lose 3 Alcohol Content.").effects
    assert [effect.spelled for effect in effects] == [True, True, False]


def test_dictation_does_not_say_how_a_number_is_printed_so_that_is_shown_as_assumed():
    card = card_of("pick another player they lose two fortitude")
    assert (card.effects[0].by, card.effects[0].spelled) == (-2, False)
    assert card.assumed == ("that its numbers are printed as numerals",)


@pytest.mark.parametrize("lost", ["", "I ", "l ", "? ", "| ", "S ", "too "])
def test_a_lost_number_is_asked_for_and_a_loss_stays_a_loss(lost):
    text = f"Pick another player. They lose {lost}Fortitude."
    reading = read_card(text, type="Action")
    assert (reading.unread, reading.missing) == ((), ("effects[0].by",))
    assert reading.questions[0].text.endswith("Another player loses __ Fortitude.")
    assert card_of(text, answers={"effects[0].by": 5}) == card_of(HIT)


def test_a_drinks_lost_number_is_asked_for():
    reading = read_card("Lose Fortitude. Gain 5 Alcohol Content.", type="Drink", title="Gutter Gin")
    assert missing(describe(reading.description, Library())) == reading.missing == ("fortitude",)
    drink = card_of("Lose Fortitude. Gain 5 Alcohol Content.", "Drink", answers={"fortitude": 3})
    assert (drink.alcohol, drink.fortitude) == (5, -3)


@pytest.mark.parametrize(
    ("type", "read", "unread"),
    [
        ("Action", HIT, "Swap seats with them."),
        ("Action", HIT, "If they are a Troll, they lose 2 more."),
        ("Action", HIT, "If they have a Malediction, they lose 7 Fortitude instead."),
        ("Action", HIT, "If they have a Malediction, draw 3 cards."),
        ("Action", HIT, "Pick another player."),
        ("Action", HIT, "This card can't be Ignored by Trolls."),
        ("Action", HIT, "[unreadable]"),
        ("Action", HIT, "Drink"),
        ("Action", "", "Gain 5 Fortitude ane draw 3 cards."),
        ("Action", HIT, "🔥: Draw 3 cards."),
        ("Action", HIT, "When you lose Fortitude, draw 3 cards."),
        ("Action", HIT, "Discard a Ward."),
        ("Action", HIT, "Ignore a Drink."),
        ("Action", HIT, "All anted Gold stays in the pot."),
        ("Action", "Pick another player.", "They lose 5 Fortitude unless they pay you 3 Gold."),
        ("Action", "Pick another player.", "They lose 5 Fortitude or discard 3 cards."),
        ("Action", "Pick another player.", "They lose 5 Fortitude draw 3 cards."),
        ("Action", "Pick another player.", "They draw 3 cards from your Character Deck."),
        ("Action", "", "pick another player they lose 5 fortitude then draw 3 cards"),
        ("Sometimes", "Play this when another player reveals a Drink.", "Ignore that Drink."),
        ("Action", "Pick another player.", "They lose up to 5 Fortitude."),
        ("Action", "Pick another player.", "They lose 1-2 Fortitude."),
        ("Action", "Pick another player.", "They lose 1.5 Fortitude."),
        ("Action", "Pick another player.", "They lose 500 Fortitude."),
        ("Action", "Pick another player.", "They don't lose 5 Fortitude."),
        ("Action", "Pick another player.", "They lose 5 Fortitude (unless they are a Troll)."),
        ("Action", "Pick another player.", "They pay 3 Gold."),
        ("Action", "", "They lose 5 Fortitude."),
        ("Action", "", "loses 5 Fortitude."),
        ("Action", "", "Pick another player."),
        ("Action", "", "pick another player they lose 5 fortitude gain 3 alcohol and draw 2 cards"),
        ("Action", "", "hit 2 and draw a malediction somehow"),
        ("Action", "You may draw 3 cards.", "Gain 5 Fortitude."),
        ("Action", "Put this card in front of you.", "Gain 5 Fortitude."),
        ("Cheating", "", "Start a Round of Gambling."),
        ("Sometimes", "", "Ignore a Drink Event."),
        ("Sometimes", "", "Add 5 Alcohol Content to your Drink."),
        ("Sometimes", "Draw 3 cards.", "Use this when you would lose Gold."),
        ("Drink", "Gain 5 Alcohol Content.", "Skip your next turn."),
        ("Drink", "Gain 5 Alcohol Content.", "You must sing a song."),
        ("Drink", "Gain 5 Alcohol Content.", "If you are an Orc, gain 3 Fortitude."),
    ],
)
def test_what_the_vocabulary_cannot_say_is_handed_back_and_leaves_the_card_incomplete(type, read, unread):
    reading = read_card(f"{read} {unread}", type=type)
    assert reading.unread == (unread,)
    card = describe(reading.description, Library())
    assert "effects" in missing(card)
    assert card.unknown == (f"what “{unread}” means",)


@pytest.mark.parametrize(
    "rule",
    [
        "They also lose 3 Gold.",
        "Draw a card.",
        "Skip your next turn.",
        "So do you.",
        "You can't pick a Troll.",
        "Trolls are immune.",
    ],
)
def test_a_rule_in_brackets_is_not_taken_for_a_reminder(rule):
    assert read_card(f"{HIT} ({rule})", type="Action").unread == (rule,)


def test_a_power_up_that_replaces_nothing_on_the_card_is_handed_back():
    reading = read_card(f"{HIT} Draw 3 cards. Power-up: Juggle. Gain 7 Fortitude instead.", type="Action")
    assert reading.unread == ("Power-up: Juggle.", "Gain 7 Fortitude instead.")
    reading = read_card(f"{HIT} Draw 3 cards. (Ice) Juggle. Gain 7 Fortitude instead.", type="Action")
    assert reading.unread == ("Juggle.", "Gain 7 Fortitude instead.")


def test_what_is_left_out_is_listed():
    reading = read_card(f"(You wave the ladle about!) {HIT}", type="Action")
    assert (reading.unread, reading.flavour) == ((), ("You wave the ladle about!",))


def test_the_table_says_what_becomes_of_an_unread_sentence():
    text = f"{HIT} Swap seats with them."
    (question,) = read_card(text, type="Action").questions
    assert [type(one).__name__ for one in card_of(text, answers={question.path: "manual"}).effects][1:] == [
        "Manual"
    ]
    assert card_of(text, answers={question.path: "flavour"}) == card_of(HIT)
    assert read_card(f"{HIT} Swap hands with them.", type="Action", answers={question.path: "flavour"}).unread


@pytest.mark.parametrize(
    ("type", "text", "answers", "words"),
    [
        (None, HIT, {"type": "anytime"}, "Anytime Card."),
        ("Sometimes", "Draw 3 cards.", {"when": "after_loss"}, "just after you lose Fortitude"),
        ("Totem", "Draw 3 cards.", {"totem": "mind", "needs": "damage"}, "Mind Totem. If a Damage Totem"),
        ("Mind Totem", "", {"effects": "nothing", "needs": "damage"}, "It does nothing."),
        ("Drink", "", {"alcohol": -1, "fortitude": 2}, "Lose 1 Alcohol, gain 2 Fortitude"),
        ("Action", f"{HIT}\n: Draw 3 cards.", {"power_ups[0].cost": ("ice", "any")}, "(Ice rune + any rune)"),
        (
            "Sometimes",
            "Negate an Action Card.\n- OR -\nIgnore a Drink.\nLose 3 Gold.",
            {"modes": "yes"},
            "Either way: You pay",
        ),
        (
            "Gambling",
            "Take control. You can't play it if the last card to take control was Winning Hand.",
            {"effects[0].only_cheating_beats": "yes"},
            "only a Cheating Card",
        ),
    ],
)
def test_what_the_words_leave_open_is_asked(type, text, answers, words):
    reading = read_card(text, type=type)
    assert {question.path for question in reading.questions} == set(answers) <= set(reading.missing)
    answered = read_card(text, type=type, answers=answers)
    assert (answered.missing, answered.questions) == ((), ())
    assert words in answered.summary


def test_an_answer_that_does_not_fit_is_asked_again():
    answers = {"effects[0].amount": "fire", "type": 3, "nothing": 1}
    assert read_card("Draw cards.", answers=answers).missing == ("type", "effects[0].amount")


def test_the_totem_mark_turns_up_a_totem_after_everything_else():
    assert card_of(HIT, totem_mark=True) == card_of(f"{HIT} Reveal a totem.")


def test_the_catalogue_is_not_consulted():
    assert card_of(HIT, title="Down Pooky!", owner="zot").effects[0].by == -5
    assert read_card("", title="Wine", type="Drink").missing == ("alcohol", "fortitude")


def test_text_has_a_limit():
    with pytest.raises(Malformed, match="text: holds 1500 characters at most"):
        read_card("a" * (limits.CARD_TEXT + 1))


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Anvtime", {"type": "anytime"}),
        ("ACTION-GAMBLlNG", {"type": "action", "also": "gambling"}),
        ("Malediction – Sometimes", {"type": "sometimes", "malediction": True}),
        ("DrinkEvent", {"type": "drink_event"}),
        ("Mind Totem", {"type": "totem", "totem": "mind"}),
        ("Raging Totem", None),
        ("Drink up!", None),
    ],
)
def test_type_lines(line, fields):
    assert read_type(line) == fields


def test_a_misread_title_is_recognised_among_its_owners_cards_first():
    assert recognise("Cip the Wench", "sera", Library()).id == "sera/tip-the-wench"
    assert recognise("DarkAlle with a Chaser", "sera", Library()).id == "drink/dark-ale-with-a-chaser"
    assert recognise("Mind the step", "sera", Library()) is None


def test_a_printing_agrees_with_a_known_card_only_if_it_plays_the_same():
    known = Library().find("Down Pooky!")
    assert agrees(read_card("hit 1", type="Action"), known)
    for text in ("hit 2", "hit 1 and draw 1", "Pick a player. They lose 1 Fortitude.", "hit 1. Sing."):
        assert not agrees(read_card(text, type="Action"), known)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))])
def test_any_text_gives_a_description_and_so_does_any_answer(seed):
    random = Random(seed)
    for _ in range(40):
        text, type = random_text(random)[: limits.CARD_TEXT], random.choice(TYPE_LINES)
        reading = read_card(text, type=type)
        msgspec.json.encode(reading)
        assert set(missing(describe(reading.description, Library()))) <= set(reading.missing)
        answers = {
            question.path: {"number": 2, "runes": ("fire",)}.get(question.kind) or question.choices[0].value
            for question in reading.questions
        }
        describe(read_card(text, type=type, answers=answers).description, Library())


def test_a_picture_is_never_read_as_shorthand():
    assert read_card("3 Alcohol Content.", type="Drink", shorthand=False).unread == ("3 Alcohol Content.",)
