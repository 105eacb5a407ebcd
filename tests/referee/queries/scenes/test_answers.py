import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.questions import questions_in
from referee.cards.catalogue import all_cards
from referee.queries import ask
from referee.queries.scenes.scene import MOST_DEEDS

STORY = "Zot has a Pain Curse and Gog hits him for 2. "
BROKEN = re.compile(r"Asker|None|\b[Yy]ou (is|has|\w+[^s\W]s)\b|  |[^.]\.\.(?!\.)|”: that|^[a-z]|[^.!?”]$")


def check_sentences(reply):
    for text in (reply.text, *reply.reading, *reply.doubts, *(step.text for step in reply.steps)):
        assert not BROKEN.search(re.sub("“[^”]*”", "“A title”", text)), text


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Does he lose 3?", "yes"),
        ("Does he lose 4?", "no"),
        ("Is he on 17?", "yes"),
        ("Does Gog lose anything?", "no"),
        ("Does the curse go off?", "yes"),
        ("Does he get to keep the curse?", "no"),
        ("Does Natyli get her token back?", "yes"),
        ("Does he avoid the damage?", "no"),
        ("Can he hit back?", "yes"),
        ("Can he play I don't think so?", "no"),
        ("Doesn't he lose 3?", None),
        ("Does he lose 2 or 3?", None),
        ("Does he lose more than 2?", None),
        ("How much does he lose?", None),
    ],
)
def test_yes_or_no_leads_only_when_it_answers_what_was_asked(question, verdict):
    first = ask(STORY + question)[0]
    assert (first.kind, first.verdict) == ("scene", verdict)
    assert first.text.startswith(("Yes:", "No:")) == (verdict is not None)


def test_the_answer_comes_first_and_each_step_has_its_rules():
    first = ask("I have a Pain Curse and Gog hits me for 2. How much do I lose?")[0]
    assert first.text == "You lose 3 Fortitude (20 → 17)."
    assert first.rules[0] == "DEBUFF-2" and all(step.rules for step in first.steps)


@pytest.mark.parametrize(
    ("question", "lacking"),
    [
        ("zot has a mind hex and 5 alcohol and flips wine with a chaser. what is he on", "Chaser"),
        ("zot has a pain curse and 9 fortitude and gog hits him. what is he on", "a number"),
    ],
)
def test_it_depends_on_what_is_missing(question, lacking):
    first = ask(question)[0]
    assert first.verdict == "depends" and lacking in first.text


@pytest.mark.parametrize(
    ("question", "doubt"),
    [
        (STORY + "Zot plays flying carpet.", "“flying” and “carpet”"),
        (STORY + "His teammate helps.", "“teammate”"),
        ("Zot has a Pain Curse and Gog hits him for 2 twice.", "“twice”"),
        (STORY + "Does he pass out?", "nobody's numbers"),
        (STORY + "Zot plays I don't think so.", "do not allow"),
        ("Gerki plays Down Pooky on Zot, who has a Pain Curse.", "not in Gerki's deck"),
        ("Zot, Eve and Gog are playing. Gog plays Dance with Gog.", "whom"),
        ("Zot has three Pain Curses and Gog hits him for 2.", "could not play"),
        ("Zot has a Mind Hex. " + "He drinks Wine, then " * (MOST_DEEDS + 1), "at most"),
    ],
)
def test_it_is_not_sure_of_a_story_that_it_could_not_follow(question, doubt):
    first = ask(question)[0]
    assert not first.sure and doubt in " ".join(first.doubts)


@pytest.mark.parametrize(
    "telling", ["{}", "I have a Mind Hex and play {} on Zot.", "Gog hits me for 2. Can I play {}?"]
)
def test_every_card_is_spoken_of_in_whole_sentences(telling):
    for title in dict.fromkeys(card.title for card in all_cards()):
        for reply in ask(telling.format(title))[:1]:
            check_sentences(reply)


WORDS = [question.ask.split() for question in questions_in("scenes-a") + questions_in("scenes-c")]
PARTS = st.builds(
    lambda words, start, length: words[start:][:length],
    st.sampled_from(WORDS),
    st.integers(0, 20),
    st.integers(1, 20),
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(PARTS, max_size=3))
def test_any_jumble_of_stories_gets_whole_sentences_or_nothing(parts):
    for reply in ask(" ".join(word for part in parts for word in part)):
        if reply.kind == "scene":
            check_sentences(reply)


def test_a_plain_heal_is_in_time_for_a_last_chance():
    (reply, *_) = ask("Eve is on 9 fortitude and 7 alcohol and drinks Wine, then heals 2. Does she pass out?")
    assert (reply.verdict, reply.sure) == ("no", True)
