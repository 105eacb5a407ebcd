"""Halden's totems: turning them up, and playing a row of them as one Action Card."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from referee.base_game.moves import play
from referee.base_game.players.values import is_nameless, unused_totem_name
from referee.base_game.stack import binding, play_checks
from referee.base_game.turn import phases
from referee.cards.briefs import brief_of
from referee.cards.card import TOTEM, Card, Picks
from referee.cards.gaps import missing_in
from referee.cards.library import NoSuchCard
from referee.characters import side_decks, totem_rows, totem_targets
from referee.characters.chosen_debuffs import is_open
from referee.decider.legal_moves import preview
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Probe, RevealRules
from referee.engine.objections import Objection, final, incomplete, no_window
from referee.engine.slots import card_slot, option
from referee.engine.table import Table
from referee.model import moves
from referee.model.options import Option, Slot
from referee.model.outlook import Rider
from referee.model.pending import Bound, Played, Reveal
from referee.model.state import Player, State
from referee.text import name_key

TOTEMS = 18


def _turn_starts(table: Table, player: str) -> None:
    if table[player].character == "halden":
        table.push(Reveal(player=player, what="totem", rules=("TOTEM-2", "TURN-4")))


def _totem(table: Table, player: Player, ref: moves.CardRef, field: str) -> Card:
    if isinstance(ref, str) and is_nameless(ref) and not table.library.titled(ref):
        title = " ".join(ref.split()).capitalize()
        return Card(id=title, title=title, owner=player.character, type="totem")
    card = table.card(ref, player.character, TOTEM, field)
    if card.type != "totem":
        raise final("not_a_totem", f"“{card.title}” is not a totem.", "TOTEM-4", "TOTEM-1")
    return card


def _check_reveal(table: Table, player: Player, move: moves.Reveal) -> Callable[[], None]:
    ref = move.card or unused_totem_name(player, table.library)
    if isinstance(ref, dict) and not ref.keys() - {"type", "owner"}:
        ref = unused_totem_name(player, table.library)
    card = _totem(table, player, ref, "card")
    asked = next(due for due in table.each(Reveal) if (due.player, due.what) == (player.id, "totem"))

    def turn_up() -> None:
        table.learn(ref, card)
        if card.copies and player.totems.count(card.title) >= card.copies:
            table.warn(
                "extra_copy", f"{card.title} is already face up, and the deck has no other.", "TOTEM-1"
            )
        taken = side_decks.take_card(table, player.id, "totem", TOTEMS, len(player.totems), "TOTEM-1")
        changes = (taken, table.change(player.id, "totems", (*player.totems, card.title)))
        text = f"{player.name} turns up {card.title}."
        table.tell(
            "totem_revealed", text, asked.rules[0], "TOTEM-1", player=player.id, changes=changes, card=card
        )

    return turn_up


def _totem_slot(table: Table, player: Player) -> Slot:
    hidden = (card for card in table.library.of_type("totem") if card.title not in player.totems)
    return card_slot("Which totem?", (card for card in hidden if not is_nameless(card.title)), least=0)


# Combos


def _check_timing(table: Table, player: Player) -> None:
    if table.state.settings.keep_score:
        if table.awaits == "choice":
            raise no_window(f"{player.name} cannot play a Totem Combo just now.", "TOTEM-7")
        return
    try:
        phases.expect_phase(table, player, "action", "play a Totem Combo")
    except Objection as objection:
        raise objection.citing("TOTEM-7") from None
    if (go := table.go(player.id)) and go.combos <= 0:
        table.object(
            phases.already(f"{player.name} has already played a combo this turn.", "TOTEM-7", "TOTEM-8")
        )


def _left_face_up(table: Table, player: Player, row: Sequence[Card]) -> tuple[str, ...]:
    """A totem that is named now stands for one that was turned up nameless."""
    left, unseen = list(player.totems), []
    for card in row:
        same = next((title for title in left if name_key(title) == name_key(card.title)), None)
        if same is None:
            unseen.append(card)
        else:
            left.remove(same)
    for card in unseen:
        nameless = next(filter(is_nameless, left), None)
        if nameless is not None and card.title not in player.totems:
            left.remove(nameless)
        else:
            detail = (
                f"{player.name} has no {'other ' if card.title in player.totems else ''}{card.title} face up."
            )
            table.object(final("not_face_up", detail, "TOTEM-11", "TOTEM-5", "TOTEM-1"))
    return tuple(left)


def _check_links(table: Table, row: Sequence[Card]) -> None:
    if len(row) < 2:
        table.object(final("broken_combo", "A combo takes at least two totems.", "TOTEM-5", "TOTEM-6"))
    for card, following in pairwise(row):
        if card.needs is None and card.effects == ():
            detail = f"{card.title} asks for no totem after it, so it can only come last."
            table.object(final("broken_combo", detail, "TOTEM-5", "TOTEM-4"))
        elif card.needs and following.totem and card.needs != following.totem:
            needed, found = card.needs.title(), following.totem.title()
            detail = f"{card.title} needs a {needed} totem next, and {following.title} is {found}."
            table.object(final("broken_combo", detail, "TOTEM-5", "TOTEM-4"))
    for at, card in enumerate(row):
        if gaps := _gaps(row, at):
            objection = incomplete(card, gaps, "TOTEM-4", "TOTEM-5")
            if any(gap.startswith("effects") for gap in gaps):
                raise objection
            table.object(objection)


def _gaps(row: Sequence[Card], at: int) -> tuple[str, ...]:
    """Only the facts that this place in the row calls for."""
    card = row[at]
    gaps = () if at == 0 or card.totem or _is_shown(row[at - 1], card) else ("totem",)
    if at == len(row) - 1 or card.effects == ():
        return gaps
    needs = () if card.needs or _is_shown(card, row[at + 1]) else ("needs",)
    return (*gaps, *needs, *missing_in(card.effects))


def _is_shown(card: Card, following: Card) -> bool:
    return name_key(card.shown_before or "") == name_key(following.title)


def _firing(
    table: Table,
    player: Player,
    card: Card,
    count: int | None,
    debuffs: Sequence[str] = (),
    earlier: Sequence[Draft] = (),
) -> Draft:
    """A totem's effect as it would fire now: it is part of an Action Card, and meets the same checks."""
    own = tuple(debuffs[: sum(map(is_open, card.effects or ()))])
    move = moves.Play(player=player.id, card=card.id, count=count, debuffs=own)
    draft = play_checks.blank_draft(move, player, card)
    draft.type, draft.when = "action", None
    draft.spent.update(earlier[-1].spent if earlier else ())
    play_checks.shape(table, draft)
    play_checks.check_use(table, draft)
    return draft


def _all_firing(table: Table, player: Player, row: Sequence[Card], move: moves.Combo) -> list[Draft]:
    firing, debuffs = list[Draft](), move.debuffs
    for card in row[:-1]:
        firing.append(_firing(table, player, card, move.count, debuffs, firing))
        debuffs = debuffs[len(firing[-1].move.debuffs) :]
    if debuffs:
        table.object(final("too_many", "This combo gives fewer Debuffs of his choice than that.", "TOTEM-8"))
    return firing


def _aimed(table: Table, firing: Sequence[Draft], named: Sequence[str] | None) -> tuple[Bound, ...]:
    bound: list[Bound] = []
    for at, (draft, own) in enumerate(
        zip(firing, totem_targets.shared_out(table, firing, named), strict=True)
    ):
        draft.move = replace(draft.move, targets=own)
        try:
            aims = play.aim(table, draft)
        except Objection as objection:
            raise objection.citing("TOTEM-8") from None
        bound += play.bound_effects(table, draft, aims, first_step=100 * at)
    return binding.merged(bound, netted=True)


def combo(table: Table, move: moves.Combo) -> None:
    player = table.playing(move.player)
    _check_timing(table, player)
    row = [_totem(table, player, ref, f"totems[{at}]") for at, ref in enumerate(move.totems)]
    left = _left_face_up(table, player, row)
    _check_links(table, row)
    firing = _all_firing(table, player, row, move)
    frame = Played(
        id=table.stamp,
        player=player.id,
        title="Totem Combo",
        type="action",
        effects=_aimed(table, firing, move.targets),
        on_response=tuple(effect for draft in firing for effect in play.for_responders(draft)),
        cannot_be=tuple(dict.fromkeys(way for draft in firing for way in draft.card.cannot_be)),
        combo=True,
        rules=("TOTEM-9", *dict.fromkeys(rule for draft in firing for rule in draft.changed_by)),
    )
    for ref, card in zip(move.totems, row, strict=True):
        table.learn(ref, card)
    if not table.state.settings.keep_score and (go := phases.take_step(table, player.id, "action")):
        table.update_go(player.id, combos=max(0, go.combos - 1))
    table.push(frame)
    text = f"{player.name} plays a Totem Combo: {' → '.join(card.title for card in row)}."
    changes = (table.change(player.id, "totems", left),)
    table.tell(
        "card_played",
        text,
        "TOTEM-5",
        "TOTEM-6",
        *frame.rules,
        player=player.id,
        changes=changes,
        id=table.stamp,
    )
    for draft in firing:
        table.warn_of(draft.doubts)
        for consequence in draft.on_play:
            consequence()


def _face_up(table: Table, player: Player) -> Iterator[Card]:
    for title in player.totems:
        try:
            yield table.library.find(title, player.character, TOTEM)
        except NoSuchCard:
            continue


def _probes(table: Table, player: Player) -> Iterator[Probe]:
    def offer_combos(table: Table) -> Iterator[Option]:
        halden = table.playing(player.id)
        _check_timing(table, halden)
        totems = list(_face_up(table, halden))
        fires = dict(_each_that_can_fire(table, halden, totems))
        wants = {card_id: totem_targets.wanted(table, draft) for card_id, draft in fires.items()}
        texts = {card_id: preview(draft.effects, draft.picks) for card_id, draft in fires.items()}
        for row in totem_rows.rows(
            [card if card.id in fires else replace(card, needs=None) for card in totems]
        ):
            move = moves.Combo(player=player.id, totems=tuple(card.id for card in row))
            picks = totem_targets.slots(table, [(card, wants[card.id]) for card in row[:-1]])
            picks += [slot for card in row[:-1] for slot in fires[card.id].slots]
            said = Counter(texts[card.id] for card in row[:-1])
            text = " ".join(
                one if times == 1 else f"{one[:-1]} ({times} times)." for one, times in said.items()
            )
            brief = brief_of([one for card in row[:-1] for one in fires[card.id].effects], Picks(), "action")
            label = " → ".join(card.title for card in row)
            yield option(label, "combo", move, *picks, preview=text, brief=brief)

    if len(player.totems) > 1:
        yield offer_combos


def _each_that_can_fire(table: Table, player: Player, totems: Sequence[Card]) -> Iterator[tuple[str, Draft]]:
    for card in filter(totem_rows.can_fire, totems):
        with suppress(Objection):
            yield card.id, _firing(table, player, card, None)


def _check_supply(state: State) -> None:
    if any(len(player.totems) > TOTEMS for player in state.players):
        raise final("out_of_range", f"There are only {TOTEMS} totems.", "TOTEM-1")


_REVEAL = RevealRules(
    noun="a totem",
    rules=("TOTEM-2", "TOTEM-3", "Q-24"),
    slot=_totem_slot,
    check=_check_reveal,
    possible=lambda table, p: side_decks.has_card_left(
        table, p.id, "totem", TOTEMS, len(p.totems), "TOTEM-1"
    ),
    any_order=True,
)


def _riders(player: Player) -> Iterator[Rider]:
    if player.character == "halden":
        yield Rider(label="Totem", effects=({"do": "reveal", "who": "self", "what": "totem"},))


MECHANIC = Mechanic(
    moves={moves.Combo: combo},
    reveals={"totem": _REVEAL},
    turn_starts=(_turn_starts,),
    values_set=(_check_supply,),
    probes=(_probes,),
    riders=(_riders,),
)
