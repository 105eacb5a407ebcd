"""What three rounds of five players cost the table. A life counter takes 128 taps for the same night."""

import random

import pytest

from referee.cards.catalogue import all_cards
from tests.browser.phone import LARGE
from tests.browser.player import Player
from tests.support.night import FINAL, INVENTED

SEATS = ["Halden", "Melvyn", "Marah", "Natyli", "Zot"]
DIFFERENT_CARDS = 24
_WORDS = ["ale", "bones", "candle", "dragon", "ember", "goblin", "hex", "jug", "kettle", "moon", "toad"]


def filled_decks():
    """Each ally gets made-up copies of a whole deck's cards, until 24 are their own. Staples come on top."""
    pick, cards = random.Random(1), list(INVENTED)
    for ally, model in {"halden": "fiona", "melvyn": "deirdre", "marah": "eve", "natyli": "gerki"}.items():
        own = {card.title for card in all_cards() if card.owner == ally and card.type != "totem"}
        own |= {card["title"] for card in INVENTED if card["owner"] == ally and card.get("type") != "totem"}
        models = [card for card in all_cards() if card.owner == model and not card.staple]
        for like in (pick.sample(models, len(models)) * 2)[: DIFFERENT_CARDS - len(own)]:
            title = " ".join(pick.sample(_WORDS, 5)).capitalize()
            cards.append({"owner": ally, "title": f"{title}!", "like": like.id})
            if ally == "melvyn" and like.type == "action":
                cards[-1]["power_ups"] = [{"cost": ["any"], "effects": [{"do": "draw", "amount": 1}]}]
    return cards


@pytest.fixture
def table(new_phone):
    return new_phone(holder=Player, viewport=LARGE)


def begin(table, cards=()):
    """As New game would, with a party's cards."""
    table.start(*SEATS).tap("Start with 5").at_table()
    if cards:
        table.game.move("describe", cards=cards)
        table.reload().at_table()
    table.swipes = 0


def ends_on_the_right_numbers(table):
    for player, values in FINAL.items():
        table.shows(player, **{field: values[field] for field in ("fortitude", "alcohol", "gold")})
    table.game.move("settle")
    for player in table.game.state["players"]:
        assert {field: player[field] for field in FINAL[player["id"]]} == FINAL[player["id"]]


def contest(table):
    table.turns_up("Drinking Contest!", "Dragon Breath Ale", "Water", "Elven Wine", "Wine", "Light Ale")


def test_a_night_of_known_cards(table):
    begin(table, filled_decks())
    plays, up = table.plays, table.turns_up

    up("Alertness").plays("Halden", "I commune", "Zot").turns_up("Raging")
    plays("Zot", "No, Pooky!").turns_up("Wine")
    up("Fire").plays("Melvyn", "Happy little", "Marah", "Zot", power_up=True)
    up("Light Ale with a Chaser", "Dark Ale")
    plays("Marah", "Fool-seeking", "Halden", "Natyli").plays("Halden", "The spirits shield")
    up("Soothing", "Elven Wine")
    plays("Natyli", "Pins and needles", "Marah").turns_up("Troll Swill")
    plays("Zot", "Gambling?").plays("Halden", "I raise!").plays("Marah", "I have papers")
    plays("Melvyn", "Marked with runes").turns_up("Ice").plays("Natyli", "Malediction of Recklessness")
    plays("Zot", "Winning Hand!").plays("Natyli", "The bones").tap("Everyone passes")
    up("Dragon Breath Ale").plays("Zot", "Bad Pooky!")

    up("Exhilarating").plays("Halden", "Headbutt", "Marah").turns_up("Greedy")
    table.tap(
        "Totem Combo", "Alertness", "Raging", "Exhilarating", "Greedy", "Play this row", "Natyli", "Zot"
    )
    plays("Zot", "The stars say").plays("Halden", "I don't think so!").turns_up("Dark Ale")
    up("Shield").plays("Melvyn", "Mind the stacks!", "Natyli", power_up=True)
    plays("Natyli", "It's all fun", "Zot").turns_up("Wine").plays("Natyli", "A pinch of newt")
    plays("Marah", "Any bribes?").plays("Zot", "Transmute").plays("Marah", "Wench, bring")
    contest(table)
    plays("Natyli", "Uh oh", "Zot").plays("Zot", "Malediction of Torment").turns_up("Wizard's Brew")
    plays("Zot", "I told you", "Melvyn").plays("Natyli", "Healing mojo").turns_up("Wine")
    plays("Zot", "Teleport", "Marah").plays("Marah", "The Wench thinks")

    up("Violent").plays("Halden", "Everybody dance!").turns_up("Incendiary")
    plays("Melvyn", "You really want", power_up=True).turns_up("Light Ale")
    up("Chaos").plays("Melvyn", "I'm feeling bullish").plays("Marah", "Two hands").plays("Zot", "This time")
    plays("Marah", "Gambling?").tap("Everyone passes").turns_up("Dark Ale")
    plays("Marah", "Pop quiz!", "Melvyn").plays("Melvyn", "Leave me alone")
    plays("Marah", "I don't think so!").turns_up("Orcish Rotgut")
    plays("Natyli", "Choose your poison", "Halden").tap("Mind Hex")
    plays("Halden", "The spirits are displeased!").turns_up("Hearty", "Holy Water")
    plays("Zot", "Oh no!").plays("Melvyn", "Malediction of Torment").plays("Marah", "Detention!")
    up("Elven Wine with a Chaser", "Light Ale")

    print(table.effort)
    assert table.effort.within(taps=135, swipes=5, characters=0), table.effort
    ends_on_the_right_numbers(table)


def test_a_night_of_unknown_cards(table):
    begin(table)
    plays, up = table.plays, table.turns_up

    up("Alertness").plays("Halden", "I commune", "Zot").turns_up("Raging")
    plays("Zot", "No, Pooky!").turns_up("Wine")
    up("Fire").plays("Melvyn", "Happy little", "Marah", "Zot", power_up=True)
    up("Light Ale with a Chaser", "Dark Ale")
    plays("Marah", "Fool-seeking", "Halden", "Natyli").plays("Halden", "Ignore", riders=["Totem"])
    up("Leave it unnamed", "Elven Wine")
    plays("Natyli", "Hit 2", "Marah", riders=["Pain Curse"]).turns_up("Troll Swill")
    plays("Zot", "Gambling?").plays("Halden", "I raise!").plays("Marah", "Leave the Round")
    plays("Melvyn", "Cheat", riders=["Rune"]).turns_up("Ice").plays("Natyli", "Malediction of Recklessness")
    plays("Zot", "Winning Hand!").plays("Natyli", "Cheat").tap("Everyone passes")
    up("Dragon Breath Ale").plays("Zot", "Bad Pooky!")

    up("Exhilarating").plays("Halden", "Hit 2", "Marah", riders=["Totem"]).turns_up("Leave it unnamed")
    table.tap("Totem Combo", "Alertness", "Raging", "Exhilarating", "Unnamed totem 2", "Play this row")
    table.tap("Mind", "That is what it says", "Natyli", "Zot")
    plays("Zot", "The stars say").plays("Halden", "I don't think so!").turns_up("Dark Ale")
    up("Shield").plays("Melvyn", "Hit 4", "Natyli", riders=["Spend Ice"])
    plays("Natyli", "It's all fun", "Zot").turns_up("Wine").plays("Natyli", "Spike +1", riders=["Mind Hex"])
    plays("Marah", "Any bribes?").plays("Zot", "Transmute").plays("Marah", "Wench, bring")
    contest(table)
    plays("Natyli", "Uh oh", "Zot").plays("Zot", "Lose 1 more").turns_up("Wizard's Brew")
    plays("Zot", "I told you", "Melvyn").plays("Natyli", "Heal 2").turns_up("Wine")
    plays("Zot", "Teleport", "Marah").plays("Marah", "The Wench thinks")

    up("Violent").plays("Halden", "Hit everyone else 1", riders=["Totem"]).turns_up("Incendiary")
    plays("Melvyn", "Hit back 3", riders=["Spend Shield"]).turns_up("Light Ale")
    up("Chaos").plays("Melvyn", "I'm feeling bullish").plays("Marah", "Cheat").plays("Zot", "This time")
    plays("Marah", "Gambling?").tap("Everyone passes").turns_up("Dark Ale")
    plays("Marah", "Hit 2", "Melvyn", riders=["Malediction"]).tap("+ Malediction")
    plays("Melvyn", "Leave me alone").plays("Marah", "I don't think so!").turns_up("Orcish Rotgut")
    plays("Natyli", "Hit 1", "Halden", riders=["Mind Hex"])
    plays("Halden", "Hit back 2", riders=["Totem"]).turns_up("Hearty", "Holy Water")
    plays("Zot", "Oh no!").plays("Melvyn", "Lose 1 more").plays("Marah", "Hit back 1", riders=["Malediction"])
    up("Elven Wine with a Chaser", "Light Ale")

    print(table.effort)
    assert table.effort.within(taps=200, swipes=5, characters=0), table.effort
    ends_on_the_right_numbers(table)
