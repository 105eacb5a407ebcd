"""Turn what a table says about a card into a card, and back."""

from hashlib import sha256
from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from referee import limits
from referee.cards.card import Card
from referee.cards.catalogue import card_by_id
from referee.cards.descriptions.checks import mistakes_in
from referee.cards.descriptions.overlay import TYPE, doubts_left, fields_of, laid_over, with_workings_kept
from referee.cards.descriptions.validation import NEEDS_WHO, Fields, read_description
from referee.cards.effects import CardType, StartRound, TakeControl
from referee.cards.gaps import status
from referee.cards.identity import LOOSE, place, shelf, with_id, workings
from referee.cards.library import Library, NoSuchCard
from referee.cards.printed import read_card
from referee.cards.printed_order import with_amounts
from referee.cards.roster import find_character
from referee.cards.summary import made_up_title
from referee.refusal import Malformed
from referee.text import words

_NOT_CARD_FIELDS = ("id", "like", "amounts", "amount", "by", "whole")
_PLACEHOLDERS = {"id": "?", "title": "?"}


def describe(
    raw: Fields,
    library: Library,
    owner: str | None = None,
    type: CardType | None = None,
    *,
    as_played: bool = False,
) -> Card:
    """`owner` and `type` say who is playing the card and what is being turned up, where `raw` does not.

    Only a card `as_played` may be marked `by_effect`, since any other is kept.
    Raises `Malformed`, or `NoSuchCard` when `like` names no one card.
    """
    given, mistakes = read_description(raw)
    mistakes += mistakes_in(given)
    if mistakes:
        raise mistakes[0]
    if given.get("by_effect") and not as_played:
        raise Malformed("by_effect", "is only for the card of a play, which is then not kept")
    given = _with_implied_facts(given, library)
    if text := given.pop("text", None):
        given = _with_implied_facts(_with_text_read(text, given, library, owner, type), library)
    card = _whole(given) if given.get("whole") else _built(given, library, owner, type)
    if card.by_effect:
        return with_id(card if "title" in given else replace(card, title=made_up_title(card)))
    if "title" not in given:
        return _titled(card, library)
    same = next((known for known in library.titled(card.title) if place(known) == place(card)), None)
    card = replace(_with_type_settled(card, same), id=same.id) if same else with_id(card)
    # Only the catalogue can vouch for a card.
    return card if card == card_by_id(card.id) else replace(card, evidence="described")


def as_description(card: Card) -> Fields:
    """A description that gives this very card back, whatever else is known by then."""
    fields = fields_of(card)
    del fields["id"]
    for part in (fields, *fields.get("modes", ()), *fields.get("power_ups", ())):
        if "effects" in part:
            part["effects"] = [_with_who(effect) for effect in part["effects"]]
    if _sounds_like_a_malediction(card.title):
        fields["malediction"] = card.malediction
    return fields | {"whole": True}


def _with_type_settled(card: Card, known: Card) -> Card:
    """Another type than the one assumed is no assumption, though the description still lists it as one."""
    if card.type == known.type or TYPE not in known.assumed:
        return card
    return replace(card, assumed=tuple(doubt for doubt in card.assumed if doubt != TYPE))


def _with_who(effect: Fields) -> Fields:
    return {"do": effect["do"], "who": "self"} | effect if effect["do"] in NEEDS_WHO else effect


def _sounds_like_a_malediction(title: str) -> bool:
    return "malediction" in words(title).split()


def _with_implied_facts(given: Fields, library: Library) -> Fields:
    given = {
        name: value for name, value in given.items() if value is not None or name not in ("type", "like")
    }
    if character := find_character(given.pop("owner", None) or ""):
        given["owner"] = character.id
    if "title" not in given and (known := library.by_id(given.get("id", ""))):
        given = {"title": known.title, "owner": known.owner} | given
    if _sounds_like_a_malediction(given.get("title", "")):
        given.setdefault("malediction", True)
    if "rules" in given:
        given["rules"] = [id_.upper() for id_ in given["rules"]]
    for name in ("amount", "by"):
        if given.get(name) is not None:
            given["amounts"] = [given[name]]
    return given


def _with_text_read(
    text: str, given: Fields, library: Library, owner: str | None, hint: CardType | None
) -> Fields:
    """The other fields say what the words cannot, such as the icons, and win where both say."""
    given = {name: value for name, value in given.items() if value not in (None, [])}
    type = given.get("type") or _implied_type(given) or hint
    known = None if type else _known(given, library, given.get("owner") or owner, None)
    types = (known.type, known.also) if known and TYPE not in known.assumed else (type, given.get("also"))
    read = read_card(text, title=given.get("title"), type=" ".join(filter(None, types))).description
    pairs = zip_longest(read.get("power_ups", ()), given.get("power_ups", ()))
    power_ups = [(printed or {}) | (told or {}) for printed, told in pairs]
    return read | given | ({"power_ups": power_ups} if power_ups else {})


def _whole(given: Fields) -> Card:
    return _on_its_shelf(with_amounts(_card(given), given.get("amounts", ())))


def _built(given: Fields, library: Library, owner: str | None, hint: CardType | None) -> Card:
    owner = given.get("owner") or owner
    model = _copy(library.find(given["like"], owner, hint and (hint,))) if "like" in given else None
    type = given.get("type") or (model.type if model else None) or _implied_type(given) or hint
    known = _known(given, library, owner, type)
    if model:
        fields = _like(model, given, known)
    elif known and (status(known) != "automated" or not _is_full(given)):
        fields = laid_over(known, given)
    elif not _is_full(given) and (namesake := _namesake(given, library, owner, type)):
        fields = laid_over(namesake, given)
    else:
        fields = {"type": type} | given
    fields |= {"title": known.title, "owner": known.owner} if known else {"owner": owner}
    if known and known.when == "never" and "when" not in given:
        fields |= {"when": known.when, "rules": known.rules}
    if known and known.malediction:
        fields.setdefault("malediction", True)
    card = with_amounts(_card(fields | {"evidence": "described"}), () if model else given.get("amounts", ()))
    _refuse_misplaced_facts(given, card)
    if card.type == "drink" and given.get("alcohol") is not None and ("type" in given or hint or not known):
        card = _with_drink_defaults(card, given)
    return _on_its_shelf(_taking_control(card))


def _implied_type(given: Fields) -> CardType | None:
    if given.get("totem") or given.get("needs"):
        return "totem"
    return "drink" if given.get("alcohol") is not None or given.get("chaser") is not None else None


def _is_full(given: Fields) -> bool:
    match given.get("type"):
        case None:
            return False
        case "drink":
            return given.get("alcohol") is not None
        case "totem":
            return given.get("totem") is not None and given.get("effects") is not None
    return given.get("effects") is not None or bool(given.get("modes"))


def _known(given: Fields, library: Library, owner: str | None, type: CardType | None) -> Card | None:
    """The card that this description is about, if there is one already."""
    cards = library.titled(given["title"]) if "title" in given else ()
    wanted = shelf(owner, type, given.get("malediction", False))
    for card in cards:
        if place(card)[0] == wanted:
            return card
    if type is not None or given.get("malediction"):
        is_held = wanted == (owner or LOOSE)
        cards = [card for card in cards if is_held and shelf(None, card.type) == LOOSE]
    fitting = [card for card in cards if card.owner is None] or (cards if owner is None else ())
    return fitting[0] if len(fitting) == 1 else None


def _namesake(given: Fields, library: Library, owner: str | None, type: CardType | None) -> Card | None:
    """Someone else's card of this title, to start from when the description says too little by itself."""
    if not library.titled(given.get("title", "")):
        return None
    try:
        card = library.find(given["title"], owner)
    except NoSuchCard as clash:
        raise Malformed("owner", f"is needed to tell the cards of this title apart: {clash}") from None
    if type is not None and shelf(None, type) != shelf(None, card.type):
        return None
    return replace(card, copies=None)


def _copy(card: Card) -> Card:
    """What `like` takes. A doubt about how the model plays is a doubt about its copy too."""
    return replace(workings(card), id="?", title="?", assumed=card.assumed, boss=False)


def _like(model: Card, given: Fields, known: Card | None) -> Fields:
    fields = fields_of(model) | {"assumed": doubts_left(model.assumed, given)} | given
    if "effects" in given and "modes" not in given:
        fields = with_workings_kept(fields_of(model), fields)
    fields = fields_of(with_amounts(_card(fields), given.get("amounts", ())))
    return laid_over(known, fields) if known and status(known) != "automated" else fields


def _card(fields: Fields) -> Card:
    facts = {name: value for name, value in fields.items() if name not in _NOT_CARD_FIELDS}
    for part in (facts, *facts.get("modes", ()), *facts.get("power_ups", ())):
        if len(part.get("effects") or ()) > limits.EFFECTS:
            raise Malformed("effects", f"with those already known, these are more than {limits.EFFECTS}")
    return msgspec.convert(_PLACEHOLDERS | facts, Card)


def _refuse_misplaced_facts(given: Fields, card: Card) -> None:
    """The engine would pass over them in silence."""
    for type, name, fields in (
        ("drink", "a Drink", ("alcohol", "fortitude", "chaser", "instead", "splits")),
        ("totem", "a totem", ("totem", "needs")),
        ("sea_event", "a Sea Event", ("level",)),
    ):
        for field in fields:
            if card.type != type and given.get(field):
                raise Malformed(field, f"is only for {name}: say what any other card does in effects")


def _with_drink_defaults(drink: Card, given: Fields) -> Card:
    if drink.fortitude is None and "fortitude" not in given:
        drink = replace(drink, fortitude=0)
    if drink.chaser is None and "chaser" not in given:
        drink = replace(drink, chaser=words(drink.title).endswith("with a chaser"))
    return drink


def _taking_control(card: Card) -> Card:
    """Every Gambling and Cheating Card takes control (GAMBLE-8), so a table need not say so."""
    if card.type not in ("gambling", "cheating") or card.effects is None or card.modes:
        return card
    if any(isinstance(effect, TakeControl | StartRound) for effect in card.effects):
        return card
    return _card(fields_of(replace(card, effects=(TakeControl(), *card.effects))))


def _on_its_shelf(card: Card) -> Card:
    """Drinks, Events, Prizes and Maledictions are nobody's own."""
    return card if shelf(None, card.type, card.malediction) == LOOSE else replace(card, owner=None)


def _titled(card: Card, library: Library) -> Card:
    """Name a card after what it does. A different card that reads the same gets a number."""
    base = made_up_title(card)
    last_resort = sha256(msgspec.json.encode(workings(card))).hexdigest()[:8]
    for title in (base, *(f"{base} ({number})" for number in (*range(2, 10), last_resort))):
        card = with_id(replace(card, title=title, evidence="described"))
        taken = [known for known in library.titled(title) if place(known) == place(card)]
        if not taken or (taken[0].evidence == "described" and workings(taken[0]) == workings(card)):
            break
    return replace(card, id=taken[0].id) if taken else card
