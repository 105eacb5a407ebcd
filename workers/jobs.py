"""Slow work, asked for and collected."""

from events import Caller, Claim, Dispute, Games, Terms
from events.games import NO_TERMS
from workers.recap import Recap


class Jobs:
    """One for each process. Jobs go to RQ when the store is Redis, and else run in the background."""

    def __init__(self, games: Games) -> None:
        self._games = games

    def open_dispute(self, caller: Caller, claim: Claim, terms: Terms = NO_TERMS) -> Dispute:
        """Keep the claim and queue it. Raises as `Games.preview` and any write do."""
        raise NotImplementedError

    def dispute(self, game: str, dispute: str) -> Dispute:
        """Raises `NotFound`. A dispute whose job was lost is queued again."""
        raise NotImplementedError

    def disputes(self, game: str) -> list[Dispute]:
        """Oldest first."""
        raise NotImplementedError

    def recap(self, game: str) -> Recap:
        """The recap of the game as it stands, queued if there is none. Ask again until it is done."""
        raise NotImplementedError

    def close(self) -> None: ...
