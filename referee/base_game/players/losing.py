"""Passing out, going broke and winning. Losing is checked here alone, once nothing else is pending."""

from collections.abc import Sequence

from referee.base_game.players import gold
from referee.engine.mechanic import FrameRules, Mechanic
from referee.engine.table import Table, side
from referee.model.pending import INN, POT, Contest, LastChance, Round
from referee.model.state import Out, Player, State
from referee.model.view import Waiting

_GOING_OUT: dict[Out, str] = {"passed_out": "passing out", "broke": "going broke", "left": "leaving"}


def contenders(table: Table) -> list[Player]:
    bystanders = table.rules.bystanders
    return [
        player for player in table.state.players if player.out is None and player.character not in bystanders
    ]


def passing_out(table: Table) -> tuple[str, ...]:
    return tuple(player.id for player in contenders(table) if player.alcohol >= player.fortitude)


def _is_broke(table: Table, player: Player) -> bool:
    """At a table that only keeps score, Gold in the pot is the one sign that a Round is running."""
    return player.gold == 0 and not (table.state.settings.keep_score and table.state.pot)


def _doomed(table: Table) -> tuple[str, ...]:
    return tuple(p.id for p in contenders(table) if p.alcohol >= p.fortitude or _is_broke(table, p))


def open_last_chance(table: Table) -> bool:
    doomed = _doomed(table)
    if doomed:
        give_last_chance(table, doomed, final=True)
    return bool(doomed)


def note_reprieves(table: Table, before: State) -> None:
    """Say why a player who has just come to a losing condition is still in a Round or a contest."""
    gambling = table.nearest(Round) is not None
    if not gambling and table.nearest(Contest) is None:
        return
    for player in (table[one] for one in _doomed(table)):
        earlier = next((one for one in before.players if one.id == player.id), None)
        if earlier is None or (earlier.gold and earlier.alcohol < earlier.fortitude):
            asleep = player.alcohol >= player.fortitude
            rules = (
                (("Q-7",) if asleep else ("GAMBLE-21",))
                if gambling
                else ("CONTEST-10" if asleep else "CONTEST-11",)
            )
            plight = "would pass out" if asleep else "has no Gold"
            text = (
                f"{player.name} {plight}, but stays until the {'Round' if gambling else 'contest'} is over."
            )
            table.tell("reprieve", text, *rules, "LOSE-3" if asleep else "LOSE-12", player=player.id)


def give_last_chance(table: Table, players: tuple[str, ...], final: bool) -> None:
    table.push(LastChance(players=players, final=final))
    rules = ("LOSE-3", "LOSE-4") if final else ("LOSE-4", "Q-17")
    table.tell("last_chance", f"Last chance: {_plight(table, players)}.", *rules, player=players[0])


def _plight(table: Table, players: tuple[str, ...]) -> str:
    asleep = passing_out(table)
    return "; ".join(
        f"{table.name(player)} is about to {'pass out' if player in asleep else 'be thrown out, broke'}"
        for player in players
    )


class LastChanceRules(FrameRules[LastChance]):
    def go_on(self, table: Table, frame: LastChance) -> bool:
        doomed = _doomed(table) if frame.final else tuple(p for p in passing_out(table) if p in frame.players)
        if saved := [player for player in table.still_in(frame.players) if player not in doomed]:
            table.tell("saved", f"{table.names(saved)} can play on.", "LOSE-4", player=saved[0])
        frame.players = doomed
        if not doomed:
            table.remove(frame)
        return not doomed

    def cause(self, table: Table, frame: LastChance) -> str:
        return "losing the game"

    def waiting(self, table: Table, frame: LastChance) -> Waiting:
        prompt = f"{_plight(table, frame.players)}. Any last cards?"
        rules = ("LOSE-4", "LOSE-5")
        return Waiting(
            for_="responses", player=frame.players[0], prompt=prompt, rules=rules, what="last_chance"
        )

    def subject(self, table: Table, frame: LastChance) -> str:
        return f"the last chance for {table.names(frame.players)}"

    def resolve(self, table: Table, frame: LastChance) -> None:
        table.remove(frame)
        if frame.final:
            _remove_losers(table)


def _remove_losers(table: Table) -> None:
    asleep = passing_out(table)
    for player in asleep:
        loser = table[player]
        text = f"{loser.name} passes out (Alcohol Content {loser.alcohol}, Fortitude {loser.fortitude})."
        put_out(table, player, "passed_out", text, "LOSE-1", *(("LOSE-7",) if len(asleep) > 1 else ()))
    heirs = [p.id for p in contenders(table) if p.gold or table.state.settings.broke_players_share]
    for player in asleep:
        with table.caused_by(going_out(table, player, "passed_out")):
            _share_out(table, player, heirs, together=len(asleep) > 1)
    broke = [player.id for player in contenders(table) if _is_broke(table, player)]
    for player in broke:
        put_out(table, player, "broke", f"{table.name(player)} has no Gold, and is thrown out.", "LOSE-2")
    look_for_winner(table, last_out=(*asleep, *broke))


def _share_out(table: Table, loser: str, heirs: list[str], together: bool) -> None:
    stash = table[loser].gold
    share = stash // 2 // len(heirs) if heirs else 0
    rules = ("LOSE-6", "LOSE-8", "LOSE-9") if together else ("LOSE-6",)
    for heir in heirs if share else ():
        gold.give(table, loser, heir, share, *rules, *(() if table[heir].gold else ("LOSE-10", "Q-6")))
    if rest := table[loser].gold:
        gold.give(table, loser, INN, rest, *rules)


def put_out(table: Table, player: str, how: Out, text: str, *rules: str) -> None:
    emptied = [field for field in ("hand", "maledictions", "drink_me") if getattr(table[player], field)]
    changes = (table.change(player, "out", how), *(table.change(player, field, 0) for field in emptied))
    with table.caused_by(going_out(table, player, how)):
        table.tell("player_out", text, *rules, "LOSE-13", player=player, changes=changes)
        for hook in table.rules.player_leaves:
            hook(table, player)


def going_out(table: Table, player: str, how: Out) -> str:
    return f"{table.name(player)} {_GOING_OUT[how]}"


def look_for_winner(table: Table, last_out: Sequence[str] = ()) -> None:
    """End the game if one side is left, or none: then those who went out last tie."""
    sides = {side(player) for player in contenders(table)}
    if len(sides) > 1 or table.state.over:
        return
    tied = not sides
    sides = sides or {side(table[player]) for player in last_out}
    winners = [player for player in table.state.players if side(player) in sides]
    names = table.names(player.id for player in winners)
    if tied and len(sides) != 1:
        end(table, [player.id for player in winners], f"Nobody is left: {names} tie.", "LOSE-11")
        return
    as_team = any(player.team is not None for player in winners)
    boss = any(player.boss for player in table.state.players)
    rule = "BOSS-9" if boss else "TEAM-10" if as_team else "SETUP-2"
    end(table, [player.id for player in winners], f"{names} {'win' if len(winners) > 1 else 'wins'}!", rule)


def end(table: Table, winners: Sequence[str], text: str, *rules: str) -> None:
    with table.caused_by("the end of the game"):
        clear_table(table, *rules)
        changes = (table.change(None, "over", True), table.change(None, "winners", tuple(winners)))
        table.tell("game_over", text, *rules, changes=changes)


def clear_table(table: Table, *rules: str) -> None:
    """Drop whatever is pending. An unfinished Round's pot goes to the Inn."""
    table.frames.clear()
    table.hits = ()
    if table.state.pot:
        gold.give(table, POT, INN, table.state.pot, *rules)
    for hook in table.rules.pot_taken:
        hook(table, INN)


MECHANIC = Mechanic(frames={LastChance: LastChanceRules()})
