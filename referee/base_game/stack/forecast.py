"""What a waiting card would do if it resolved now, in a sentence."""

from msgspec.structs import replace

from referee.base_game.players.gold import purse
from referee.base_game.stack.affects import live
from referee.cards import effects
from referee.cards.phrases import sentence_about
from referee.engine.amounts import amount_of, is_void
from referee.engine.table import Table
from referee.model.pending import Bound, Played
from referee.text import tidied


def forecast(table: Table, frame: Played) -> str:
    sentences = dict.fromkeys(filter(None, (_sentence(table, frame, bound) for bound in live(frame))))
    if frame.ignored_by:
        sentences[f"Ignored by {table.names(frame.ignored_by)}."] = None
    return tidied(" ".join(sentences)) or "It does nothing."


def _sentence(table: Table, frame: Played, bound: Bound) -> str | None:
    effect, who = bound.effect, bound.companion or table.name(bound.player)
    if is_void(effect) or bound.cover == "waived":
        return None
    if isinstance(effect, effects.Pay) and bound.payee:
        payer = f"The Inn, for {who}," if bound.cover == "inn" else who
        return f"{payer} pays {purse(table, bound.payee)} {amount_of(effect)} Gold."
    if phrase := _PHRASES.get(type(effect)):
        answered = table.waiting_card(frame.answering)
        return phrase.format(who=who, card=f"“{answered.title}”" if answered else "the card")
    if isinstance(effect, effects.Counted | effects.Shift):
        effect = replace(effect, per_count=False, per_malediction=None)  # Its number is multiplied already.
    return sentence_about(who, effect)


_PHRASES: dict[type, str] = {
    effects.Ignore: "{who} Ignores {card}.",
    effects.Negate: "It Negates {card}.",
    effects.Redirect: "The Fortitude loss goes to {who}.",
    effects.IgnoreDrink: "{who} Ignores the Drink.",
    effects.PassDrink: "The Drink goes to {who}.",
    effects.SplitDrink: "The Drink is split with {who}.",
    effects.Look: "{who} shows their hand.",
    effects.TakeDrink: "{who} must drink.",
    effects.InnPays: "The Inn pays for {who}.",
    effects.Waive: "{who} does not pay.",
    effects.StartRound: "A Round of Gambling starts.",
    effects.TakeControl: "{who} takes control.",
    effects.LeaveRound: "{who} leaves the Round.",
    effects.Eject: "{who} is put out of the Round.",
    effects.WinRound: "{who} wins the Round.",
}
