"""Three rounds of five players, as the table screen enters them: only what is played, from `options`."""

import pytest

import referee
from referee.text import LINE
from tests.support.game import Game
from tests.support.night import FINAL, INVENTED, LIGHT


class Night(Game):
    """Each step takes an offered option, and notes the line and the question that the table then sees."""

    def __init__(self):
        seats = {name: {} for name in ("halden", "melvyn", "marah", "natyli", "zot")}
        super().__init__(phase="draw", cards=INVENTED, settings=LIGHT, **seats)

    def take(self, option, **slots):
        move = {**option.move, **slots}
        self.move(move.pop("type"), **move)
        self.outlook = referee.outlook(self.state)
        assert self.warned <= {"assumed", "unknown_trait"}
        assert all(len(text) <= LINE for text in (self.outlook.line or "", self.outlook.ask, self.headline))
        return self.outlook.line

    def turns_up(self, player, what, name):
        (option,) = [one for one in self.options(player) if one.what == what and one.slots]
        (choice,) = [one for one in option.slots[0].choices if one.label in (name, f"{name} Totem")]
        return self.take(option, card=choice.value)

    def plays(self, player, title, *targets, how=None, **slots):
        offered = (one for one in self.options(player) if (one.title or "").startswith(title))
        option = next(one for one in offered if one.how == how)
        return self.take(option, **slots, **({"targets": targets} if targets else {}))

    def all_pass(self):
        return self.take(next(one for one in self.options() if one.move.get("all")))

    def stands(self):
        return {one.id: (one.fortitude, one.alcohol, one.gold) for one in self.outlook.players}


def round_one(night):
    night.turns_up("halden", "totem", "Alertness")
    assert night.plays("halden", "I commune", "zot") == "Zot loses 1 Fortitude"
    assert night.outlook.ask == "Which totem, Halden?"
    night.turns_up("halden", "totem", "Raging")
    night.plays("zot", "No, Pooky!")
    assert night.turns_up("halden", "drink", "Wine") == "Halden gains 2 Alcohol"

    night.turns_up("melvyn", "rune", "Fire")
    assert (
        night.plays("melvyn", "Happy little", "marah", "zot", how="+ Fire")
        == "Melvyn gets a shield; Marah and Zot pay Melvyn 1"
    )
    night.turns_up("melvyn", "drink", "Light Ale with a Chaser")
    assert (night.outlook.ask, night.stands()["melvyn"]) == ("Which Chaser, Melvyn?", (20, 1, 12))
    night.turns_up("melvyn", "chaser", "Dark Ale")

    night.plays("marah", "Fool-seeking", "halden", "natyli")
    assert (
        night.plays("halden", "The spirits shield")
        == "Halden Ignores it; Natyli loses 1 Fortitude and draws a Malediction"
    )
    night.turns_up("halden", "totem", "Soothing")
    night.turns_up("marah", "drink", "Elven Wine")

    assert (
        night.plays("natyli", "Pins and needles", "marah") == "Marah loses 2 Fortitude and gets a Pain Curse"
    )
    night.turns_up("natyli", "drink", "Troll Swill")

    assert night.plays("zot", "Gambling?") == "Zot starts a Round; everyone antes 1"
    night.plays("halden", "I raise!")
    assert (night.outlook.pot, night.outlook.round.controller, night.outlook.round.passed) == (
        10,
        "halden",
        (),
    )
    night.plays("marah", "I have papers")
    night.plays("melvyn", "Marked with runes")
    night.turns_up("melvyn", "rune", "Ice")
    night.plays("natyli", "Malediction of Recklessness")
    night.plays("zot", "Winning Hand!")
    night.plays("natyli", "The bones")
    assert night.outlook.ask == "Natyli is in control"
    assert not [one for one in night.options("zot") if one.what == "drink"]
    assert night.all_pass() == "Natyli takes the pot of 10"
    night.turns_up("zot", "drink", "Dragon Breath Ale")
    assert night.plays("zot", "Bad Pooky!") == "Zot Ignores it"


def round_two(night):
    night.turns_up("halden", "totem", "Exhilarating")
    assert night.plays("halden", "Headbutt", "marah") == "Marah loses 3 Fortitude and sets off a Pain Curse"
    night.turns_up("halden", "totem", "Greedy")
    row = "Alertness Totem → Raging Totem → Exhilarating Totem → Greedy Totem"
    night.take(next(one for one in night.options("halden") if one.label == row), targets=["natyli", "zot"])
    night.plays("zot", "The stars say")
    night.plays("halden", "I don't think so!")
    night.turns_up("halden", "drink", "Dark Ale")

    night.turns_up("melvyn", "rune", "Shield")
    night.plays("melvyn", "Mind the stacks!", "natyli", how="+ Ice")
    assert night.plays("natyli", "It's all fun", "zot") == "Zot loses 4 Fortitude"
    night.turns_up("melvyn", "drink", "Wine")
    night.plays("natyli", "A pinch of newt")

    assert night.plays("marah", "Any bribes?") == "Everyone pays Marah 1"
    night.plays("zot", "Transmute")
    night.plays("marah", "Wench, bring")
    night.turns_up("marah", "drink", "Drinking Contest!")
    assert night.turns_up("marah", "drink", "Dragon Breath Ale") == "Marah leads the Contest with 4"
    for player, drink in (
        ("natyli", "Water"),
        ("zot", "Elven Wine"),
        ("halden", "Wine"),
        ("melvyn", "Light Ale"),
    ):
        night.turns_up(player, "drink", drink)

    night.plays("natyli", "Uh oh", "zot")
    night.plays("zot", "Malediction of Torment")
    night.turns_up("natyli", "drink", "Wizard's Brew")

    assert night.plays("zot", "I told you", "melvyn") == "Melvyn uses the shield"
    night.plays("natyli", "Healing mojo")
    night.turns_up("zot", "drink", "Wine")
    night.plays("zot", "Teleport", "marah")
    assert night.plays("marah", "The Wench thinks") == "Marah Negates it; Zot gains 2 Alcohol"


def round_three(night):
    night.turns_up("halden", "totem", "Violent")
    assert night.plays("halden", "Everybody dance!") == "Everyone but Halden loses 1 Fortitude"
    night.plays("melvyn", "You really want", how="+ Shield")
    night.turns_up("halden", "totem", "Incendiary")
    night.turns_up("halden", "drink", "Light Ale")

    night.turns_up("melvyn", "rune", "Chaos")
    night.plays("melvyn", "I'm feeling bullish")
    night.plays("marah", "Two hands")
    night.plays("zot", "This time")
    night.plays("marah", "Gambling?")
    night.all_pass()
    night.turns_up("melvyn", "drink", "Dark Ale")

    night.plays("marah", "Pop quiz!", "melvyn")
    night.plays("melvyn", "Leave me alone")
    night.plays("marah", "I don't think so!")
    night.turns_up("marah", "drink", "Orcish Rotgut")

    night.plays("natyli", "Choose your poison", "halden", debuffs=["mind_hex"])
    night.plays("halden", "The spirits are displeased!")
    night.turns_up("halden", "totem", "Hearty")
    night.turns_up("natyli", "drink", "Holy Water")

    night.plays("zot", "Oh no!")
    night.plays("melvyn", "Malediction of Torment")
    night.plays("marah", "Detention!")
    night.turns_up("zot", "drink", "Elven Wine with a Chaser")
    night.turns_up("zot", "chaser", "Light Ale")


@pytest.mark.rules("TURN-6", "GAMBLE-7", "TOTEM-3", "HIT-1")
def test_each_thing_played_is_offered_straight_after_the_last():
    night = Night()
    for played in (round_one, round_two, round_three):
        played(night)
    assert {move.__struct_config__.tag for move in night.moves} == {
        "reveal",
        "drink",
        "play",
        "combo",
        "pass",
    }
    assert night.stands() == {name: tuple(values.values())[:3] for name, values in FINAL.items()}
    assert [list(one.debuffs) for one in night.outlook.players] == [one["debuffs"] for one in FINAL.values()]
