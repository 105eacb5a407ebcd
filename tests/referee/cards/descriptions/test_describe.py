"""Numbers given here for the allies' cards are stand-ins, not facts about the printed cards."""

import pytest
from msgspec.structs import replace

from referee.cards import effects as fx
from referee.cards.card import Picks, PowerUp
from referee.cards.descriptions.describe import as_description, describe
from referee.cards.gaps import missing, status
from referee.cards.library import Library, NoSuchCard
from referee.refusal import Malformed

LIBRARY = Library()
HIT = {"do": "fortitude", "who": "target", "by": -2}
HIT_EFFECT = fx.Fortitude(who="target", by=-2)


def described(owner_hint=None, type_hint=None, **fields):
    card = describe(fields, LIBRARY, owner_hint, type_hint)
    assert describe(as_description(card), Library([card]), "zot") == card
    assert describe(as_description(card), LIBRARY) == card
    return card


def test_a_full_description():
    card = described(
        title="Hex and bill",
        owner="natyli",
        type="action",
        effects=[HIT, {"do": "pay", "who": "others", "to": "self", "amount": 1, "spelled": True}],
        power_ups=[{"cost": ["fire", "any"], "effects": [{"do": "draw", "who": "self", "amount": 1}]}],
    )
    assert (card.id, card.evidence, status(card)) == ("natyli/hex-and-bill", "described", "automated")
    assert card.effects == (HIT_EFFECT, fx.Pay(who="others", to="self", amount=1, spelled=True))
    assert card.power_ups == (PowerUp(cost=("fire", "any"), effects=(fx.Draw(amount=1),)),)


def test_keys_and_keywords_in_any_case_and_spacing():
    card = described(
        Title="  Hex  it ",
        OWNER="Witchdoctor Natyli",
        Type="Action-Gambling",
        Effects=[{"Do": "Debuff", "WHO": "Target", "token": "Mind Hex"}, HIT | {"by": "−2"}],
    )
    assert (card.title, card.owner, card.type, card.also) == ("Hex it", "natyli", "action", "gambling")
    assert card.effects == (fx.Debuff(who="target", token="mind_hex"), HIT_EFFECT)


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"type": "acton"}, "type", "did you mean action?"),
        ({"efects": []}, "efects", "did you mean effects?"),
        ({"owner": "Natily"}, "owner", "Witchdoctor Natyli"),
        ({"title": "x" * 201}, "title", "200 characters at most"),
        ({"title": "a\ud800"}, "title", "cannot be shown"),
        ({"title": "A", "TITLE": "B"}, "title", "given twice"),
        ({"effects": [{"do": "fortitude", "by": -2}]}, "effects[0].who", "is needed"),
        ({"effects": [{"who": "self"}]}, "effects[0].do", "is needed"),
        ({"effects": [HIT | {"by": 1.5}]}, "effects[0].by", "whole number from -99 to 99"),
        ({"effects": [HIT | {"by": True}]}, "effects[0].by", "whole number"),
        ({"effects": [HIT | {"amount": 2}]}, "effects[0].amount", "not a field here"),
        ({"effects": [{"do": "pay", "who": "self", "to": "self"}]}, "effects[0].to", "payer"),
        ({"effects": [HIT] * 21}, "effects", "20 at most"),
        ({"effects": ["hit"]}, "effects[0]", "set of fields"),
        ({"power_ups": [{"cost": ["mud"]}]}, "power_ups[0].cost[0]", "fire"),
        ({"rules": ["NOTE-99"]}, "rules[0]", "no rule"),
        ({"type": "action", "fortitude": -2}, "fortitude", "only for a Drink"),
        ({"like": "Down Pooky!", "amounts": [1, 2]}, "amounts", "has 1 number"),
        ({"title": "Drink up, friend!"}, "owner", "dimli/drink-up-friend"),
    ],
)
def test_a_mistake_names_its_field_and_cause(fields, field, words):
    with pytest.raises(Malformed) as raised:
        describe(fields, LIBRARY)
    assert raised.value.field == field
    assert words in raised.value.detail


def test_a_card_with_no_title_is_named_after_what_it_does():
    card = described("halden", type="action", effects=[HIT])
    assert (card.title, card.owner) == ("Hit 2", "halden")
    assert describe({"like": "Down Pooky!", "by": 2}, Library([card]), "halden") == card


def test_nameless_cards_that_read_the_same_stay_apart():
    first = described("halden", type="action", effects=[HIT])
    spelled = {"type": "action", "effects": [HIT | {"spelled": True}]}
    second = describe(spelled, Library([first]), "halden")
    assert second.title == f"{first.title} (2)"
    assert describe(spelled, Library([first, second]), "halden") == second


def test_titles_in_any_script_or_in_none_get_ids_of_their_own():
    assert len({described(title=title, like="Wine").id for title in ("Эль", "酒", "🍺", "🍷", "???")}) == 5


def test_like_copies_how_a_card_works_and_not_how_we_know():
    card = described(title="Nope!", owner="bryn", like="I don't think so!")
    assert (card.family, card.only_affected_by) == ("i_dont_think_so", "i_dont_think_so")
    assert (card.rules, card.copies, card.sources, card.staple) == ((), None, (), False)
    assert described(title="Jab", like="Down Pooky!", type="anytime").type == "anytime"
    with pytest.raises(NoSuchCard):
        described(like="Down Pookie")


def test_amounts_go_in_printed_order_and_keep_their_signs():
    card = described(like="How about a rowdy drinking song?", amounts=[3, 2])
    assert [card.effects[0].by, card.effects[1].by, card.effects[2].amount] == [-3, 2, 1]
    assert described(like="Down Pooky!", by=-3).effects == described(like="Down Pooky!", amount=3).effects
    swill = described(title="Bog Swill", like="Troll Swill", amounts=[2, 2])
    assert (swill.id, swill.alcohol, swill.fortitude) == ("drink/bog-swill", 2, -2)


def test_a_whole_drink_needs_only_its_alcohol():
    for drink in (described("zot", "drink", alcohol=2), described(title="grog", type="drink", alcohol=2)):
        assert (drink.owner, drink.alcohol, drink.fortitude, drink.chaser) == (None, 2, 0, False)
    assert described(title="Stout with a Chaser", alcohol=2).chaser is True
    assert missing(described(title="Grog", alcohol=2)) == ("fortitude", "chaser")
    assert missing(described(title="Mystery", type="drink")) == ("alcohol", "fortitude", "chaser")


def test_a_malediction_is_known_by_its_title_or_its_printed_type():
    by_title = described("zot", title="Malediction of Gloom", like="Down Pooky!")
    by_type = described(title="Gloom", owner="marah", type="Malediction - Action", effects=[HIT])
    assert [(card.malediction, card.owner, card.type) for card in (by_title, by_type)] == [
        (True, None, "action")
    ] * 2


@pytest.mark.rules("GAMBLE-8")
def test_a_cheat_takes_control_without_saying_so():
    card = described(type="cheating", effects=[{"do": "draw", "amount": 1}])
    assert card.effects == (fx.TakeControl(), fx.Draw(amount=1))


def test_a_full_description_replaces_a_complete_card():
    card = described(title="happy little runes", type="action", effects=[HIT])
    assert (card.id, card.title) == ("melvyn/happy-little-runes", "Happy little runes!")
    assert (card.effects, card.picks, card.power_ups, card.rules) == ((HIT_EFFECT,), Picks(), (), ())


def test_a_few_fields_correct_a_complete_card():
    card = described(title="Happy little runes!", picks={"up_to": 3})
    assert (card.picks.up_to, card.rules, len(card.power_ups)) == (3, ("NOTE-8",), 1)


def test_a_title_alone_borrows_another_characters_card():
    card = described(title="Hide in shadows", owner="bryn")
    assert (card.id, card.effects) == ("bryn/hide-in-shadows", LIBRARY.find("Hide in shadows").effects)


def test_a_description_that_only_names_a_card_keeps_all_that_is_known():
    for card in LIBRARY.all():
        for name in ({"id": card.id}, {"id": card.id, "title": card.title, "owner": card.owner}):
            assert replace(describe(name, LIBRARY), evidence=card.evidence) == card


def test_only_the_catalogue_can_claim_evidence():
    edited = as_description(LIBRARY.find("Wine")) | {"alcohol": 3}
    assert describe(edited, LIBRARY).evidence == "described"


@pytest.mark.parametrize("told", [{"type": "action", "effects": [HIT]}, {"like": "Down Pooky!", "by": 2}])
def test_given_effects_fill_the_unknown_slot_and_the_note_stays(told):
    card = described(title="Curse you all!", **told)
    assert card.effects == (HIT_EFFECT, fx.Malediction(who="responders", amount=1))
    assert (card.id, card.rules, status(card)) == ("marah/curse-you-all", ("NOTE-3",), "automated")


def test_a_known_effect_lends_its_conditions():
    told = [{"do": "malediction", "who": "target", "amount": 2}]
    card = described(title="Misfortune favors the bold!", type="sometimes", effects=told)
    assert card.effects == (fx.Redirect(), fx.Malediction(who="target", amount=2, despite_ignore=True))
    assert card.assumed == ("whom it may pick",)
    assert described(title="Misfortune favors the bold!", amount=2).effects == card.effects


def test_a_malediction_keeps_its_timing_whoever_describes_it():
    card = described("zot", title="Malediction of Torment", type="sometimes", effects=[HIT | {"who": "self"}])
    assert (card.id, card.when, missing(card)) == ("malediction/malediction-of-torment", "after_loss", ())
    everlasting = described(title="Everlasting Malediction", owner="marah", type="action")
    assert (everlasting.malediction, everlasting.when) == (True, "never")


def test_an_assumed_timing_goes_when_the_type_turns_out_otherwise():
    told = [{"do": "draw", "who": "self", "amount": 4}]
    card = described(title="Two hands are better than one!", type="gambling", effects=told)
    assert card.effects == (fx.TakeControl(), fx.Draw(amount=4, only_if="gambler_holds_malediction"))
    assert (card.when, status(card)) == (None, "automated")


def test_a_cost_alone_keeps_what_a_power_up_does():
    card = described(title="You really want to run with the bulls?", power_ups=[{"cost": "Fire"}])
    hit = fx.Fortitude(who="attacker", by=-3)
    assert card.power_ups == (PowerUp(cost=("fire",), effects=(hit,), instead=True),)


def test_a_hit_back_written_with_target_still_strikes_the_attacker():
    card = described(
        title="You really want to run with the bulls?",
        type="sometimes",
        effects=[HIT | {"by": -1}],
        power_ups=[{"cost": ["fire"], "effects": [HIT]}],
    )
    assert (card.when, card.effects) == ("after_hit", (fx.Fortitude(who="attacker", by=-1),))
    assert card.power_ups == (PowerUp(cost=("fire",), effects=(fx.Fortitude(who="attacker", by=-2),)),)


def test_a_power_up_keeps_what_its_note_says():
    told = [{"cost": ["ice"], "effects": [HIT]}]
    widdlytinks = described(title="Don't interrupt my game of Widdlytinks!", power_ups=told)
    assert widdlytinks.power_ups[0].effects[0].only_if == "player_called_ante"
    scrolls = described(title="Don't. Touch. The Scrolls.", power_ups=told)
    assert scrolls.power_ups[0].effects == (fx.ReturnToHand(), HIT_EFFECT)


def test_a_totem_is_completed_one_fact_at_a_time():
    first = described(title="Attentive Totem", needs="Damage")
    assert missing(first) == ("effects",)
    second = describe({"title": "Attentive Totem", "effects": [HIT]}, Library([first]))
    assert (second.id, second.totem, second.needs, missing(second)) == (first.id, "mind", "damage", ())
    assert missing(described(title="Uncomfortable Totem", totem="mind", effects=[])) == ()


def by_piety(card):
    def at(piety):
        (effect,) = (
            effect for effect in card.effects if effect.only_at.least <= piety <= effect.only_at.most
        )
        return getattr(effect, "by", None)

    return [at(piety) for piety in range(1, 9)]


def test_a_given_range_fills_only_that_range():
    told = HIT | {"only_at": {"counter": "Piety", "least": 5, "most": 6}}
    assert by_piety(described(title="Blasphemer!", effects=[told])) == [
        None,
        None,
        -3,
        None,
        -2,
        -2,
        None,
        None,
    ]


def test_effects_with_no_range_fill_every_unknown_range_and_say_so():
    card = described(title="Blasphemer!", effects=[HIT])
    assert by_piety(card) == [-2, -2, -3, -2, -2, -2, -2, -2]
    assert status(card) == "assumed"


@pytest.mark.rules("Q-22")
def test_the_table_may_say_that_ambrosia_is_a_drink():
    card = described(title="Fine Ambrosia, Nectar of the Gods", type="drink", chaser=False)
    assert (card.alcohol, card.fortitude, card.effects) == (1, 4, (fx.Pay(to="inn", amount=2),))


def test_printed_words_are_laid_over_a_rulebooks_note_like_any_description():
    card = describe(
        {"title": "Curse you all!", "type": "action", "text": "hit everyone else for 3"}, Library()
    )
    assert [(type(effect).__name__, effect.who) for effect in card.effects] == [
        ("Fortitude", "others"),
        ("Malediction", "responders"),
    ]


def test_the_fields_beside_printed_words_give_what_the_icons_show():
    words = {"type": "action", "text": "Draw 3 cards.\nPower-up: Gain 5 Fortitude."}
    (power_up,) = describe(words | {"power_ups": [{"cost": ["ice"]}]}, Library()).power_ups
    assert (power_up.cost, power_up.effects[0].by) == (("ice",), 5)


def test_printed_words_cannot_be_given_beside_effects():
    with pytest.raises(Malformed, match="effects: cannot be given together with text"):
        describe({"type": "action", "text": "hit 2", "effects": [{"do": "manual"}]}, Library())
