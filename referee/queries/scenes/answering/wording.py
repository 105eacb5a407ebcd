"""A scene in words: how the question was read, with the asker spoken to as "you"."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import UNSET

from referee.cards.library import Library
from referee.cards.phrases import a, named
from referee.model import moves
from referee.model.moves import CardRef, Move, Seat
from referee.model.state import State
from referee.queries.scenes.story import ASKER, STATS, Deed, Person
from referee.text import capitalized, counted, listed, tidied

_NUMBERS = {2: "two", 3: "three"}
_IRREGULAR = {"is": "are", "has": "have", "does": "do", "was": "were", "goes": "go", "passes": "pass"}
_VERBS = (
    "is|has|does|was|goes|passes|loses|gains|gets|returns|keeps|draws|turns|plays|pays|antes|takes|wins"
    "|stays|drinks|Ignores|discards|sobers|orders|leaves|splits|powers|spends|shows|picks|scores|owes|holds"
    "|starts|needs|collects|wants|finds"
)
_VERB = re.compile(
    rf"(^{ASKER} (?:still )?(?=[A-Za-z]+s\b)|(?:,| and) (?:so )?(?:still )?(?=(?:{_VERBS})\b))(\w+)"
)
_NEXT_SUBJECT = rf",? (?:and|so|but) (?:then )?(?!Content|Gold)[A-Z][a-z]+ (?:{_VERBS})\b"
_ASKERS_CLAUSE = re.compile(rf"\b{ASKER} (?:“[^”]*”|[^.;:“])*?(?=$|[.;:]|{_NEXT_SUBJECT})")
_OPENING_YOU = re.compile(r"(^|[.!?]”? )you")


def to_the_asker(text: str) -> str:
    """The engine speaks of everyone by name."""

    def agreed(clause: re.Match[str]) -> str:
        text = _VERB.sub(lambda found: found[1] + _IRREGULAR.get(found[2], found[2][:-1]), clause[0])
        return text.replace(" their ", " your ")

    text = _ASKERS_CLAUSE.sub(agreed, text).replace(f"{ASKER}'s", "your").replace(ASKER, "you")
    return tidied(_OPENING_YOU.sub(r"\1You", text))


def sentence(clause: str) -> str:
    return to_the_asker(capitalized(clause) + ("" if clause.endswith((".", "?", "!")) else "."))


def tokens_text(tokens: Iterable[str], article: str | None = None) -> str:
    return listed(_tokens(tokens, article))


def _tokens(tokens: Iterable[str], article: str | None = None) -> list[str]:
    def some(name: str, number: int) -> str:
        if number == 1:
            return f"{article} {name}" if article else a(name)
        return f"{_NUMBERS.get(number, number)} {name}{'es' if name.endswith('x') else 's'}"

    return [some(named(token), number) for token, number in Counter(tokens).items()]


def seat_text(seat: Seat, person: Person) -> str | None:
    """What a player starts with. None if there is nothing to say."""
    told = [stat for stat in STATS if person.seat and getattr(person.seat, stat) is not UNSET] + [
        *person.values
    ]
    parts = [
        f"{getattr(seat, stat)} {STATS[stat]}" for stat in ("fortitude", "alcohol", "gold") if stat in told
    ]
    parts += [counted(seat.maledictions, "Malediction")] if seat.maledictions is not UNSET else []
    parts += [f"{value} {name.title()}" for name, value in (seat.counters or {}).items()]
    parts += _tokens(seat.debuffs or ())
    parts += _tokens(f"{rune}_rune" for rune in seat.runes or ())
    parts += [f"“{title}” in play" for title in seat.in_play or ()]
    parts += [f"the trait {trait}" for trait in seat.traits or ()]
    parts += ["an empty Drink Me! Pile"] if seat.drink_me == 0 else []
    parts += [f"“{card.title}” in hand" for card in person.held]
    parts += [counted(len(seat.companions), "companion")] if seat.companions else []
    if seat.out:
        return sentence(f"{seat.name} is out")
    return sentence(f"{seat.name} has {listed(parts)}") if parts else None


def deed_text(deed: Deed, move: Move, state: State) -> str:
    """With the verb as it stands after "can"."""
    library = Library(state.cards)
    names = {one.id: one.name for one in state.players}

    def title(ref: CardRef | None) -> str:
        known = library.by_id(ref) if isinstance(ref, str) else None
        return f"“{known.title if known else ref if isinstance(ref, str) else (ref or {}).get('title')}”"

    def aimed(targets: Sequence[str] | None) -> str:
        picked = dict.fromkeys(names.get(one) or one.replace("-", " ").title() for one in targets or ())
        return f" on {listed(picked)}" if picked else ""

    match move:
        case moves.Combo():
            return f"play the combo {' → '.join(one.title for one in deed.more_cards)}{aimed(move.targets)}"
        case moves.Drink() | moves.Reveal() if move.card is not None:
            drinks = [title(move.card), *(f"“{one.title}”" for one in deed.more_cards)]
            return f"turn up {', then '.join(drinks)}"
        case moves.Choose():
            return f"split the Drink with {listed(names[one] for one in move.targets or ())}"
        case moves.Play():
            paid = [
                one.title() if one.islower() else f"“{one}”"
                for bought in move.power_ups
                for one in bought.pay or ()
            ]
            extras = f", powered up with {listed(paid)}" if paid else ""
            extras += f", discarding {counted(move.count, 'Malediction')}" if move.count is not None else ""
            drink = f" on {names[move.answering]}'s Drink" if move.answering else ""
            return f"play {title(move.card)}{aimed(move.targets)}{drink}{extras}"
    return "pass" if isinstance(move, moves.Pass) else "find no Drink to turn up"


def told_deed(deed: Deed, move: Move, state: State) -> str:
    verb, _, rest = deed_text(deed, move, state).partition(" ")
    name = deed.actor.name if deed.actor else "everyone"
    doing = f"wants to {verb}" if deed.is_tried else f"{verb}es" if verb == "pass" else f"{verb}s"
    return sentence(f"{name} {doing} {rest}".strip())
