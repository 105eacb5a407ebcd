"""Drinks that wait together: what must still be turned up, and then drinking them all at once."""

from msgspec.structs import replace

from referee.base_game.drinks import contest, drink_value, mead
from referee.base_game.stack import binding, resolving
from referee.base_game.stack.payments import CONTEST
from referee.cards import effects
from referee.engine import vitals
from referee.engine.mechanic import FrameRules, Mechanic
from referee.engine.table import Table
from referee.model.pending import Bound, Contest, Drink, Drinks, Played
from referee.model.view import Waiting, WaitingFor


def next_to_reveal(frame: Drinks) -> str | None:
    if frame.chaser_due:
        return frame.drinks[-1].revealer
    return frame.to_reveal[0] if frame.to_reveal else None


class DrinksRules(FrameRules[Drinks]):
    def go_on(self, table: Table, frame: Drinks) -> bool:
        _forget_absentees(table, frame)
        if revealer := next_to_reveal(frame):
            may_have_one = table[revealer].drink_me or not table.state.settings.track_drink_piles
            if frame.source == "deck" or may_have_one or table.has_a_drink == revealer:
                return False
            nothing_to_turn_up(table, frame, revealer)
        elif frame.shared_by:
            _copy_for_all(table, frame)
        elif frame.drinks:
            return False
        else:
            self.resolve(table, frame)
        return True

    def cause(self, table: Table, frame: Drinks) -> str:
        return frame.cause or (CONTEST if frame.contest else "the Drink Phase")

    def awaits(self, frame: Drinks) -> WaitingFor:
        return "reveal" if frame.chaser_due or frame.to_reveal else "responses"

    def waiting(self, table: Table, frame: Drinks) -> Waiting:
        revealer = next_to_reveal(frame)
        if revealer is None:
            first = frame.drinks[0].drinker if len(frame.drinks) == 1 else table.turn.player
            prompt = f"Any responses to {self.subject(table, frame)}?"
            return Waiting(for_="responses", player=first, prompt=prompt, rules=("DRINK-2",), what="drink")
        source = "the Drink Deck" if frame.source == "deck" else "their Drink Me! Pile"
        what, noun = ("chaser", "a Chaser") if frame.chaser_due else ("drink", "a Drink")
        together = "CONTEST-1" if frame.contest else "DRINK-5"
        rules = ("DRINK-10", "DRINK-8", "DRINK-2") if frame.chaser_due else (together, "DRINK-2", "TIMING-11")
        prompt = f"{table.name(revealer)} must turn up {noun} from {source}."
        return Waiting(for_="reveal", player=revealer, prompt=prompt, rules=rules, what=what)

    def subject(self, table: Table, frame: Drinks) -> str:
        if len(frame.drinks) > 1:
            return "the Drinks"
        return f"{table.name(frame.drinks[0].drinker)}'s {drink_value.title_of(frame.drinks[0])}"

    def resolve(self, table: Table, frame: Drinks) -> None:
        if mead.offer_split(table, frame):
            return
        table.remove(frame)
        for drink in frame.drinks:
            with table.caused_by(drink_value.as_cause(drink, frame.cause)):
                _drink_up(table, drink)
        if frame.contest:
            contest.score_heat(table, frame)
        for drink in reversed(frame.drinks):
            _further_text(table, drink)

    def do_without(self, table: Table, frame: Drinks) -> bool:
        if frame.contest and (unfinished := table.nearest(Contest)):
            table.remove(unfinished)
        frame.to_reveal, frame.chaser_due, frame.contest = (), False, False
        return True


def _forget_absentees(table: Table, frame: Drinks) -> None:
    frame.to_reveal = table.still_in(frame.to_reveal)
    frame.chaser_due = frame.chaser_due and table.is_in(frame.drinks[-1].drinker)
    frame.drinks = tuple(drink for drink in frame.drinks if table.is_in(drink.drinker))


def nothing_to_turn_up(table: Table, frame: Drinks, player: str) -> None:
    if frame.chaser_due:
        frame.chaser_due = False
        frame.drinks = (*frame.drinks[:-1], replace(frame.drinks[-1], cut_short=True))
        text = f"{table.name(player)}'s pile is empty, so there is no Chaser."
        table.tell("no_chaser", text, "DRINK-12", player=player)
        return
    frame.to_reveal = tuple(other for other in frame.to_reveal if other != player)
    text = f"{table.name(player)}'s Drink Me! Pile is empty, so they sober up."
    table.tell("sobered_up", text, "DRINK-3", "DRINK-4", player=player)
    if table[player].alcohol:
        with table.caused_by("sobering up"):
            vitals.change_alcohol(table, player, -1, vitals.Cause("Sobering up", ("DRINK-3",)))


def _copy_for_all(table: Table, frame: Drinks) -> None:
    drinkers, frame.shared_by = table.still_in(frame.shared_by), ()
    if frame.drinks:
        shared = frame.drinks[0]
        frame.drinks = tuple(
            replace(shared, id=f"{shared.id}.{player}", drinker=player) for player in drinkers
        )
        text = f"{table.names(drinkers)} each get their own {drink_value.title_of(shared)}."
        table.tell("drink_copied", text, "DRINK-27", id=shared.id)


def _drink_up(table: Table, drink: Drink) -> None:
    if drink.ignored:
        return
    drinker, title = table[drink.drinker], drink_value.title_of(drink)
    value = drink_value.value_for(drinker, drink)
    rules = ["DRINK-2", *(("DRINK-9",) if len(drink.cards) > 1 else ())]
    rules += [rule for card in drink.cards for rule in card.rules]
    rules += ["TRAIT-7"] if any(drink_value.has_trait(drinker, card) for card in drink.cards) else []
    drink_value.warn_of_unknown_traits(table, drink)
    table.tell("drunk", f"{drinker.name} drinks {title}.", *rules, player=drinker.id, id=drink.id)
    cause = vitals.Cause(title, ("DRINK-1",), id=drink.id)
    vitals.change_both(table, drinker.id, value.alcohol, value.fortitude, cause)


def _further_text(table: Table, drink: Drink) -> None:
    printed = drink_value.value_for(table[drink.drinker], drink).effects
    if extras := [effect for effect in printed if effect.despite_ignore or not drink.ignored]:
        bound = binding.bind(
            table, binding.Cast(drink.drinker, drinker=drink.drinker, impersonal=True), extras
        )
        title = next(card.title for card in drink.cards if card.effects)
        resolving.carry_out(table, drink.id, drink.drinker, title, "drink", bound)


def _make_drink(table: Table, frame: Played, reached: tuple[Bound, ...]) -> None:
    effect = reached[0].effect
    assert isinstance(effect, effects.TakeDrink)
    drinkers = tuple(dict.fromkeys(bound.player for bound in reached))
    revealer = frame.player if table.is_in(frame.player) else drinkers[0]
    jumps_the_queue = ("Q-19",) if any(waiting.drinks for waiting in table.each(Drinks)) else ()
    table.push(
        Drinks(
            source=effect.source,
            to_reveal=(revealer,) if effect.shared else drinkers,
            shared_by=drinkers if effect.shared else (),
            chasers=effect.chasers,
            from_event=vitals.source_of(frame) is None,
            cause=table.cause,
        )
    )
    rule = "DRINK-27" if effect.shared else "DRINK-28" if len(drinkers) > 1 else "DRINK-5"
    table.tell(
        "must_drink",
        f"{table.names(drinkers)} must drink.",
        rule,
        *frame.rules,
        *jumps_the_queue,
        id=frame.id,
    )


MECHANIC = Mechanic(frames={Drinks: DrinksRules()}, effects={effects.TakeDrink: _make_drink})
