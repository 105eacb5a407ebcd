"""Playing a story's deeds in order, with the moves between them that nobody bothers to tell."""

from typing import NamedTuple

from msgspec.structs import replace

from referee.base_game.stack.targets import picks_a_target
from referee.cards.card import Card
from referee.cards.effects import ResumeRound, TakePot
from referee.cards.roster import find_character
from referee.game import decide, view
from referee.model import moves
from referee.model.events import Outcome
from referee.model.evolve import advance
from referee.model.moves import CardRef, Move
from referee.model.pending import Drinks, Phase, Played
from referee.model.state import State
from referee.model.view import Waiting
from referee.queries.facts import effects_of
from referee.queries.scenes.playing import plain_cards
from referee.queries.scenes.playing.seats import ANY_RUNE, id_of, payment
from referee.queries.scenes.reading.context import act_of
from referee.queries.scenes.story import Deed, Story
from referee.refusal import Refusal

_MOST_QUIET_MOVES = 40
_WRONG_TURN = ("not_yet", "phase_over", "already_done", "not_your_turn")


class Staged(NamedTuple):
    move: Move
    ruling: Outcome | Refusal
    deed: Deed | None
    """None for a move that the story takes for granted."""


class Staging:
    """`stand_in` takes the place of each number that the story does not tell."""

    def __init__(self, story: Story, state: State, stand_in: int) -> None:
        self.story, self.start, self.state, self.stand_in = story, state, state, stand_in
        self.staged: list[Staged] = []
        self.assumed: list[str] = []
        self.lacks_a_number = False
        self.stuck_on: Waiting | None = None
        """What the table would have to say before the scene could go on."""
        self._to_come = list(story.deeds)
        self._chasers: dict[str, list[Card]] = {}

    def play(self) -> None:
        if self.story.in_contest:
            self._make(moves.Drink(player=self.state.pending.turn.player, card="Drinking Contest!"))
        while self._to_come and self._report_what_is_due():
            if self._to_come:
                self._do(self._to_come.pop(0))
        self._finish_the_turn()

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

    def _report_what_is_due(self) -> bool:
        """Whether the scene can go on."""
        for _ in range(_MOST_QUIET_MOVES):
            waiting = self._waiting
            if waiting is None or waiting.for_ not in ("reveal", "choice"):
                return True
            move, deed = self._answer_to(waiting)
            if move is None or isinstance(self._make(move, deed), Refusal):
                break
        self.stuck_on = self._waiting
        return False

    def _answer_to(self, waiting: Waiting) -> tuple[Move | None, Deed | None]:
        player = waiting.player
        if waiting.for_ == "choice":
            options = [str(pick.value) for pick in waiting.choices]
            if waiting.what == "outcome":
                self.assumed.append("Part of what this does is not known, and is left out.")
            option = next((one for one in ("keep", "done", "accept", "yes") if one in options), None)
            return (moves.Choose(player=player, option=option) if option else None), None
        if waiting.what == "rune":
            self.assumed.append(f"The rune that is turned up is taken to be {ANY_RUNE.title()}.")
            return moves.Reveal(player=player, card=ANY_RUNE), None
        if waiting.what == "totem":
            return moves.Reveal(player=player), None
        if waiting.what == "chaser" and self._chasers.get(player):
            return moves.Reveal(player=player, card=self._chasers[player].pop(0).id), None
        drinks = [deed for deed in self._to_come if deed.act == "drink" and deed.actor]
        own = [deed for deed in drinks if deed.actor and id_of(deed.actor) == player]
        deed = next(iter(own or (drinks if self._is_shared else ())), None)
        if deed is not None:
            self._to_come.remove(deed)
            return moves.Reveal(player=player, card=self._drink(deed, player)), deed
        if waiting.what == "drink" and self._has_an_empty_pile(player):
            return moves.Reveal(player=player), None
        if self.story.in_contest and waiting.what == "drink" and self._is_first_heat_bystander(player):
            self.assumed.append("Whoever's Drink is not told is taken to turn up Water.")
            return moves.Reveal(player=player, card="Water"), None
        return None, None

    @property
    def _is_shared(self) -> bool:
        return any(isinstance(frame, Drinks) and frame.shared_by for frame in self.state.pending.frames)

    def _is_first_heat_bystander(self, player: str) -> bool:
        drinkers = {id_of(deed.actor) for deed in self.story.deeds if deed.act == "drink" and deed.actor}
        return player not in drinkers

    def _has_an_empty_pile(self, player: str) -> bool:
        return any(id_of(one) == player and one.values.get("drink_me") == 0 for one in self.story.people)

    def _drink(self, deed: Deed, player: str) -> CardRef:
        self._chasers[player] = list(deed.more_cards)
        return deed.card.id if deed.card else plain_cards.plain_drink(self._amount(deed))

    def _amount(self, deed: Deed) -> int:
        self.lacks_a_number = self.lacks_a_number or deed.amount is None
        return self.stand_in if deed.amount is None else deed.amount

    def _settle(self, passing: bool) -> None:
        for _ in range(_MOST_QUIET_MOVES):
            waiting = self._waiting if self._report_what_is_due() else None
            if waiting is not None and waiting.for_ == "responses":
                self._make(moves.Settle())
            elif waiting is not None and waiting.for_ == "gamble" and passing:
                self._make(moves.Pass(all=True))
            else:
                return

    def _finish_the_turn(self) -> None:
        asks_who_wins = any(point.matter == "win" for point in (*self.story.points, *self.story.stated))
        self._settle(passing=asks_who_wins)
        waiting, turn = self._waiting, self.state.pending.turn
        active = next(one for one in self.state.players if one.id == turn.player)
        if waiting and waiting.for_ == "turn" and turn.phase == "action" and "power_jinx" in active.debuffs:
            others = (one.id for one in self.state.players if one is not active and one.out is None)
            self._make(moves.Order(player=active.id, target=next(others, None)))

    def _do(self, deed: Deed) -> None:
        if deed.act == "pass" or deed.actor is None:
            self._pass(deed)
            return
        player = id_of(deed.actor)
        if deed.act in ("drink", "sober"):
            self._do_drink(deed, player)
            return
        move = self._move(deed, player)
        if self._needs_a_turn_of_its_own(deed, move):
            self._begin_turn(player, "action")
        elif deed.card and any(isinstance(one, TakePot | ResumeRound) for one in effects_of(deed.card)):
            self._pass(Deed("pass", None))
        elif self._comes_after_a_reveal(move):
            self._settle(passing=False)
        self._make(move, deed)

    def _pass(self, deed: Deed) -> None:
        """A pass that the rules have no use for, such as that of the player in control, is left out."""
        self._make(moves.Pass(player=id_of(deed.actor)) if deed.actor else moves.Pass(all=True))

    def _comes_after_a_reveal(self, move: Move) -> bool:
        """Silence stops at a hidden card, as at the totem that a hit turns up before it can be hit back."""
        ruling = decide(self.state, move)
        if not isinstance(ruling, Refusal):
            return False
        trial = Staging(self.story, self.state, self.stand_in)
        trial._to_come, trial._chasers = list(self._to_come), {}
        trial._settle(passing=False)
        return len(trial.staged) > 1 and isinstance(decide(trial.state, move), Outcome)

    def _needs_a_turn_of_its_own(self, deed: Deed, move: Move) -> bool:
        is_action = (
            deed.act == "combo"
            or (deed.card.type if deed.card else deed.type if deed.effects else "") == "action"
        )
        if not is_action or not self.staged or (deed.card and deed.card.also and view(self.state).round):
            return False
        if deed.is_tried and deed.actor and id_of(deed.actor) == self.state.pending.turn.player:
            return False
        ruling = decide(self.state, move)
        return (
            isinstance(ruling, Refusal)
            and ruling.code in _WRONG_TURN
            and not (deed.is_tried and view(self.state).stack)
        )

    def _do_drink(self, deed: Deed, player: str) -> None:
        self._to_come.insert(0, deed)
        if self.staged:
            self._settle(passing=True)
        if deed not in self._to_come:
            return
        self._to_come.remove(deed)
        if self.staged:
            self._begin_turn(player, "drink")
        self._make(
            moves.Drink(player=player, card=None if deed.act == "sober" else self._drink(deed, player)), deed
        )

    def _begin_turn(self, player: str, phase: Phase) -> None:
        self._settle(passing=True)
        self._finish_the_turn()
        self._make(moves.Sync(turn=moves.TurnAt(player=player, phase=phase)))

    def _move(self, deed: Deed, player: str) -> Move:
        targets = (*map(id_of, deed.targets), *deed.companions)
        if deed.act == "combo":
            return moves.Combo(
                player=player, totems=tuple(one.id for one in deed.more_cards), targets=self._aims(deed)
            )
        act, card = act_of(deed), deed.card
        picks = (
            picks_a_target(effects_of(card))
            if card
            else bool(deed.effects) or act in ("redirect", "pass_drink", "split")
        )
        move = moves.Play(
            player=player,
            card=self._known_card(deed, card) if card else self._plain_card(deed),
            targets=targets if targets and (picks or act in ("hit_back", "redirect")) else None,
            count=deed.count,
        )
        if act in ("spike", "dilute") and targets:
            return replace(move, answering=targets[0])
        if deed.powered_up:
            pay = tuple(payment(deed, card)) if card else None
            return replace(move, power_ups=(moves.Purchase(number=1, pay=pay),))
        return move

    def _aims(self, combo: Deed) -> tuple[str, ...] | None:
        picking = [totem for totem in combo.more_cards[:-1] if picks_a_target(totem.effects or ())]
        unaimed = [totem.id for totem in picking if totem.id not in combo.aims]
        named = combo.targets or list(combo.aims.values())[-1:]
        if unaimed and len(named) not in (1, len(unaimed)):
            self.story.guessed.append("The question does not say whom each totem picks.")
        aims = dict(zip(unaimed, [*named, *named[-1:] * len(unaimed)], strict=False)) | combo.aims
        return tuple(id_of(aims[totem.id]) for totem in picking if totem.id in aims) or None

    def _known_card(self, deed: Deed, card: Card) -> CardRef:
        assert deed.actor is not None
        if deed.powered_up and card.power_ups and card.power_ups[0].cost is None:
            self.assumed.append(
                f"What it costs to power up “{card.title}” is not known, and is taken as paid."
            )
            return {
                "title": card.title,
                "owner": card.owner,
                "power_ups": [{"cost": ["any"] * len(payment(deed, card))}],
            }
        character = find_character(deed.actor.character or "")
        if character is None or card.owner in (None, character.id) or not character.whole_deck:
            return card.id
        if card.family or card.staple:
            return card.title
        self.assumed.append(
            f"“{card.title}” is not in {character.short_name}'s deck, and is played as if it were."
        )
        return {"title": card.title, "like": card.id}

    def _plain_card(self, deed: Deed) -> CardRef:
        if deed.effects:
            self.lacks_a_number = self.lacks_a_number or plain_cards.lacks_a_number(deed)
            return plain_cards.card_of_effects(deed, self.stand_in)
        if deed.act in plain_cards.NUMBERED:
            return plain_cards.numbered_card(deed, self._amount(deed))
        frames = self.state.pending.frames
        top = frames[-1] if frames else None
        is_drink = any(isinstance(frame, Drinks) for frame in frames)
        if deed.act in ("negate", "stop") and isinstance(top, Played) and top.type == "sometimes":
            return "I don't think so!"
        if deed.act in ("ignore", "stop"):
            return plain_cards.fixed_card("ignore_drink" if is_drink else "ignore")
        if deed.act == "split" and not is_drink:
            return plain_cards.fixed_card("share_loss")
        attacker = next((frame.player for frame in frames if isinstance(frame, Played)), None)
        is_sent_back = deed.act == "redirect" and [id_of(one) for one in deed.targets] == [attacker]
        return plain_cards.fixed_card("redirect_back" if is_sent_back else deed.act)
