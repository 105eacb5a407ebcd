"""A Round of Gambling: whose go it is, passing, control, antes, leaving and the pot."""

from collections.abc import Iterable, Iterator, Mapping

from referee.base_game.players import gold
from referee.cards import effects
from referee.engine.amounts import amount_of, halved
from referee.engine.mechanic import FrameRules, Mechanic, Probe, for_each
from referee.engine.objections import final, no_window
from referee.engine.slots import option
from referee.engine.table import Table
from referee.engine.vitals import source_of
from referee.model.moves import Pass
from referee.model.options import Option
from referee.model.pending import INN, POT, Bound, Due, Payments, Played, Round
from referee.model.state import Player
from referee.model.view import Waiting, WaitingFor


def running(table: Table) -> Round | None:
    """The Round, unless there is none or it has been won."""
    frame = table.nearest(Round)
    return frame if frame is not None and frame.winner is None else None


def still_to_go(table: Table, frame: Round) -> list[str]:
    """Who may yet beat the controller, in order."""
    done = (*frame.passed, frame.controller)
    after = table.around(frame.last)
    after = (*after[1:], after[0]) if after[0] == frame.last else after
    return [player for player in after if player in frame.gamblers and player not in done]


class RoundRules(FrameRules[Round]):
    def go_on(self, table: Table, frame: Round) -> bool:
        for gone in [player for player in frame.gamblers if not table.is_in(player)]:
            _drop_out(table, frame, gone, "LOSE-13")
        if frame.winner is not None:
            return False
        if table.state.settings.keep_score:
            table.remove(frame)  # Its pot stays, for the table to hand out.
        elif len(frame.gamblers) == 1:
            _win(table, frame, frame.gamblers[0], "GAMBLE-19")
        elif still_to_go(table, frame):
            return False
        elif frame.controller is not None:
            _win(table, frame, frame.controller, "GAMBLE-25")
        else:
            _close(table, frame, INN, "Q-9")
        return True

    def cause(self, table: Table, frame: Round) -> str:
        return frame.claimed_with or (
            "winning the Round of Gambling" if frame.winner else "the Round of Gambling"
        )

    def awaits(self, frame: Round) -> WaitingFor:
        return "gamble" if frame.winner is None else "responses"

    def waiting(self, table: Table, frame: Round) -> Waiting:
        if frame.winner is not None:
            taker = frame.taker or frame.winner
            prompt = f"{table.name(taker)} is about to take the pot of {table.state.pot}. Any responses?"
            first = taker if table.is_in(taker) else table.turn.player
            return Waiting(for_="responses", player=first, prompt=prompt, rules=("GAMBLE-26",), what="win")
        player = still_to_go(table, frame)[0]
        control = table.name(frame.controller) if frame.controller else "Nobody"
        cards = "a Cheating Card" if frame.only_cheating else "a Gambling or Cheating Card"
        prompt = f"{control} is in control. {table.name(player)} plays {cards}, or passes."
        return Waiting(for_="gamble", player=player, prompt=prompt, rules=("GAMBLE-7",))

    def subject(self, table: Table, frame: Round) -> str:
        return "the end of the Round"

    def resolve(self, table: Table, frame: Round) -> None:
        taker = frame.taker or frame.winner or INN
        _close(
            table, frame, taker if table.is_in(taker) else INN, "GAMBLE-30" if frame.taker else "GAMBLE-25"
        )


def take_up(table: Table, pot: int) -> None:
    """Gold in the pot means that a Round is running, though nobody entered it."""
    gamblers = table.around(table.turn.player)
    table.frames.insert(0, Round(gamblers=gamblers, controller=gamblers[0], last=gamblers[0]))
    text = f"The pot holds {pot} Gold. All are taken to be in, with {table.name(gamblers[0])} in control."
    changes = gold.transfer(table, INN, POT, pot - table.state.pot)
    table.tell("round_started", text, "GAMBLE-6", changes=changes, assumed=True)


def _win(table: Table, frame: Round, winner: str, *rules: str) -> None:
    frame.winner = winner
    table.tell("round_won", f"{table.name(winner)} wins the Round.", *rules, player=winner)


def _close(table: Table, frame: Round, taker: str, *rules: str) -> None:
    table.remove(frame)
    for ante in [window for window in table.each(Payments) if window.reason == "ante"]:
        table.remove(ante)
    gold.give(table, POT, taker, table.state.pot, *rules, "GAMBLE-33", kind="pot_taken")
    for hook in table.rules.pot_taken:
        hook(table, taker)


def _drop_out(table: Table, frame: Round, player: str, *rules: str) -> None:
    frame.gamblers = tuple(gambler for gambler in frame.gamblers if gambler != player)
    for window in table.each(Payments):
        if window.reason == "ante":
            window.dues = tuple(due for due in window.dues if due.player != player)
    text = f"{table.name(player)} is out of the Round."
    if frame.controller == player and frame.winner is None:
        frame.controller, frame.passed, frame.only_cheating = None, (), False
        text, rules = f"{text} Nobody is in control.", (*rules, "Q-9")
    table.tell("round_left", text, *rules, "GAMBLE-17", player=player)


# Passing


def _check_pass(table: Table, named: str | None) -> Round:
    frame = running(table)
    player = table.playing(named) if named else None
    if frame is None:
        raise no_window("No Round of Gambling is running.", "GAMBLE-7", "GAMBLE-26")
    if player is not None and player.id not in frame.gamblers:
        raise final("left_round", f"{player.name} is out of this Round.", "GAMBLE-17", "GAMBLE-7")
    if table.top is not frame or (player is not None and player.id != still_to_go(table, frame)[0]):
        table.object(no_window(f"It is not {player.name if player else 'anyone'}'s go.", "GAMBLE-7"))
    return frame


def pass_go(table: Table, move: Pass) -> None:
    if move.player is None and not move.all:
        raise final("needs_player", "Say who passes, or that all do.", "GAMBLE-7")
    frame = _check_pass(table, None if move.all else move.player)
    table.hits = ()
    pass_for(table, frame, still_to_go(table, frame) if move.all else [table.seated(move.player or "").id])


def pass_for(table: Table, frame: Round, players: Iterable[str], assumed: bool = False) -> None:
    for player in players:
        take_go(frame, player)
        text = f"{table.name(player)} passes."
        table.tell("passed", text, "GAMBLE-7", "GAMBLE-9", player=player, assumed=assumed)


def take_go(frame: Round, player: str) -> None:
    """A go counts as a pass until its card takes control (Q-13)."""
    frame.last, frame.passed = player, (*frame.passed, player)


def _probes(table: Table, player: Player) -> Iterator[Probe]:
    def offer_pass(table: Table) -> Iterator[Option]:
        _check_pass(table, player.id)
        yield option("Pass", "gamble", Pass(player=player.id))

    yield offer_pass


def offer_all_pass(table: Table) -> Iterator[Option]:
    _check_pass(table, None)
    yield option("Everyone passes", "gamble", Pass(all=True))


# What cards do to a Round


def _call_ante(table: Table, frame: Played, amounts: Mapping[str, int]) -> None:
    dues = tuple(Due(player=player, amount=amount) for player, amount in amounts.items())
    caller = source_of(frame)
    antes = Payments(
        reason="ante", dues=dues, rules=("GAMBLE-4",), caller=caller, payee=POT, cause=table.cause
    )
    if any(bound.effect.only_if in ("lost_gold", "kept_gold") for bound in frame.effects):
        table.push(antes)  # The rest of the card goes by who has anted.
    else:
        table.push_beneath(frame, antes)


def _start(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.StartRound)
    starter = bound.player
    if table.nearest(Round) is not None:
        table.tell("round_not_started", "A Round is already running, so no new one starts.", "GAMBLE-34")
        return
    gamblers = table.around(starter)
    table.push_beneath(
        frame, Round(gamblers=gamblers, controller=starter, last=starter, no_leaving=bound.effect.no_leaving)
    )
    rules = ("GAMBLE-1",) if source_of(frame) else ("GAMBLE-2", "Q-10")
    text = (
        f"A Round of Gambling starts, with {table.name(starter)} in control. Everyone owes an ante of 1 Gold."
    )
    table.tell("round_started", text, *rules, "GAMBLE-3", "GAMBLE-6", player=starter)
    _call_ante(table, frame, dict.fromkeys(gamblers, 1))
    for hook in table.rules.round_starts:
        hook(table, frame)


def _control(table: Table, frame: Round, player: str, only_cheating: bool, *rules: str) -> None:
    rules += ("GAMBLE-11",) if only_cheating else ("GAMBLE-12",) if frame.only_cheating else ()
    frame.controller, frame.passed, frame.only_cheating = player, (), only_cheating
    text = f"{table.name(player)} takes control." + (" Only cheating can beat that." if only_cheating else "")
    table.tell("control_taken", text, *rules, player=player)


def _take_control(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.TakeControl)
    if (going := running(table)) and bound.player in going.gamblers:
        _control(table, going, bound.player, bound.effect.only_cheating_beats, "GAMBLE-8", "GAMBLE-9")


def _ante(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
    gamblers = going.gamblers if (going := running(table)) else ()
    amounts = {b.player: amount for b in reached if b.player in gamblers and (amount := amount_of(b.effect))}
    for amount in dict.fromkeys(amounts.values()):
        owing = [player for player in amounts if amounts[player] == amount]
        rule = "GAMBLE-10" if len(amounts) > 1 else "GAMBLE-15"
        text = f"{table.names(owing)} must ante {amount} more Gold."
        table.tell("ante_due", text, rule, *frame.rules, source=source_of(frame))
    if amounts:
        _call_ante(table, frame, amounts)


def _leave(table: Table, frame: Played, bound: Bound) -> None:
    going = running(table)
    if going is not None and bound.player in going.gamblers and len(going.gamblers) > 1:
        forced = isinstance(bound.effect, effects.Eject)
        first_ante = () if table.state.pot else ("Q-12",)
        _drop_out(table, going, bound.player, *(("GAMBLE-18",) if forced else ("GAMBLE-16", *first_ante)))


def _win_at_once(table: Table, frame: Played, bound: Bound) -> None:
    if (going := running(table)) and bound.player in going.gamblers:
        _win(table, going, bound.player, "GAMBLE-27")


def _end(table: Table, frame: Played, bound: Bound) -> None:
    end_with_no_winner(table, "GAMBLE-28")


def end_with_no_winner(table: Table, rule: str) -> None:
    if going := table.nearest(Round):
        table.tell("round_ended", "The Round ends with no winner.", rule)
        _close(table, going, INN, rule)


def _take_pot(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.TakePot)
    won, pot = table.nearest(Round), table.state.pot
    if won is None or won.winner is None:
        return
    if bound.effect.half is None:
        won.taker, won.claimed_with = bound.player, table.cause
        text = f"{table.name(bound.player)} will take the pot in {table.name(won.winner)}'s place."
        table.tell("pot_claimed", text, "GAMBLE-30", player=bound.player)
        return
    gold.give(table, POT, bound.player, halved(pot) if bound.effect.half == "up" else pot // 2, "CARD-16")
    for hook in table.rules.pot_shared:
        hook(table, won.taker or won.winner, bound.player)


def _resume(table: Table, frame: Played, bound: Bound) -> None:
    won = table.nearest(Round)
    if won is not None and won.winner is not None and bound.player in won.gamblers:
        won.winner, won.taker, won.claimed_with, won.last = None, None, None, bound.player
        table.tell("round_resumed", "The Round goes on, and the pot stays.", "GAMBLE-31")
        _control(table, won, bound.player, False, "GAMBLE-31")


def _skim(table: Table, frame: Played, bound: Bound) -> None:
    gold.give(table, POT, bound.player, min(amount_of(bound.effect), table.state.pot), "GAMBLE-32")


MECHANIC = Mechanic(
    moves={Pass: pass_go},
    frames={Round: RoundRules()},
    effects={
        effects.StartRound: for_each(_start),
        effects.TakeControl: for_each(_take_control),
        effects.Ante: _ante,
        effects.LeaveRound: for_each(_leave),
        effects.Eject: for_each(_leave),
        effects.WinRound: for_each(_win_at_once),
        effects.EndRound: for_each(_end),
        effects.TakePot: for_each(_take_pot),
        effects.ResumeRound: for_each(_resume),
        effects.Skim: for_each(_skim),
    },
    probes=(_probes,),
)
