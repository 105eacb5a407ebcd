"""Questions that the referee must ask, since it never assumes a choice."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from referee.cards import effects
from referee.engine import vitals
from referee.engine.mechanic import Answer, ChoiceRules, FrameRules, Mechanic, Probe
from referee.engine.objections import final, no_window
from referee.engine.slots import option
from referee.engine.table import Table
from referee.model.moves import Choose
from referee.model.options import Option, Pick
from referee.model.pending import POT, Bound, Choice, Played
from referee.model.state import Player
from referee.model.view import Waiting, WaitingFor
from referee.text import listed, name_key, tidied

YES = ("yes", "accept")
NO = ("no", "decline", "refuse", "none", "pass", "skip")


class ChoiceFrameRules(FrameRules[Choice]):
    def go_on(self, table: Table, frame: Choice) -> bool:
        if not table.is_in(frame.player):
            table.remove(frame)
        return not table.is_in(frame.player)

    def cause(self, table: Table, frame: Choice) -> str:
        """A question asked in the middle of a card belongs to that card."""
        card = table.nearest(Played)
        named = table.rules.choices[frame.kind].cause
        return named or (vitals.in_words(card) if card and card.resolving else f"“{frame.title}”")

    def awaits(self, frame: Choice) -> WaitingFor:
        return "choice"

    def waiting(self, table: Table, frame: Choice) -> Waiting:
        kind = table.rules.choices[frame.kind]
        picks = tuple(Pick(answer.option, answer.label) for answer in kind.answers(table, frame))
        prompt = tidied(kind.prompt(table, frame))
        rules = (*(card.rules if (card := asking_card(table, frame)) else ()), *kind.rules)
        return Waiting(
            for_="choice",
            player=frame.player,
            prompt=prompt,
            rules=rules,
            what=frame.kind,
            choices=picks,
        )

    def do_without(self, table: Table, frame: Choice) -> bool:
        if only_adds := table.rules.choices[frame.kind].only_adds:
            table.remove(frame)
        return only_adds


def asked_of(table: Table, player: str) -> Choice | None:
    """This player's question. Several players asked the same thing may answer in any order."""
    top = table.top
    if not isinstance(top, Choice):
        return None
    together = takewhile(
        lambda frame: isinstance(frame, Choice) and frame.kind == top.kind, reversed(table.frames)
    )
    return next((frame for frame in together if isinstance(frame, Choice) and frame.player == player), None)


def _question(table: Table, player: Player, about: ChoiceRules | None = None) -> Choice:
    choice = asked_of(table, player.id)
    if choice is None:
        raise no_window(
            f"{player.name} has nothing to choose just now.", *(about.rules if about else ()), "CARD-7"
        )
    return choice


def _meant(answers: tuple[Answer, ...], move: Choose, rules: tuple[str, ...]) -> Answer:
    if move.option is None:
        fits = [answer for answer in answers if answer.slots] if move.targets else list(answers)
    else:
        key = name_key(move.option)
        fits = [answer for answer in answers if name_key(answer.option) == key]
        fits = fits or [
            answer for answer in answers if key in map(name_key, (answer.label, *answer.synonyms))
        ]
    if len(fits) != 1:
        names = tuple(answer.option for answer in answers)
        choices = listed((name.replace("_", " ") for name in names), "or")
        raise final("needs_option", f"Choose {choices}.", *rules, suggestions=names)
    return fits[0]


def choose(table: Table, move: Choose) -> None:
    choice = _question(
        table, table.playing(move.player), table.rules.choices.get(name_key(move.option or ""))
    )
    kind = table.rules.choices[choice.kind]
    carry_out = kind.check(table, choice, _meant(kind.answers(table, choice), move, kind.rules).option, move)
    table.remove(choice)
    with table.caused_by(table.rules_of(choice).cause(table, choice)):
        carry_out()


def _probes(table: Table, player: Player) -> Iterator[Probe]:
    def offer_answers(table: Table) -> Iterator[Option]:
        choice = _question(table, table.playing(player.id))
        for answer in table.rules.choices[choice.kind].answers(table, choice):
            move = Choose(player=player.id, option=answer.option)
            yield option(answer.label, "choice", move, *answer.slots, what=choice.kind)

    yield offer_answers


def asking_card(table: Table, choice: Choice) -> Played | None:
    return next((card for card in table.each(Played) if card.id == choice.about and card.resolving), None)


# A card that lets players decline


def _offer(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
    for bound in reversed(reached):
        must_ante = any(
            one.player == bound.player and one.payee == POT and not one.cover for one in frame.effects
        )
        if must_ante and table[bound.player].gold == 0:
            frame.declined += (bound.player,)
            text = f"{table.name(bound.player)} has no Gold, so cannot ante."
            table.tell("declined", text, "GAMBLE-22", *frame.rules, player=bound.player)
        else:
            table.push(Choice(player=bound.player, kind="offer", title=frame.title, about=frame.id))


def _check_offer(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    def carry_out() -> None:
        card = asking_card(table, choice)
        if card is not None and answer == "decline":
            card.declined += (choice.player,)
        text = f"{table.name(choice.player)} {answer}s “{choice.title}”."
        table.tell("chosen", text, "CARD-16", *(card.rules if card else ()), player=choice.player)

    return carry_out


_OFFER = ChoiceRules(
    prompt=lambda table, choice: f"{table.name(choice.player)} must accept or decline “{choice.title}”.",
    rules=("CARD-16",),
    answers=lambda table, choice: (Answer("accept", "Accept", (), YES), Answer("decline", "Decline", (), NO)),
    check=_check_offer,
)

MECHANIC = Mechanic(
    moves={Choose: choose},
    frames={Choice: ChoiceFrameRules()},
    effects={effects.Offer: _offer},
    choices={"offer": _OFFER},
    probes=(_probes,),
)
