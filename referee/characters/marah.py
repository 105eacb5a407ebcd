"""Marah's Maledictions: a hidden count within each hand, with a deck of their own."""

from collections.abc import Iterator

from msgspec.structs import replace

from referee.base_game.players import hand
from referee.base_game.stack import play_checks, targets
from referee.cards import effects
from referee.cards.card import CHARACTER_TYPES, Card
from referee.cards.gaps import missing_in
from referee.engine.amounts import amount_of
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, for_each
from referee.engine.objections import assumptions, final, incomplete
from referee.engine.table import Table
from referee.model.events import Change
from referee.model.moves import CardRef, Play, Setup
from referee.model.outlook import VICTIM, Rider
from referee.model.pending import Bound, Played
from referee.model.state import Player, State
from referee.text import counted, from_to

MALEDICTIONS, BOSS_MALEDICTIONS, BOSS_CARDS = 15, 5, 15
_NEVER_DRAW = {"marah": "MAL-7", "otto": "MAL-8"}


def _is_boss(player: Player) -> bool:
    return player.character == "marah" and player.boss


def supply(state: State) -> int:
    return MALEDICTIONS + BOSS_MALEDICTIONS * any(map(_is_boss, state.players))


def _not_in_hands(state: State) -> int:
    return supply(state) - sum(player.maledictions for player in state.players)


def _table_laid(state: State, setup: Setup) -> State:
    players = tuple(_with_boss_cards(player) if _is_boss(player) else player for player in state.players)
    return replace(state, players=players, malediction_deck=max(0, _not_in_hands(state)))


def _with_boss_cards(marah: Player) -> Player:
    decks = {**marah.decks, "character": marah.decks["character"] + BOSS_CARDS}
    return replace(marah, deck_size=marah.deck_size + BOSS_CARDS, decks=decks)


def _check_supply(state: State) -> None:
    if _not_in_hands(state) < 0:
        raise final("out_of_range", f"There are only {supply(state)} Maledictions.", "MAL-1", "MAL-11")
    for player in state.players:
        if player.maledictions and player.character in _NEVER_DRAW:
            raise final(
                "out_of_range", f"{player.name} never holds a Malediction.", _NEVER_DRAW[player.character]
            )


def _held(table: Table, player: str, by: int) -> tuple[Change, Change]:
    holder = table[player]
    return table.change(player, "maledictions", holder.maledictions + by), table.change(
        player, "hand", holder.hand + by
    )


def _draw(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
    """Once for each player, however many of their Gizmos or Minions the instruction reached."""
    amounts = {bound.player: amount for bound in reached if (amount := amount_of(bound.effect))}
    for player, amount in amounts.items():
        passed_on = any(bound.companion for bound in reached if bound.player == player)
        if rule := _NEVER_DRAW.get(table[player].character):
            table.tell(
                "no_malediction", f"{table.name(player)} never draws a Malediction.", rule, player=player
            )
        else:
            _deal(table, frame, player, amount, *(("MAL-9",) if passed_on else ()))


def _deal(table: Table, frame: Played, player: str, wanted: int, *rules: str) -> None:
    outside = _not_in_hands(table.state)
    drawn, held = min(wanted, outside), table[player].maledictions
    deck = min(table.state.malediction_deck, outside) - drawn
    text = f"{table.name(player)} draws {counted(drawn, 'Malediction')} {from_to(held, held + drawn)}."
    if drawn < wanted:
        text, deck, rules = f"{text} All the others are in hands.", 0, (*rules, "MAL-1")
    elif deck <= 0:
        text, deck, rules = (
            f"{text} Their deck runs out, and its discards refill it.",
            outside - drawn,
            (*rules, "MAL-1"),
        )
    changes = (*_held(table, player, drawn), table.change(None, "malediction_deck", deck))
    table.tell(
        "maledictions", text, "MAL-2", *rules, *frame.rules, player=player, changes=changes, id=frame.id
    )


def discard(table: Table, player: str, wanted: int, *rules: str) -> None:
    held = table[player].maledictions
    if gone := min(wanted, held):
        text = f"{table.name(player)} discards {counted(gone, 'Malediction')} {from_to(held, held - gone)}."
        table.tell("maledictions", text, "MAL-3", *rules, player=player, changes=_held(table, player, -gone))


def _discard(table: Table, frame: Played, bound: Bound) -> None:
    discard(table, bound.player, amount_of(bound.effect), *frame.rules)


# Playing one


def _check_holder(table: Table, draft: Draft, card: Card, already: int) -> None:
    player = draft.player
    if card.boss and not any(map(_is_boss, table.state.players)):
        table.object(
            final("not_your_card", f"“{card.title}” is only for games with Marah as the Boss.", "MAL-11")
        )
    if rule := _NEVER_DRAW.get(player.character):
        table.object(final("not_your_card", f"{player.name} never holds a Malediction.", rule, "MAL-4"))
    elif player.maledictions <= already:
        detail = f"By the referee's count {player.name} holds no {'other ' if already else ''}Malediction."
        if any(one.character == "marah" or one.maledictions for one in table.state.players):
            draft.doubt("hand_empty", detail, "MAL-2", "MAL-4")
        else:
            table.object(
                final("not_your_card", f"{detail} Marah is not in this game.", "SETUP-6", "MAL-4", "MAL-2")
            )


def _holds(table: Table, draft: Draft) -> bool:
    if not draft.card.malediction:
        return False
    _check_holder(table, draft, draft.card, 0)
    draft.changed_by += ("MAL-4",)
    draft.leave_hand = _leave_hand
    return True


def _leave_hand(table: Table, player: Player, card: Card) -> tuple[Change, ...]:
    return _held(table, player.id, -1) if player.maledictions else ()


def _pay_with_discards(table: Table, draft: Draft) -> None:
    cost, player = draft.cost, draft.player
    if cost is None or cost.discard is None:
        return
    spare = max(0, player.maledictions - draft.card.malediction - len(draft.move.attach))
    if draft.move.count is None and spare:
        raise final("needs_count", f"Say how many Maledictions are discarded for {draft.title}.", "CARD-7")
    draft.count = count = draft.move.count or 0
    if count > spare:
        detail = f"{player.name} has only {counted(spare, 'other Malediction')} to discard."
        table.object(final("cannot_pay", detail, "CARD-10", "MAL-2"))
    draft.on_play.append(lambda: discard(table, player.id, count, "CARD-10", *draft.card.rules))
    if cost.discard == "maledictions_and_more_cards":
        _pay_with_more_cards(table, draft, count)


def _pay_with_more_cards(table: Table, draft: Draft, maledictions: int) -> None:
    player, cards = draft.player, draft.move.discard
    if cards is None:
        detail = f"Say how many other cards are discarded too: more than {maledictions}."
        raise final("needs_count", detail, "CARD-10", "SEA-7", missing=("discard",))
    if not maledictions < cards <= hand.own_cards(player) - (not draft.card.malediction):
        detail = f"{player.name} must discard more other cards than Maledictions, and hold that many."
        table.object(final("cannot_pay", detail, "NOTE-10", "SEA-7", "CARD-10"))
    draft.on_play.append(lambda: hand.discard_cards(table, player.id, cards, "CARD-10"))


def _attach(table: Table, draft: Draft) -> None:
    for at, ref in enumerate(draft.move.attach):
        card = table.card(ref, draft.player.character, CHARACTER_TYPES, f"attach[{at}]")
        if card.when != "attached":
            table.object(
                final("not_playable", f"“{card.title}” cannot be added to another card.", "CARD-7", "MAL-4")
            )
        if not draft.ignored_by and (gaps := missing_in(card.effects)):
            raise incomplete(card, gaps)
        if card.malediction:
            _check_holder(table, draft, card, at + draft.card.malediction)
        if not targets.picks_a_target(draft.as_played()):
            draft.picks, draft.may_pick_none = card.picks, card.picks.up_to > 1
        draft.effects += card.effects or ()
        draft.added += (card,)
        draft.doubts += assumptions(card)
        draft.changed_by += card.rules
        _on_attaching(table, draft, ref, card)


def _on_attaching(table: Table, draft: Draft, ref: CardRef, card: Card) -> None:
    def attach() -> None:
        holder = table[draft.player.id]
        table.learn(ref, card)
        changes = (_leave_hand if card.malediction else play_checks.leave_hand)(table, holder, card)
        text = f"{holder.name} adds “{card.title}” to it."
        table.tell(
            "card_attached",
            text,
            "CARD-7",
            *card.rules,
            player=holder.id,
            changes=changes,
            card=card,
            cause=f"“{card.title}”" if changes else None,
        )

    draft.on_play.append(attach)


def _only_attached(table: Table, draft: Draft) -> None:
    """Reported straight after its card, before anybody has responded, it still counts as added at once."""
    top = table.top
    own = isinstance(top, Played) and top.player == draft.player.id and top.type in table.rules.timing
    detail = f"{draft.title} is added to a card as that card is played, never by itself or after a response."
    objection = final("not_playable", detail, "CARD-7", instead="Undo, and play the two together.")
    if not own or not isinstance(top, Played):
        raise objection
    if top.interrupted:
        table.object(objection)
    draft.joins, draft.answering, draft.free = top, top.id, True
    draft.attacker, draft.drinker = top.attacker, top.drinker
    if set(table.around(top.player)) <= set(top.ignored_by):
        draft.ignored_by = top.ignored_by


def _maledictions_held(table: Table, player: Player) -> Iterator[Card]:
    boss_game = any(map(_is_boss, table.state.players))
    yield from (
        card for card in table.library.maledictions() if player.maledictions and (boss_game or not card.boss)
    )


def _further_plays(table: Table, player: Player, card: Card, plain: Play) -> Iterator[tuple[Play, str]]:
    spare = player.maledictions - card.malediction
    if card.cost is not None and card.cost.discard is not None:
        for count in range(max(0, spare) + 1):
            cards = count + 1 if card.cost.discard == "maledictions_and_more_cards" else None
            how = f", discarding {counted(count, 'Malediction')}" + (
                f" and {counted(cards, 'card')}" if cards else ""
            )
            yield replace(plain, count=count, discard=cards), how
    elif spare > 0:
        for extra in _maledictions_held(table, player):
            if extra.when == "attached" and not missing_in(extra.effects):
                yield replace(plain, attach=(extra.id,)), f" + {extra.title}"


def _riders(player: Player) -> Iterator[Rider]:
    if player.character == "marah":
        yield Rider(label="Malediction", effects=({"do": "malediction", "who": VICTIM, "amount": 1},))


MECHANIC = Mechanic(
    effects={effects.Malediction: _draw, effects.DiscardMalediction: for_each(_discard)},
    windows={"attached": _only_attached},
    table_laid=(_table_laid,),
    values_set=(_check_supply,),
    holds=(_holds,),
    card_checked=(_pay_with_discards, _attach),
    cards_held=(_maledictions_held,),
    plays_of=(_further_plays,),
    riders=(_riders,),
)
