"""What the words leave open, as questions for the table, and the table's answers put in their places."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from referee import limits
from referee.cards.card import CHARACTER_TYPES, Price, TotemType
from referee.cards.effects import Amount, Word
from referee.cards.phrases import TYPE_NAMES
from referee.cards.printed.blanks import parts_of, summary_with_blanks
from referee.cards.printed.clauses import Fields
from referee.cards.printed.timing import GAPS, TIMED_BY_ITSELF

Answer = int | Word | Annotated[tuple[Word, ...], Meta(max_length=limits.RUNES_IN_A_PRICE)]
Answers = Mapping[str, Answer]


class Offered(Struct, frozen=True):
    value: int | str
    label: str


class CardQuestion(Struct, frozen=True, kw_only=True):
    """One thing to ask about a card that has been read."""

    path: str
    """The key to give the answer under."""
    text: str
    kind: Literal["number", "choice", "runes"]
    """The answer is a number with no sign, the `value` of one choice, or a list of such values."""
    choices: tuple[Offered, ...] = ()


def _offered(labels: Mapping[Any, str]) -> tuple[Offered, ...]:
    return tuple(Offered(value, label) for value, label in labels.items())


def _titled(values: Iterable[str]) -> tuple[Offered, ...]:
    return _offered({value: value.title() for value in values})


def _signed(least: int, most: int) -> tuple[Offered, ...]:
    return _offered({by: f"{by:+}".replace("-", "−") if by else "0" for by in range(least, most + 1)})


_TYPES = _offered({type: TYPE_NAMES[type] for type in (*CHARACTER_TYPES, "totem", "drink", "drink_event")})
UNREAD = _offered({"manual": "We enter the outcome", "flavour": "It is only flavour"})
_NO_EFFECTS = _offered({"manual": "We enter the outcome", "nothing": "Nothing"})
_YES_OR_NO = _titled(("yes", "no"))
_BEST_HAND = "only_cheating_beats"
_WHEN = _offered(
    {
        "after_hit": "To hit back",
        "after_loss": "After losing Fortitude",
        "in_round": "In a Round of Gambling",
        "ante_due": "When you must ante",
        "own_order_phase": "When ordering a Drink",
        "others_drink_phase": "In another's Drink Phase",
        "any_time": "Whenever we say so",
    }
)


def choice(path: str, text: str, choices: tuple[Offered, ...]) -> CardQuestion:
    return CardQuestion(path=path, text=text, kind="choice", choices=choices)


WHICH_TYPE = choice("type", "What type of card is it?", _TYPES)


def answer_to(question: CardQuestion, answers: Answers) -> Any:
    """`None` unless there is an answer that fits: one to an earlier wording of the card may not."""
    answer, values = answers.get(question.path), [offered.value for offered in question.choices]
    if question.kind == "choice":
        return answer if answer in values else None
    with suppress(msgspec.ValidationError):
        if question.kind == "number":
            return msgspec.convert(answer, Amount)
        runes = msgspec.convert(answer, list[Price])
        return runes if 0 < len(runes) <= limits.RUNES_IN_A_PRICE else None
    return None


def ask(card: Fields, answers: Answers) -> list[CardQuestion]:
    """Puts each answer into `card`, and gives the questions that are still open."""
    unanswered = list(_share_effects(card, answers))
    for question, holder, name in _open_facts(card):
        answer = answer_to(question, answers)
        loss = holder.get("loss", False)
        if answer is None:
            unanswered.append(question)
        elif name == "effects":
            holder[name] = [{"do": answer}] if answer == "manual" else []
        elif question.choices == _YES_OR_NO:
            holder[name] = answer == "yes"
        else:
            holder[name] = -answer if loss else answer
    card.pop("loss", None)
    return unanswered


def _share_effects(card: Fields, answers: Answers) -> Iterator[CardQuestion]:
    modes = card.get("modes", ())
    doubtful = [
        (mode, effect) for mode in modes for effect in mode["effects"] if effect.pop("maybe_shared", None)
    ]
    if not doubtful:
        return
    does = _in_words(effect for _, effect in doubtful)
    question = choice("modes", f"Does this happen whichever way the card is used? {does}", _YES_OR_NO)
    answer = answer_to(question, answers)
    if answer is None:
        yield question
    for mode, effect in doubtful if answer == "yes" else ():
        mode["effects"] = [other for other in mode["effects"] if other is not effect]
        card.setdefault("effects", []).append(effect)


Gap = tuple[CardQuestion, Fields, str]
"""A question, and the place for its answer."""


def _open_facts(card: Fields) -> Iterator[Gap]:
    type = card.get("type")
    if type is None and card.get("when") not in ("never", "attached", "as_rune"):
        yield WHICH_TYPE, card, "type"
    if type == "drink":
        yield from _in_a_drink(card)
    elif "effects" not in card and "modes" not in card:
        yield choice("effects", "What does it do?", _NO_EFFECTS), card, "effects"
    if type == "totem":
        yield from _in_a_totem(card)
    if type == "sea_event" and "level" not in card:
        yield CardQuestion(path="level", text="What is its Encounter Level?", kind="number"), card, "level"
    for path, part in parts_of(card):
        yield from _in_a_part(path, part, card)


def _in_a_drink(card: Fields) -> Iterator[Gap]:
    lost = {effect["do"]: effect for effect in card.pop("lost", ())}
    for name, choices in (("alcohol", _signed(-2, 6)), ("fortitude", _signed(-4, 4))):
        if name in lost:
            question = _number(name, lost[name])
            card["loss"] = lost[name]["loss"]
            yield question, card, name
        elif card[name] is None:
            yield choice(name, f"How much {name.title()} does it give?", choices), card, name


def _in_a_totem(card: Fields) -> Iterator[Gap]:
    kinds = _titled(get_args(TotemType))
    if "totem" not in card:
        yield choice("totem", "What type is it? That is its left icon.", kinds), card, "totem"
    if "needs" not in card and card.get("effects") != []:
        yield choice("needs", "What type must follow it? That is its right icon.", kinds), card, "needs"


def _in_a_part(path: str, part: Fields, card: Fields) -> Iterator[Gap]:
    effects = part.get("effects", ())
    if path.startswith("power_ups"):
        yield from _in_a_power_up(path, part)
    elif (path or "modes" not in card) and _lacks_a_timing(part, card):
        yield choice(f"{path}when", "When is it played?", _WHEN), part, "when"
    for at, effect in enumerate(effects):
        if effect.get(_BEST_HAND, False) is None:
            del effect[_BEST_HAND]
            yield (
                choice(f"{path}effects[{at}].{_BEST_HAND}", "Is it “Winning Hand!”?", _YES_OR_NO),
                effect,
                _BEST_HAND,
            )
        for name in ("by", "amount"):
            if name in effect and effect[name] is None:
                yield _number(f"{path}effects[{at}].{name}", effect), effect, name


def _lacks_a_timing(use: Fields, card: Fields) -> bool:
    """Every Sometimes Card says when it is played, so where none is read a sentence has been lost."""
    kinds = {effect["do"] for effect in use.get("effects", ())}
    is_sometimes = use.get("type", card.get("type")) == "sometimes"
    return is_sometimes and "when" not in use and bool(kinds) and not kinds & {*TIMED_BY_ITSELF, *GAPS}


def _in_a_power_up(path: str, power_up: Fields) -> Iterator[Gap]:
    if "cost" not in power_up:
        does = _in_words(power_up.get("effects", ()))
        text = f"Which runes pay for this power-up? {does}"
        runes = _titled(get_args(Price))
        yield CardQuestion(path=f"{path}cost", text=text, kind="runes", choices=runes), power_up, "cost"
    if "effects" not in power_up:
        yield choice(f"{path}effects", "What does its power-up do?", _NO_EFFECTS), power_up, "effects"


def _in_words(effects: Iterable[Fields]) -> str:
    known = [{name: effect[name] for name in effect.keys() - {"otherwise"}} for effect in effects]
    return summary_with_blanks({"effects": known} if known else {})


def _number(path: str, effect: Fields) -> CardQuestion:
    return CardQuestion(path=path, text=f"Which number is printed here? {_in_words([effect])}", kind="number")
