"""Drinking Contests, heat by heat, and prizes that go only to a player who is still awake."""

from referee.base_game.drinks import drink_value
from referee.base_game.players import losing
from referee.base_game.stack.payments import CONTEST
from referee.cards import effects
from referee.engine.amounts import amount_of
from referee.engine.mechanic import FrameRules, Mechanic, Occasion, for_each
from referee.engine.table import Table
from referee.model.pending import Bound, Contest, Drinks, Due, Payments, Played


class ContestRules(FrameRules[Contest]):
    def go_on(self, table: Table, frame: Contest) -> bool:
        frame.leaders = table.still_in(frame.leaders)
        asleep = tuple(player for player in losing.passing_out(table) if player in frame.leaders)
        if frame.stage == "pour":
            frame.stage = "scored"
            table.push(
                Drinks(
                    source="deck", to_reveal=frame.leaders, contest=True, from_event=True, cause=table.cause
                )
            )
        elif frame.stage == "scored" and len(frame.leaders) == 1:
            _pay_out(table, frame, "CONTEST-6", *(("CONTEST-10",) if asleep else ()))
        elif frame.stage != "woken":
            frame.stage = "woken"
            if asleep:
                losing.give_last_chance(table, asleep, final=False)
        else:
            _go_on_with_the_awake(table, frame, asleep)
        return True

    def cause(self, table: Table, frame: Contest) -> str:
        return frame.cause or CONTEST


def _go_on_with_the_awake(table: Table, frame: Contest, asleep: tuple[str, ...]) -> None:
    frame.leaders = tuple(player for player in frame.leaders if player not in asleep)
    if len(frame.leaders) > 1:
        frame.stage = "pour"
        table.tell("heat_started", f"{table.names(frame.leaders)} drink again.", "CONTEST-7", "CONTEST-8")
    elif frame.leaders:
        _pay_out(table, frame, *(("CONTEST-6", "CONTEST-9") if asleep else ("MENU-4", "Q-21")))
    else:
        table.remove(frame)
        table.tell("contest_void", "Nobody who could have won is still awake, so nobody wins.", "CONTEST-9")


def _pay_out(table: Table, frame: Contest, *rules: str) -> None:
    winner = frame.leaders[0]
    table.remove(frame)
    text = f"{table.name(winner)} wins {frame.stake} Gold from each other player."
    table.tell("contest_won", text, *rules, player=winner)
    losers = (player for player in table.around(winner)[1:] if player not in frame.ignored_by)
    dues = tuple(Due(player=player, amount=frame.stake) for player in losers if frame.stake)
    table.push(Payments(reason="winnings", dues=dues, rules=rules[:1], payee=winner, cause=table.cause))


def scores_in(table: Table, heat: Drinks) -> dict[str, int]:
    """Of those who have turned up a Drink."""
    return {
        drink.revealer: drink_value.value_for(table[drink.revealer], drink).score
        if drink.score is None
        else drink.score
        for drink in heat.drinks
    }


def score_heat(table: Table, heat: Drinks) -> None:
    frame = table.nearest(Contest)
    if frame is None or not table.still_in(frame.leaders):
        return
    entered = scores_in(table, heat)
    scores = {player: entered.get(player, 0) for player in table.still_in(frame.leaders)}
    frame.leaders = tuple(player for player, score in scores.items() if score == max(scores.values()))
    text = ", ".join(f"{table.name(player)} {score}" for player, score in scores.items())
    remarks = (rule for player in scores for rule in table.remark(Occasion("heat_scored", player)).rules)
    table.tell("heat_scored", f"Scores: {text}.", "CONTEST-3", *remarks)


def _start(table: Table, frame: Played, bound: Bound) -> None:
    drinkers = tuple(player for player in table.around(table.turn.player) if player not in frame.ignored_by)
    table.push(Contest(stake=amount_of(bound.effect), leaders=drinkers, ignored_by=frame.ignored_by))
    table.tell(
        "contest_started", "A Drinking Contest begins. Everyone turns up a Drink.", "CONTEST-1", id=frame.id
    )


def _collect_if_awake(table: Table, frame: Played, bound: Bound) -> None:
    table.push(
        Contest(
            stake=amount_of(bound.effect),
            leaders=(bound.player,),
            stage="waking",
            cause=table.cause,
            ignored_by=frame.ignored_by,
        )
    )


def _sit_out(table: Table, latecomer: str) -> None:
    for frame in table.each(Contest):
        frame.ignored_by += (latecomer,)


MECHANIC = Mechanic(
    player_sits=(_sit_out,),
    frames={Contest: ContestRules()},
    effects={effects.Contest: for_each(_start), effects.CollectIfAwake: for_each(_collect_if_awake)},
)
