import pytest

from referee import Malformed, Refusal
from referee.cards.descriptions.describe import describe
from referee.cards.library import Library
from referee.model.state import Settings
from referee.queries import Circumstances, interaction, responses_to

STAB = "How did this get stuck in your back?"
NOPE = "I don't think so!"
WENCH = "The Wench thinks you should stop playing with the drinks."
HER_TIP = "Oh, I guess the Wench thought that was her tip..."
HIDE = "Hide in shadows"
HELMET = "Good thing I was wearing my great-grandfather's helmet!"
STARS = 'The stars say, "No!"'
DUMP = "Dump it on the floor"
SPIKE = "Spike it with Firewater"
HIT_BACK = "Swift counterattack"
REDIRECT = "It's all fun and games until someone else gets hurt."
FOLD = "I'm saving this money for the poor."
INN_PAYS = "My Goddess provides!"
CHEAT = "Five of a kind! Does this mean I win?"
CATCH = "They might not know you're cheating, but my Goddess does!"
STEAL = "Um... I know you think you won, but..."
GAMBLING = "Gambling? I'm in!"
ROGUE = "A true rogue gets the job done undetected!"
SCROLLS = "Don't. Touch. The Scrolls."
CHARTS = "Leave me alone. These charts are... weird"


def given(**facts):
    return Circumstances(**facts)


@pytest.mark.parametrize(
    ("card", "against", "how", "rule"),
    [
        ("Stop being silly!", STAB, "itself", "IGNORE-3"),
        ("My Goddess protects me!", "Prayer of Healing", "itself", "IGNORE-2"),
        (STARS, "Tip the Wench.", "itself", "IGNORE-3"),
        (HIDE, HIT_BACK, "itself", "IGNORE-3"),
        (NOPE, HIDE, "itself", "NEGATE-4"),
        ("Gog not think so!", NOPE, "itself", "NEGATE-5"),
        (NOPE, WENCH, "itself", "NEGATE-4"),
        (NOPE, CATCH, "itself", "NEGATE-4"),
        (NOPE, STEAL, "itself", "NEGATE-4"),
        (NOPE, "Detach a ringed finger", "itself", "NEGATE-4"),
        (WENCH, SPIKE, "itself", "NEGATE-6"),
        (DUMP, "Wine with a Chaser", "itself", "DRINK-17"),
        (CATCH, CHEAT, "itself", "GAMBLE-27"),
        (REDIRECT, STAB, "itself", "REDIRECT-4"),
        (INN_PAYS, "Any bribes? I accept bribes!", "itself", "GOLD-2"),
        (HIT_BACK, STAB, "hit", "HIT-1"),
        (HIT_BACK, ROGUE, "hit", "HIT-1"),
        (HIT_BACK, HIT_BACK, "hit", "HIT-1"),
        (HIT_BACK, ["Alertness Totem", "Raging Totem"], "hit", "TOTEM-9"),
        (FOLD, "I raise!", "payment", "GAMBLE-16"),
        (FOLD, GAMBLING, "payment", "GAMBLE-16"),
        (INN_PAYS, "Drinking Contest!", "payment", "GOLD-2"),
        (CHEAT, "Winning Hand!", "control", "GAMBLE-12"),
        ("I raise!", CHEAT, "control", "GAMBLE-8"),
        (STEAL, CATCH, "win", "GAMBLE-30"),
        (REDIRECT, "Stop hitting yourself!", "loss", "REDIRECT-4"),
        ("Malediction of Sacrifice", "Leviathan", "fight", "NOTE-10"),
        (HER_TIP, "What's that up your sleeve?", "interrupt", "GAMBLE-29"),
        ("My Goddess heals me.", NOPE, "interrupt", "CARD-4"),
    ],
)
def test_a_card_answers_another_or_what_comes_of_it(card, against, how, rule):
    answer = interaction(card, against)
    assert (answer.verdict, answer.how) == ("yes", how)
    assert rule in answer.rules


@pytest.mark.parametrize(
    ("card", "against", "rule"),
    [
        (NOPE, "Down Pooky!", "NEGATE-4"),
        (NOPE, "Tip the Wench.", "NEGATE-4"),
        (NOPE, CHEAT, "NEGATE-4"),
        (NOPE, "Wine", "NEGATE-4"),
        (NOPE, ["Alertness Totem", "Raging Totem"], "NEGATE-4"),
        (NOPE, "Calligraphic flourish", "NOTE-2"),
        (NOPE, "Everlasting Malediction", "NOTE-7"),
        (WENCH, NOPE, "NEGATE-5"),
        (WENCH, "Wench, bring some drinks for my friends!", "NEGATE-7"),
        (HIDE, SPIKE, "AFFECT-3"),
        (HIDE, "Sorry, I had to test my knockout darts!", "IGNORE-4"),
        (HELMET, "Dirty Dishwater", "IGNORE-4"),
        (HELMET, ROGUE, "NEGATE-8"),
        (HELMET, ["Hearty Totem", "Savage Totem", "Uncomfortable Totem"], "TOTEM-13"),
        (STARS, GAMBLING, "AFFECT-4"),
        (STARS, "Wench, bring some drinks for my friends!", "IGNORE-6"),
        (HIT_BACK, "Orcish Rotgut", "HIT-2"),
        ("I raise!", "Winning Hand!", "GAMBLE-11"),
        ("Best two out of three?", STEAL, "GAMBLE-31"),
        ("I do so hate to drink alone...", "Mead", "DRINK-24"),
        ("Down Pooky!", STAB, "TURN-5"),
        ("Wine", STAB, "CARD-1"),
    ],
)
def test_a_no_cites_the_rule_that_forbids_it(card, against, rule):
    answer = interaction(card, against)
    assert answer.verdict == "no"
    assert rule in answer.rules
    assert answer.reasons and "Ben" not in answer.explanation


@pytest.mark.parametrize(
    ("card", "against", "rule", "later"),
    [
        (DUMP, SPIKE, "DRINK-17", "it can answer the Drink"),
        (DUMP, "Round on the House!", "DRINK-26", "it can answer the Drink"),
        (HER_TIP, "I raise!", "GAMBLE-29", "later in the Round"),
        (STEAL, "Winning Hand!", "GAMBLE-30", "when the Round is won"),
        (HIT_BACK, REDIRECT, "HIT-1", "the attack itself"),
    ],
)
def test_a_card_that_silence_would_carry_past_does_not_answer_it(card, against, rule, later):
    answer = interaction(card, against)
    assert answer.verdict == "no"
    assert rule in answer.rules
    assert later in answer.explanation


@pytest.mark.parametrize(
    ("card", "against", "factor", "yes", "no"),
    [
        (REDIRECT, "Prayer of Healing", "how many players", {"players": 2}, {"players": 5}),
        (REDIRECT, ROGUE, "how many players", {"players": 3}, {"players": 2}),
        (
            "Actually, that's Dragon Breath Ale.",
            "Wine",
            "whose Drink",
            {"role": "bystander"},
            {"role": "target"},
        ),
        (WENCH, "Not now, I'm meditating.", "is used", {"against_mode": "Drink"}, {"against_mode": "fold"}),
        (HER_TIP, GAMBLING, "is used", {"against_mode": "control"}, {"against_mode": "start"}),
    ],
)
def test_depends_says_on_what_and_a_circumstance_settles_it(card, against, factor, yes, no):
    answer = interaction(card, against)
    assert answer.verdict == "depends"
    assert factor in answer.depends_on
    assert interaction(card, against, given=given(**yes)).verdict == "yes"
    assert interaction(card, against, given=given(**no)).verdict == "no"


def test_a_title_that_two_cards_bear_depends_on_whose_only_where_they_differ():
    assert interaction(NOPE, "Drink up, friend!").depends_on == "whose card it is"
    assert interaction(NOPE, "dimli/drink-up-friend").verdict == "yes"
    assert interaction(HIDE, "Drink up, friend!").verdict == "no"


def test_a_card_that_harms_its_own_player_is_answered_by_that_player():
    answer = interaction(CHARTS, "Malediction of Sacrifice")
    assert answer.verdict == "yes"
    assert "when you played it yourself" in answer.answer
    assert interaction(CHARTS, "Malediction of Sacrifice", given=given(role="target")).verdict == "no"


@pytest.mark.parametrize(
    ("card", "against", "title", "field"),
    [
        (HIDE, SCROLLS, SCROLLS, "type"),
        (HIDE, "Nice hustle, Bandit!", "Nice hustle, Bandit!", "effects"),
        ("Stop poking Gog", HIT_BACK, "Stop poking Gog", "effects[0].vs"),
        (HIDE, ["Attentive Totem", "Raging Totem"], "Attentive Totem", "effects"),
        ({"title": "Hm", "type": "sometimes", "effects": [{"do": "draw", "amount": 1}]}, STAB, "Hm", "when"),
    ],
)
def test_unknown_names_the_missing_fact(card, against, title, field):
    answer = interaction(card, against)
    assert answer.verdict == "unknown"
    assert [lack.title for lack in answer.missing] == [title]
    assert field in answer.missing[0].fields


@pytest.mark.parametrize(
    ("card", "against", "verdict"),
    [
        (NOPE, "Nice hustle, Bandit!", "no"),
        (DUMP, SCROLLS, "no"),
        (DUMP, "Grog", "yes"),
        (HIT_BACK, "Grog", "no"),
        (CHARTS, "There must have been a chaos rune in there!", "yes"),
        ("Stop poking Gog", "Wine", "no"),
        ("Tip the Wench.", SCROLLS, "yes"),
    ],
)
def test_a_verdict_that_holds_whatever_is_missing_is_given(card, against, verdict):
    assert interaction(card, against).verdict == verdict


@pytest.mark.parametrize(
    ("card", "against"),
    [(SPIKE, "Grog"), ("Down Pooky!", "Leviathan"), (NOPE, "Misfortune favors the bold!")],
)
def test_no_guessed_number_is_told(card, against):
    told = interaction(card, against).example
    assert not any(word in line for line in told for word in ("Alcohol Content", "counter", "Malediction"))


def test_the_example_says_what_then_happens():
    assert "Ben draws 1 Malediction." in interaction(STARS, "Any bribes? I accept bribes!").example
    assert interaction(REDIRECT, STAB).example[-1] == "Cy loses 2 Fortitude."


def test_an_anytime_card_is_said_only_to_interrupt():
    answer = interaction("My Goddess heals me.", STAB)
    assert "does not act on it" in answer.answer
    assert answer.example[-1] == "Ben loses 2 Fortitude."


def test_debuffs_and_power_ups_change_what_happens():
    jinxed = given(against_debuffs=("power_jinx",))
    assert interaction(HIDE, "Down Pooky!", given=jinxed).verdict == "no"
    assert interaction(HIDE, STAB, given=jinxed).verdict == "yes"
    assert "DEBUFF-2" in interaction(HIT_BACK, STAB, given=given(debuffs=("pain_curse",))).rules
    powered = interaction("You really want to run with the bulls?", STAB, given=given(power_ups=(1,)))
    assert powered.example[-1] == "Ana loses 3 Fortitude."


def test_a_games_cards_and_settings_count():
    scrolls = {"title": SCROLLS, "owner": "melvyn", "like": "Down Pooky!"}
    assert interaction(HIDE, SCROLLS, Library([describe(scrolls, Library())])).verdict == "yes"
    darts = "Sorry, I had to test my knockout darts!"
    assert interaction(HIDE, darts, settings=Settings(ignores_cover_anytime=True)).verdict == "yes"


def test_how_little_a_table_enters_changes_no_answer():
    hurried = Settings(keep_score=True, assume_passes=True, track_drink_piles=False)
    assert interaction(HIDE, STAB, settings=hurried) == interaction(HIDE, STAB)
    assert responses_to(STAB, settings=hurried) == responses_to(STAB)


def test_what_is_assumed_is_said():
    answer = interaction(NOPE, "Fool-seeking missiles!")
    assert answer.assumed and "its type" in answer.explanation


@pytest.mark.parametrize(
    ("card", "against", "code"),
    [
        ("Hide in shadws", STAB, "unknown_card"),
        (HIDE, ["Alertness Totem", "Exhilarating Totem"], "broken_combo"),
        (HIDE, ["Alertness Totem", "Wine"], "not_a_totem"),
    ],
)
def test_a_question_about_no_real_play_is_refused(card, against, code):
    refusal = interaction(card, against)
    assert isinstance(refusal, Refusal) and refusal.code == code


@pytest.mark.parametrize(
    "facts", [{"power_ups": (1,)}, {"against_power_ups": (2,)}, {"against_mode": "sideways"}]
)
def test_a_circumstance_that_fits_neither_card_is_named(facts):
    with pytest.raises(Malformed) as caught:
        interaction(HIDE, STAB, given=given(**facts))
    assert caught.value.field == f"circumstances.{next(iter(facts))}"


def test_what_can_answer_a_card_is_listed_by_character():
    hands = {hand.character: hand for hand in responses_to("Winning Hand!").characters}
    answers = {card.title for card in hands["gerki"].cards if card.how == "control"}
    assert CHEAT in answers and "I raise!" not in answers
    assert {card.how for card in hands["fiona"].cards} == {"interrupt"}


@pytest.mark.parametrize("against", [STAB, "Mead", "Malediction of Sacrifice", "Drink up, friend!"])
def test_the_list_agrees_with_asking_card_by_card(against):
    listed = {card.id: card.verdict for hand in responses_to(against).characters for card in hand.cards}
    for card in (*Library().offered_to("gerki"), *Library().offered_to("dimli")):
        assert listed.get(card.id, "no") == interaction(card, against).verdict, card.id


def test_a_character_known_in_part_is_offered_the_staples():
    halden = responses_to(HIDE, character="halden").characters[0]
    assert not halden.whole_deck
    assert NOPE in [card.title for card in halden.cards]


def test_the_example_drops_the_made_up_totals_and_leaves_titles_alone():
    jab = {
        "title": "Jab (1 → 2)",
        "type": "anytime",
        "effects": [{"do": "fortitude", "who": "target", "by": -1}],
    }
    example = interaction(jab, "Down Pooky!").example
    assert {"Ben plays “Jab (1 → 2)” on Ana.", "Ana loses 1 Fortitude."} <= set(example)
