"""Filling in what a story takes for granted: who played a card, on whom, and what came before it."""

from referee.base_game.stack.targets import picks_a_target
from referee.cards.card import Card
from referee.cards.effects import AlterDrink
from referee.cards.identity import workings
from referee.cards.library import Library
from referee.cards.roster import find_character
from referee.queries.facts import effects_of
from referee.queries.scenes.story import RESPONSES, Act, Deed, Person, Story, acts_of

_STAPLES: dict[Act, str] = {"start_round": "Gambling? I'm in!", "raise": "I raise!"}
_BETS: tuple[Act, ...] = ("start_round", "raise", "cheat")


def fill_gaps(story: Story, library: Library) -> None:
    story.deeds = [deed for deed in story.deeds if not _says_nothing(deed, story)]
    _start_the_round(story)
    for at, deed in enumerate(story.deeds):
        if deed.actor is None and deed.act not in ("pass", "win"):
            deed.actor = _likely_actor(story, at)
        deed.card = deed.card or _own_card(deed, library)
        _add_its_chaser(deed, library)
    for at, deed in enumerate(story.deeds):
        if _picks(deed) and not (deed.targets or deed.companions or deed.aims):
            deed.targets = _likely_targets(story, at)


def _says_nothing(deed: Deed, story: Story) -> bool:
    """As "Zot was hit" says nothing, where another deed tells what hit him."""
    if deed.act == "play" and deed.card is None and deed.lacks_a_number:
        others = (
            one for one in story.deeds if one is not deed and one.stands_alone and not one.lacks_a_number
        )
        same = next((one for one in others if deed.actor in (None, one.actor) and one.act != "drink"), None)
        if same and not (same.targets or same.aims):
            same.targets = deed.targets
        return same is not None
    return deed.act == "play" and not deed.card and not deed.effects


def _start_the_round(story: Story) -> None:
    deeds = story.deeds
    gambles = story.in_round or any(deed.does in ("raise", "cheat") for deed in deeds)
    gambles = gambles or any(deed.card and deed.card.when in ("in_round", "during_round") for deed in deeds)
    if not gambles:
        deeds[:] = [deed for deed in deeds if deed.act != "pass" or any(one.does in _BETS for one in deeds)]
    elif deeds and not any(deed.does == "start_round" and not deed.is_tried for deed in deeds):
        starter = next((one for one in reversed(story.people) if one is not deeds[0].actor), None)
        deeds.insert(0, Deed("start_round", starter or _stranger(story)))
        story.assumed.append(
            "The scene begins just before the Round does, so everyone has yet to ante 1 Gold."
        )
        for person in story.people:
            person.values |= {"gold": person.values["gold"] + 1} if "gold" in person.values else {}
    for win in [deed for deed in deeds if deed.act == "win"]:
        deeds.remove(win)
        deeds.insert(1 + max(at for at, one in enumerate(deeds) if one.does in _BETS), win)


def _stranger(story: Story, character: str | None = None) -> Person:
    known = find_character(character or "")
    story.people.append(Person(known.short_name, known.id) if known else Person())
    return story.people[-1]


def _likely_actor(story: Story, at: int) -> Person:
    deed, before, after = story.deeds[at], story.deeds[:at], story.deeds[at + 1 :]
    card = deed.card or next(iter(deed.more_cards), None)
    owner = card.owner if card and not card.staple else None
    fitting: list[Person | None] = [one for one in story.people if owner and one.character == owner]
    if deed.act == "drink" or (card and card.malediction):
        fitting += [one for earlier in before[::-1] for one in earlier.targets]
        fitting += [one.actor for one in after if one.does in ("ignore", "pass_drink", "split")]
        fitting += [one for later in after if later.does in ("spike", "dilute") for one in later.targets]
        fitting += [one for one in story.people if one.debuffs or one.values]
        fitting += [*(point.person for point in story.points), *story.people]
    elif deed.does in RESPONSES:
        if deed.does == "negate" and before:
            fitting += [one.actor for one in before[::-1] if one.actor is not before[-1].actor]
        for earlier in before[::-1]:
            fitting += [earlier.actor] if earlier.act == "drink" else earlier.targets
        fitting += [
            one for one in story.people if len(story.people) == 2 and before and one is not before[-1].actor
        ]
    return next(filter(None, fitting), None) or _stranger(story, owner)


def _own_card(deed: Deed, library: Library) -> Card | None:
    """The one card of the player's that does what is told."""
    if deed.act in _STAPLES:
        return library.find(_STAPLES[deed.act], deed.actor.character if deed.actor else None)
    if deed.actor is None or deed.stands_alone:
        return None
    held = [card for card in deed.actor.held if deed.act in acts_of(card) or deed.act == "stop"]
    if held or deed.act not in ("hit_back", "spike", "dilute", "redirect", "reduce"):
        return next(iter(held), None)
    own = [card for card in library.all() if card.owner == (deed.actor.character or "") and _does(card, deed)]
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
        deed.card, *deed.more_cards = chased if deed.has_chaser else [*chased[:-1], drinks[-1]]


def _picks(deed: Deed) -> bool:
    if deed.act == "combo":
        return any(picks_a_target(totem.effects or ()) for totem in deed.more_cards[:-1])
    if deed.card is not None:
        return deed.act != "drink" and picks_a_target(effects_of(deed.card))
    return deed.act in ("redirect", "pass_drink") or any(effect["who"] == "target" for effect in deed.effects)


def _likely_targets(story: Story, at: int) -> list[Person]:
    deed = story.deeds[at]
    is_redirect = deed.does == "redirect"
    if is_redirect and story.players == 2:
        return []
    ruled_out = [deed.actor, *(one.actor for one in story.deeds[:at] if is_redirect)]
    others = [one for one in story.people if one not in ruled_out]
    answering = [one.actor for one in story.deeds[at + 1 : at + 2] if one.does in (*RESPONSES, "drink")]
    spoken_of = [point.person for point in (*story.stated, *story.points)]
    holding = [one for one in others if one.debuffs or one.values]
    likely = [one for one in (*answering, *others[: len(others) == 1], *spoken_of, *holding) if one in others]
    if others and not any(one in others for one in answering) and len(others) > 1:
        story.guessed.append("The question does not say whom one of the cards picks.")
    return [next(filter(None, (*likely, *others)), None) or _stranger(story)]
