"""One story for each kind of sentence, and how it is read."""

import pytest

from referee.queries import ask

CURSED_AND_HIT = ["Zot has a Pain Curse.", "Gog plays “Hit for 2” on Zot."]


def reading(question):
    lines = ask(question)[0].reading
    return list(lines[: next(at for at, line in enumerate(lines) if line.startswith("At the table"))])


@pytest.mark.parametrize(
    "question",
    [
        "Zot has a Pain Curse, and Gog hits him for 2.",
        "ZOT HAS A PAIN CURSE GOG HITS HIM FOR 2",
        "zot has a pian curse and gog hits him for two",
        "gog hits cursed zot for 2",
        "zot (curse). gog 2 dmg -> zot",
        "Zot was hit for 2 by Gog. A Pain Curse had been put on him earlier.",
        "What does Zot lose? He’s cursed, and he takes 2 damage from Gog.",
        "Gog hits Zot, who has a pain curse and is eating everyone's crisps, for 2",
        "Sam, who is playing Zot, has a Pain Curse. Priya (Gog) whacks Sam for 2.",
        "gog hits zot for 2 and zot has nothing to stop it. he has a pain curse btw",
    ],
)
def test_many_ways_of_telling_one_story_are_read_alike(question):
    assert reading(question) == CURSED_AND_HIT
    assert ask(question)[0].sure


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("i'm zot and gog hits me for 2", "You are Zot."),
        ("hexed, drank wine, what now", "You have a Mind Hex."),
        ("fiona headlocks zot", "Fiona plays “So then I got the ogre in a headlock like this!” on Zot."),
        ("zot hits gerki for 2 but he hid in shadows", "Gerki plays “Hide in shadows”."),
        ("Dance with Gog was played on Eve, who has a hex", "Gog plays “Dance with Gog!” on Eve."),
        ("gog hits zot for 2. zot was on 12 and 8", "Zot has 12 Fortitude and 8 Alcohol Content."),
        ("eve was on 6 and drinks wine. what's her alcohol", "Eve has 6 Alcohol Content."),
        ("zot has 2 maledictions and gog has 3. marah plays any bribes", "Gog has 3 Maledictions."),
        ("eve has a hex. jinxed zot plays down pooky on her", "Zot has a Power Jinx."),
        ("melvyn has his shield up and gog hits him for 2", "Melvyn has “Happy little runes!” in play."),
        ("zot flips wine and the chaser is dark ale", "Zot turns up “Wine with a Chaser”, then “Dark Ale”."),
        ("contest: wine was drawn by zot, water by eve", "Eve turns up “Water”."),
        ("eve gets mead and shares it with zot", "Eve splits the Drink with Zot."),
        ("marah plays missiles on zot, who already has 2 curses", "Zot has 2 Maledictions."),
    ],
)
def test_what_is_left_unsaid_is_worked_out(question, line):
    assert line in reading(question)


@pytest.mark.parametrize(
    "question",
    [
        "gog hits zot for 2, zot ignores it, gog plays gog not think so",
        "Zot's Ignore was Negated by Gog with Gog not think so. He had been hit for 2 by Gog.",
        "zot ignored it after gog hit him for 2, and then gog said gog not think so",
    ],
)
def test_deeds_are_played_in_the_order_in_which_they_were_done(question):
    assert reading(question) == [CURSED_AND_HIT[1], "Zot plays “Ignore”.", "Gog plays “Gog not think so!”"]


def test_a_card_that_is_only_held_is_shown_and_not_played():
    assert reading("gerki has hide in shadows and a hex, and zot hits him for 2") == [
        "Gerki has a Mind Hex and “Hide in shadows” in hand.",
        "Zot plays “Hit for 2” on Gerki.",
    ]
