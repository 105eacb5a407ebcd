"""What the rules spend on one table screen: python -m benchmarks.table_screen

Five players, with each ally's deck filled to 24 cards, play seeded random games with the phone's settings.
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator

import referee
from referee.cards.descriptions.describe import as_description
from referee.cards.library import Library
from referee.model.events import Opening, Outcome
from referee.model.moves import Description, Seat, Setup
from referee.model.state import Settings, State
from tests.support.random_player import ALLIES, WHOLE_DECKS, pick_move

CARDS = 24
GAMES, MOVES, TRIES = 3, 80, 3


def _filled_decks() -> Iterator[Description]:
    library = Library()
    for ally, lender in zip(ALLIES, WHOLE_DECKS, strict=False):
        lent = [card for card in library.offered_to(lender) if not card.staple]
        for at, card in enumerate(lent[: CARDS - len(library.offered_to(ally))]):
            yield as_description(card) | {"owner": ally, "title": f"Card {at}"}


def _positions(seed: int) -> Iterator[State]:
    seats = tuple(Seat(character=name) for name in (*ALLIES, "zot"))
    settings = Settings(track_drink_piles=False, assume_passes=True)
    opening = referee.start(Setup(players=seats, cards=tuple(_filled_decks()), settings=settings))
    assert isinstance(opening, Opening)
    state, rng = referee.begin(opening), random.Random(seed)
    while state.seq < MOVES and not state.over:
        yield state
        outcome = referee.decide(state, pick_move(state, rng))
        assert isinstance(outcome, Outcome)
        state = referee.advance(state, outcome)


def _milliseconds(work: Callable[[State], object], state: State) -> float:
    """CPU time, at the best of a few tries."""
    spent = []
    for _ in range(TRIES):
        start = time.process_time()
        work(state)
        spent.append(time.process_time() - start)
    return 1000 * min(spent)


def main() -> None:
    states = [state for seed in range(GAMES) for state in _positions(seed)]
    options = [_milliseconds(referee.options, state) for state in states]
    outlook = [_milliseconds(referee.outlook, state) for state in states]
    both = list(map(sum, zip(options, outlook, strict=True)))
    print(f"| {len(states)} positions | median | 95th percentile | worst |\n| --- | --- | --- | --- |")
    for name, times in (("`options`", options), ("`outlook`", outlook), ("both", both)):
        figures = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
        print(f"| {name} | {' | '.join(f'{one:.0f} ms' for one in figures)} |")


if __name__ == "__main__":
    main()
