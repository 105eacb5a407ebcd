"""When the cards that have to do with a Round of Gambling may be played."""

from msgspec.structs import replace

from referee.base_game.gambling import rounds
from referee.base_game.stack.negate_ignore import calls_for_antes, does
from referee.base_game.stack.payments import owed_in
from referee.base_game.stack.windows import is_named
from referee.cards import effects
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic
from referee.engine.objections import NO_WINDOW, final, misfit, no_window
from referee.engine.table import Table
from referee.model.pending import Payments, Played, Round


def _running(table: Table, draft: Draft, *rules: str) -> Round:
    frame = table.nearest(Round)
    if frame is None:
        raise no_window(
            f"{draft.title} is for a Round of Gambling, and none is running.", *rules, "GAMBLE-26"
        )
    if frame.winner is not None:
        table.object(
            misfit(
                f"The Round has been won, so it is too late for {draft.title}.",
                "GAMBLE-26",
                *rules,
                code=NO_WINDOW,
            )
        )
    return frame


def _check_still_in(table: Table, draft: Draft, frame: Round, *rules: str) -> None:
    if draft.player.id not in frame.gamblers:
        table.object(final("left_round", f"{draft.player.name} is out of this Round.", "GAMBLE-17", *rules))


def _gambling_go(table: Table, draft: Draft) -> None:
    frame, player = _running(table, draft, "CARD-6", "GAMBLE-7"), draft.player
    _check_still_in(table, draft, frame, "GAMBLE-7")
    to_go = rounds.still_to_go(table, frame) if table.top is frame else []
    if player.id in to_go and table.state.settings.assume_passes:
        between = to_go[: to_go.index(player.id)]
        draft.before_play.append(lambda: rounds.pass_for(table, frame, between, assumed=True))
    elif to_go[:1] != [player.id]:
        table.object(no_window(f"It is not {player.name}'s go.", "GAMBLE-7", "CARD-6"))
    if frame.only_cheating and draft.type != "cheating":
        table.object(final("beaten", "Only a Cheating Card can take control now.", "GAMBLE-11"))
    if not draft.effect(effects.TakeControl):
        draft.effects = (effects.TakeControl(), *draft.effects)

    def take_go() -> None:
        table.hits = ()
        rounds.take_go(frame, player.id)

    draft.on_play.append(take_go)


def _during_round(table: Table, draft: Draft) -> None:
    _running(table, draft, "CARD-3")


def _in_round(table: Table, draft: Draft) -> None:
    rules = ("GAMBLE-27",) if draft.effect(effects.WinRound) else ("CARD-3",)
    _check_still_in(table, draft, _running(table, draft, *rules), *rules)


def _no_round_yet(table: Table, draft: Draft) -> None:
    if table.nearest(Round) is not None:
        table.object(no_window("A Round of Gambling is already running.", "GAMBLE-34", "GAMBLE-2"))


def _ante_due(table: Table, draft: Draft) -> None:
    top = table.top
    if isinstance(top, Payments) and top.reason == "ante" and owed_in(top, draft.subject):
        draft.attacker = top.caller
        if all(effect.only_if == "player_called_ante" for effect in draft.effects if effect.who == "target"):
            draft.effects = tuple(
                replace(e, who="attacker") if e.who == "target" else e for e in draft.effects
            )
        return
    table.object(
        no_window(
            f"{draft.title} is for when {table.name(draft.subject)} owes an ante.", "GAMBLE-16", "CARD-3"
        )
    )


def _leaving(table: Table, draft: Draft) -> None:
    if draft.when is None:
        _ante_due(table, draft)
    frame = _running(table, draft, "GAMBLE-16")
    _check_still_in(table, draft, frame, "GAMBLE-16")
    if frame.no_leaving:
        table.object(misfit("Nobody may leave this Round.", "GAMBLE-20"))
    if len(frame.gamblers) == 1:
        table.object(misfit("The last player in a Round cannot leave it.", "Q-9", "GAMBLE-19"))


def _ending(table: Table, draft: Draft) -> None:
    frame = _running(table, draft, "GAMBLE-28")
    for above in table.frames[table.depth(frame) + 1 :]:
        if isinstance(above, Payments) and above.reason == "ante":
            table.object(misfit(f"{draft.title} cannot be played while an ante is due.", "GAMBLE-29"))
        elif isinstance(above, Played) and (
            calls_for_antes(above) or does(above, effects.WinRound, effects.EndRound)
        ):
            detail = f"{draft.title} cannot answer a card that calls for antes or would end the Round."
            table.object(misfit(detail, "GAMBLE-29"))
    top = table.top
    if draft.move.answering and not (isinstance(top, Played) and is_named(table, draft, top.id, top.player)):
        table.object(no_window("That card is not waiting.", "TIMING-7", "GAMBLE-29"))


def _skimming(table: Table, draft: Draft) -> None:
    frame = _running(table, draft, "GAMBLE-32")
    if table.state.pot == 0 and table.top is not frame:
        table.object(no_window("There is no Gold in the pot yet.", "GAMBLE-32"))


def _just_won(table: Table, draft: Draft, rule: str) -> Round:
    frame = table.nearest(Round)
    objection = no_window(
        f"{draft.title} is for when another player has just won a Round.", rule, "GAMBLE-26"
    )
    if frame is None or frame.winner is None:
        raise objection
    if table.top is not frame:
        table.object(objection)
    if draft.player.id in (frame.winner, frame.taker):
        table.object(misfit(f"{draft.title} is for when somebody else wins.", rule))
    return frame


def _taking_pot(table: Table, draft: Draft) -> None:
    _just_won(table, draft, "GAMBLE-30")


def _resuming(table: Table, draft: Draft) -> None:
    frame = _just_won(table, draft, "GAMBLE-31")
    _check_still_in(table, draft, frame, "GAMBLE-31")
    if frame.taker is not None:
        table.object(misfit("The pot has been claimed, so the Round cannot go on.", "GAMBLE-31", "GAMBLE-30"))


MECHANIC = Mechanic(
    timing={"gambling": _gambling_go, "cheating": _gambling_go},
    windows={
        "during_round": _during_round,
        "in_round": _in_round,
        "ante_due": _ante_due,
        effects.StartRound: _no_round_yet,
        effects.TakeControl: _in_round,
        effects.WinRound: _in_round,
        effects.LeaveRound: _leaving,
        effects.EndRound: _ending,
        effects.Skim: _skimming,
        effects.TakePot: _taking_pot,
        effects.ResumeRound: _resuming,
    },
)
