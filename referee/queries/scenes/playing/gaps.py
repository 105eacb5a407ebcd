"""Filling in what a story takes for granted: who played a card, on whom, and what came before it."""

from referee.base_game.stack.targets import picks_a_target
from referee.cards.card import Card
from referee.cards.effects import AlterDrink
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.cards.roster import find_character
from referee.queries.facts import effects_of
from referee.queries.scenes.playing.plain_cards import STAPLES
from referee.queries.scenes.reading.context import act_of, acts_of
from referee.queries.scenes.story import RESPONSES, Deed, Person, Story


def fill_gaps(story: Story, library: Library) -> None:
    story.deeds = [deed for deed in story.deeds if deed.act != "play" or deed.card or deed.effects]
    _start_the_round(story)
    for at, deed in enumerate(story.deeds):
        if deed.actor is None and deed.act != "pass":
            deed.actor = _likely_actor(story, at)
        deed.card = deed.card or _own_card(deed, library)
        _add_its_chaser(deed, library)
    for at, deed in enumerate(story.deeds):
        if _picks(deed) and not (deed.targets or deed.companions or deed.aims):
            deed.targets = _likely_targets(story, at)


def _start_the_round(story: Story) -> None:
    acts = [act_of(deed) for deed in story.deeds]
    gambles = story.in_round or bool({"raise", "cheat"} & set(acts))
    gambles = gambles or any(
        deed.card and deed.card.when in ("in_round", "during_round") for deed in story.deeds
    )
    if (
        gambles
        and story.deeds
        and (
            "start_round" not in acts
            or (story.in_round and acts[0] == "start_round" and story.deeds[0].is_tried)
        )
    ):
        starter = next((one for one in reversed(story.people) if one is not story.deeds[0].actor), None)
        story.deeds.insert(0, Deed("start_round", starter or _stranger(story)))
        story.assumed.append("The Round starts within the scene, so everyone antes 1 Gold first.")


def _stranger(story: Story, character: str | None = None) -> Person:
    known = find_character(character or "")
    story.people.append(Person(known.short_name, known.id) if known else Person())
    return story.people[-1]


def _likely_actor(story: Story, at: int) -> Person:
    deed, before = story.deeds[at], story.deeds[:at]
    card = deed.card or next(iter(deed.more_cards), None)
    owner = card.owner if card and not card.staple else None
    if own := next((one for one in story.people if owner and one.character == owner), None):
        return own
    victims = [
        one
        for earlier in before[::-1]
        for one in ([earlier.actor] if earlier.act == "drink" else earlier.targets)
    ]
    if act_of(deed) == "negate" and before:
        victims = [one.actor for one in before[::-1] if one.actor is not before[-1].actor] + victims
    is_own = deed.act == "drink" or bool(card and card.malediction)
    fitting = victims if act_of(deed) in RESPONSES else story.people[:1] if is_own else []
    return next(filter(None, fitting), None) or _stranger(story, owner)


def _own_card(deed: Deed, library: Library) -> Card | None:
    """The one card of the player's that does what is told."""
    if deed.act in STAPLES:
        return library.find(STAPLES[deed.act], deed.actor.character if deed.actor else None)
    if deed.actor is None or deed.act in ("play", "drink", "combo"):
        return None
    held = [card for card in deed.actor.held if deed.act in acts_of(card) or deed.act == "stop"]
    if held or deed.act not in ("hit_back", "spike", "dilute", "redirect", "reduce"):
        return next(iter(held), None)
    own = [
        card
        for card in library.all()
        if card.owner and card.owner == deed.actor.character and _does(card, deed)
    ]
    is_by_number = deed.amount is not None and not deed.powered_up
    return own[0] if len({workings(card) for card in own}) == 1 and not is_by_number else None


def _does(card: Card, deed: Deed) -> bool:
    changes = [effect.by or 0 for effect in effects_of(card) if isinstance(effect, AlterDrink)]
    if deed.act in ("spike", "dilute"):
        return any((by > 0) == (deed.act == "spike") for by in changes)
    return acts_of(card)[:1] == [deed.act]


def _add_its_chaser(deed: Deed, library: Library) -> None:
    """Each Drink that another follows is the one "with a Chaser"."""
    if deed.act == "drink" and deed.card and (deed.more_cards or deed.has_chaser):
        drinks = [deed.card, *deed.more_cards]
        chased = [next(iter(library.titled(f"{one.title} with a Chaser")), one) for one in drinks]
        deed.card, *deed.more_cards = [*chased[:-1], drinks[-1]] if deed.more_cards else chased


def _picks(deed: Deed) -> bool:
    if deed.act == "combo":
        return any(picks_a_target(totem.effects or ()) for totem in deed.more_cards[:-1])
    if deed.card is not None:
        return deed.act != "drink" and picks_a_target(effects_of(deed.card))
    return deed.act in ("redirect", "pass_drink") or any(effect["who"] == "target" for effect in deed.effects)


def _likely_targets(story: Story, at: int) -> list[Person]:
    deed = story.deeds[at]
    is_redirect = act_of(deed) == "redirect"
    if is_redirect and story.players == 2:
        return []
    ruled_out = [deed.actor, *(one.actor for one in story.deeds[:at] if is_redirect)]
    others = [one for one in story.people if one not in ruled_out]
    answering = [one.actor for one in story.deeds[at + 1 : at + 2] if act_of(one) in (*RESPONSES, "drink")]
    spoken_of = [point.person for point in (*story.stated, *story.points)]
    likely = [one for one in (*answering, *(others if len(others) == 1 else ()), *spoken_of) if one in others]
    if not likely and others:
        story.guessed.append("The question does not say whom one of the cards picks.")
    return [next(filter(None, (*likely, *others)), None) or _stranger(story)]
