"""The Prize Variant: Prizes go from the Inn to the pot, to a winner, to the Bin, and round again."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from referee.base_game.players.values import title_as_known
from referee.base_game.stack import windows
from referee.cards.card import Card
from referee.cards.library import Library
from referee.engine.draft import Draft
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.engine.vitals import source_of
from referee.model.moves import Choose, Setup
from referee.model.pending import INN, Choice, Played
from referee.model.state import Player, PrizePlace, State
from referee.text import listed, name_key


def _table_laid(state: State, setup: Setup) -> State:
    titles = [title_as_known(Library(state.cards), title, "prize") for title in setup.variants.prizes]
    if len(set(map(name_key, titles))) < len(titles):
        raise final("duplicate_prize", "No two Prizes may be alike.", "PRIZE-1")
    held = {title for player in state.players for title in player.prizes}
    return replace(state, prizes={title: "inn" for title in titles if title not in held})


def _check_held(state: State) -> None:
    held = [name_key(title) for player in state.players for title in player.prizes]
    if len(set(held)) < len(held):
        raise final("duplicate_prize", "No two Prizes may be alike.", "PRIZE-1")


def _player_corrected(table: Table, player: str) -> None:
    for title in table[player].prizes:
        if title in table.state.prizes:
            change = table.change(None, "prizes", None, title)
            table.tell(
                "prize",
                f"“{title}” is with {table.name(player)}.",
                "PRIZE-12",
                player=player,
                changes=(change,),
            )


def _at(table: Table, place: PrizePlace) -> list[str]:
    return [title for title, where in table.state.prizes.items() if where == place]


def _put(
    table: Table, titles: list[str], place: PrizePlace, text: str, *rules: str, player: str | None = None
) -> None:
    changes = [table.change(None, "prizes", place, title) for title in titles]
    if player is not None and set(titles) & set(table[player].prizes):
        changes.append(
            table.change(player, "prizes", tuple(one for one in table[player].prizes if one not in titles))
        )
    table.tell("prize", text, *rules, player=player, changes=tuple(changes))


def _round_starts(table: Table, card: Played) -> None:
    if not _at(table, "inn") and (binned := _at(table, "bin")):
        _put(table, binned, "inn", "The Inn has no Prize, so the Prize Bin returns to it.", "PRIZE-5")
    picker = source_of(card) or (table.turn.player if table.is_in(table.turn.player) else card.player)
    if len(offered := _at(table, "inn")) > 1:
        table.push_beneath(card, Choice(player=picker, kind="prize", title=card.title))
    elif offered:
        _stake(table, picker, offered[0])
    elif any(player.prizes for player in table.state.players):
        table.tell("prize", "Every Prize is held, so this Round has none.", "PRIZE-5")


def _stake(table: Table, picker: str, title: str) -> None:
    _put(table, [title], "pot", f"{table.name(picker)} puts “{title}” in the pot.", "PRIZE-2", player=picker)


def _award(table: Table, taker: str, *rules: str) -> None:
    for title in _at(table, "pot"):
        if taker == INN:
            _put(table, [title], "inn", f"“{title}” goes back to the Inn.", "PRIZE-6")
            continue
        changes = (
            table.change(None, "prizes", None, title),
            table.change(taker, "prizes", (*table[taker].prizes, title)),
        )
        text = f"{table.name(taker)} takes the Prize, “{title}”."
        table.tell("prize", text, *(rules or ("PRIZE-3", "PRIZE-8")), player=taker, changes=changes)


def _pot_shared(table: Table, winner: str, sharer: str) -> None:
    for title in _at(table, "pot"):
        table.push(Choice(player=winner, kind="prize_share", title=title, about=sharer))


def _check_share(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    taker = choice.about if answer == "give" and table.is_in(choice.about) else choice.player
    return lambda: _award(table, taker or choice.player, "PRIZE-9")


def _holds(table: Table, draft: Draft) -> bool:
    if draft.card.type != "prize":
        return False
    player = draft.player
    held = next((title for title in player.prizes if name_key(title) == name_key(draft.card.title)), None)
    if held is None:
        table.object(
            final("not_your_card", f"{player.name} has not won {draft.title}.", "PRIZE-3", "PRIZE-1")
        )
    else:
        text = f"“{held}” goes to the Prize Bin."
        draft.on_play.append(lambda: _put(table, [held], "bin", text, "PRIZE-4", player=player.id))
    return True


def _prizes_held(table: Table, player: Player) -> Iterator[Card]:
    for title in player.prizes:
        yield from [card for card in table.library.titled(title) if card.type == "prize"][:1]


def _player_leaves(table: Table, player: str) -> None:
    if held := list(table[player].prizes):
        text = f"{table.name(player)}'s Prizes go to the Bin: {listed(held)}."
        _put(table, held, "bin", text, "VQ-8", player=player)


_PICK = ChoiceRules(
    prompt=lambda table, choice: f"{table.name(choice.player)} must pick the Prize for this Round.",
    rules=("PRIZE-2", "PRIZE-10"),
    answers=lambda table, choice: (
        tuple(Answer(title, title) for title in _at(table, "inn")) or (Answer("none", "No Prize"),)
    ),
    check=lambda table, choice, answer, move: (
        lambda: _stake(table, choice.player, answer) if _at(table, "inn") else None
    ),
    cause="the Round of Gambling",
)
_SHARE = ChoiceRules(
    prompt=lambda table, choice: (
        f"The pot is shared. {table.name(choice.player)} decides who gets “{choice.title}”."
    ),
    rules=("PRIZE-9",),
    answers=lambda table, choice: (Answer("keep", "Keep the Prize"), Answer("give", "Give it away")),
    check=_check_share,
    cause="the shared pot",
)

MECHANIC = Mechanic(
    timing={"prize": windows.interrupt},
    choices={"prize": _PICK, "prize_share": _SHARE},
    table_laid=(_table_laid,),
    values_set=(_check_held,),
    holds=(_holds,),
    round_starts=(_round_starts,),
    pot_shared=(_pot_shared,),
    pot_taken=(_award,),
    player_corrected=(_player_corrected,),
    player_leaves=(_player_leaves,),
    cards_held=(_prizes_held,),
)
