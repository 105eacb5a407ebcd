"""What a move's own changes are put down to. Whatever it sets going names its own cause."""

from referee.model import moves

_CAUSES: dict[type, str] = {
    moves.Draw: "Discard and Draw",
    moves.Combo: "a Totem Combo",
    moves.Order: "ordering a Drink",
    moves.Drink: "the Drink Phase",
    moves.Reshuffle: "the reshuffle",
    moves.Crawl: "the Pub Crawl",
    moves.Adjust: "a change by hand",
    moves.GainOrLoss: "a card that nobody entered",
    moves.HouseRules: "a change of house rules",
    moves.Sync: "a catch-up by hand",
    moves.Sit: "a latecomer sitting down",
    moves.Rename: "a change by hand",
    moves.EndGame: "the end of the game",
}


def cause_of(move: moves.Move) -> str | None:
    """`None` for a move whose cause is the card that it plays or the question that it answers."""
    return _CAUSES.get(type(move))
