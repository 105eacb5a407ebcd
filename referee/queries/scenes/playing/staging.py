"""Playing a story's deeds in order, with the moves between them that nobody bothers to tell."""

from copy import copy
from typing import NamedTuple

from referee.cards.card import Card
from referee.cards.effects import ResumeRound, TakePot
from referee.game import decide, outlook, view
from referee.model import moves
from referee.model.events import Outcome
from referee.model.evolve import advance
from referee.model.moves import CardRef, Move
from referee.model.pending import Drinks, Phase
from referee.model.state import State
from referee.model.view import Waiting
from referee.queries.facts import effects_of
from referee.queries.scenes.playing.moves import MoveMaker
from referee.queries.scenes.playing.plain_cards import fixed_card
from referee.queries.scenes.playing.seats import ANY_RUNE, id_of
from referee.queries.scenes.story import Deed, Story
from referee.refusal import Refusal

_MOST_QUIET_MOVES = 20
_WRONG_TURN = ("not_yet", "phase_over", "already_done", "not_your_turn")
_GOING_ON = ("keep", "done", "accept", "yes")


class Staged(NamedTuple):
    move: Move
    ruling: Outcome | Refusal
    deed: Deed | None
    """None for a move that the story takes for granted."""


class Staging:
    def __init__(self, story: Story, state: State, stand_in: int) -> None:
        self.story, self.start, self.state = story, state, state
        self.maker = MoveMaker(story, stand_in)
        self.staged: list[Staged] = []
        self.stuck_on: Waiting | None = None
        """What the table would have to say before the scene could go on."""
        self._to_come = list(story.deeds)
        self._chasers: dict[str, list[Card]] = {}

    def play(self) -> "Staging":
        if self.story.in_contest:
            self._make(moves.Drink(player=self.state.pending.turn.player, card="Drinking Contest!"))
        while self._to_come and self._report_what_is_due():
            if self._to_come:
                self._do(self._to_come.pop(0))
        self._finish_the_turn(passing=any(point.matter == "win" for point in self.story.points))
        return self

    def _make(self, move: Move, deed: Deed | None = None) -> Outcome | Refusal:
        ruling = decide(self.state, move)
        if isinstance(ruling, Outcome):
            self.state = advance(self.state, ruling)
        if isinstance(ruling, Outcome) or deed is not None:
            self.staged.append(Staged(move, ruling, deed))
        return ruling

    @property
    def _waiting(self) -> Waiting | None:
        return view(self.state).waiting

    def _do(self, deed: Deed) -> None:
        if deed.act == "win":
            self._win(deed)
        elif deed.act == "pass" or deed.actor is None:
            # A pass that the rules have no use for, such as that of the player in control, is left out.
            self._make(moves.Pass(player=id_of(deed.actor)) if deed.actor else moves.Pass(all=True))
        elif deed.act in ("drink", "sober"):
            self._drink(deed, id_of(deed.actor))
        else:
            self._play(deed, id_of(deed.actor))

    def _play(self, deed: Deed, player: str) -> None:
        if deed.card and any(isinstance(one, TakePot | ResumeRound) for one in effects_of(deed.card)):
            self._make(moves.Pass(all=True))
        if deed.act == "split" and not deed.card and self._offers_a_split():
            self._make(moves.Settle())
            self._make(
                moves.Choose(player=player, option="split", targets=tuple(map(id_of, deed.targets))), deed
            )
            return
        if deed.effects and not deed.card and deed.type == "action" and self._is_going_out(player):
            deed.type = "anytime"
            self.story.assumed.append(
                "A card that is played as a last chance is taken to be an Anytime Card."
            )
        move = self.maker.play(deed, player, self.state)
        if self.staged and isinstance(refusal := decide(self.state, move), Refusal):
            if refusal.code in _WRONG_TURN and self._may_have_its_own_turn(deed, player):
                self._begin_turn(player, "action")
            elif self._is_legal_once_settled(move):
                self._settle(passing=False)
        self._make(move, deed)

    def _is_going_out(self, player: str) -> bool:
        return bool(self.staged) and player in outlook(self.state).going_out

    def _offers_a_split(self) -> bool:
        """As Mead does, with no card."""
        waiting = (frame for frame in self.state.pending.frames if isinstance(frame, Drinks))
        return any(drink.may_split for frame in waiting for drink in frame.drinks)

    def _may_have_its_own_turn(self, deed: Deed, player: str) -> bool:
        table = view(self.state)
        is_a_bet = bool(deed.card and deed.card.also and table.round)
        is_asked_of_this_turn = deed.is_tried and (player == table.turn.player or bool(table.stack))
        return deed.stands_alone and not is_a_bet and not is_asked_of_this_turn

    def _is_legal_once_settled(self, move: Move) -> bool:
        """Silence stops at a hidden card, as at the totem that a hit turns up before it can be hit back."""
        trial = copy(self)
        trial.staged, trial._to_come, trial._chasers = [], list(self._to_come), {}
        trial._settle(passing=False)
        return len(trial.staged) > 1 and isinstance(decide(trial.state, move), Outcome)

    def _win(self, deed: Deed) -> None:
        self._settle(passing=False)
        round_ = view(self.state).round
        if round_ and deed.actor and round_.controller != id_of(deed.actor):
            self.story.assumed.append(f"{deed.actor.name} is taken to win with a card that raises nothing.")
            self._make(moves.Play(player=id_of(deed.actor), card=fixed_card("cheat")))
        self._make(moves.Pass(all=True))

    def _drink(self, deed: Deed, player: str) -> None:
        """A card or an Event may be waiting for this very Drink. If none is, it has a turn of its own."""
        if self.staged:
            self._to_come.insert(0, deed)
            self._settle(passing=True, until=deed)
            if deed not in self._to_come:
                return
            self._to_come.remove(deed)
            if player == self.state.pending.turn.player and self.state.pending.turn.phase == "drink":
                self.story.guessed.append("A Drink that is no Chaser is taken to be drunk on a later turn.")
            self._begin_turn(player, "drink")
        self._make(moves.Drink(player=player, card=self._turned_up(deed, player)), deed)

    def _turned_up(self, deed: Deed, player: str) -> CardRef | None:
        self._chasers[player] = list(deed.more_cards)
        return None if deed.act == "sober" else self.maker.drink(deed)

    def _begin_turn(self, player: str, phase: Phase) -> None:
        self.story.assumed.append("It takes more than one turn, and nothing else happens in between.")
        self._finish_the_turn(passing=True)
        self._make(moves.Sync(turn=moves.TurnAt(player=player, phase=phase)))

    def _finish_the_turn(self, passing: bool) -> None:
        """Far enough for a Power Jinx to go back."""
        self._settle(passing)
        waiting, turn = self._waiting, self.state.pending.turn
        active = next(one for one in self.state.players if one.id == turn.player)
        if waiting and waiting.for_ == "turn" and turn.phase == "action" and "power_jinx" in active.debuffs:
            others = (one.id for one in self.state.players if one is not active and one.out is None)
            self._make(moves.Order(player=active.id, target=next(others, None)))

    def _settle(self, passing: bool, until: Deed | None = None) -> None:
        for _ in range(_MOST_QUIET_MOVES):
            waiting = self._waiting if self._report_what_is_due() else None
            if waiting is None or (until and until not in self._to_come):
                return
            if waiting.for_ == "responses":
                self._make(moves.Settle())
            elif waiting.for_ == "gamble" and passing:
                self._make(moves.Pass(all=True))
            else:
                return

    def _report_what_is_due(self) -> bool:
        """Whether the scene can go on."""
        for _ in range(_MOST_QUIET_MOVES):
            waiting = self._waiting
            if waiting is None or waiting.for_ not in ("reveal", "choice"):
                return True
            move, deed = (self._choice(waiting), None) if waiting.for_ == "choice" else self._reveal(waiting)
            if move is None or isinstance(self._make(move, deed), Refusal):
                break
        self.stuck_on = self._waiting
        return False

    def _choice(self, waiting: Waiting) -> Move | None:
        if waiting.what == "outcome":
            self.story.assumed.append("Part of what this does is not known, and is left out.")
        option = next((str(pick.value) for pick in waiting.choices if pick.value in _GOING_ON), None)
        return moves.Choose(player=waiting.player, option=option) if option else None

    def _reveal(self, waiting: Waiting) -> tuple[Move | None, Deed | None]:
        player = waiting.player
        if waiting.what == "rune":
            self.story.assumed.append(f"The rune that is turned up is taken to be {ANY_RUNE.title()}.")
            return moves.Reveal(player=player, card=ANY_RUNE), None
        if waiting.what == "chaser" and self._chasers.get(player):
            return moves.Reveal(player=player, card=self._chasers[player].pop(0).id), None
        if waiting.what != "totem" and (deed := self._next_drink(player)):
            self._to_come.remove(deed)
            return moves.Reveal(player=player, card=self._turned_up(deed, player)), deed
        person = next(one for one in self.story.people if id_of(one) == player)
        if waiting.what == "totem" or (person.values.get("drink_me") == 0 and not self.story.in_contest):
            return moves.Reveal(player=player), None
        if self.story.in_contest and not any(
            one.act == "drink" and one.actor is person for one in self.story.deeds
        ):
            self.story.guessed.append("Whoever's Drink is not told is taken to turn up Water.")
            return moves.Reveal(player=player, card="Water"), None
        return None, None

    def _next_drink(self, player: str) -> Deed | None:
        drinks = [deed for deed in self._to_come if deed.act == "drink"]
        own = [deed for deed in drinks if deed.actor and id_of(deed.actor) == player]
        is_shared = any(isinstance(frame, Drinks) and frame.shared_by for frame in self.state.pending.frames)
        return next(iter(own or (drinks if is_shared else ())), None)
