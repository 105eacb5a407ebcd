"""How many real cards' wordings are read in full and right.

    python benchmarks/wordings.py FILE [--part known|set-aside|all] [--show]

FILE is a JSON list of {owner, title, type, text}, for cards that are in the catalogue. The texts are the
publisher's, so none is kept here. The reader is given the type and the text, and never the title.
"""

import argparse
import json
import re
import time
from collections import Counter
from hashlib import sha256
from pathlib import Path
from statistics import median
from typing import Any

from referee.cards.library import Library
from referee.cards.printed import agrees, read_card, recognise
from referee.cards.printed.parser import parse
from referee.cards.summary import summary


def is_set_aside(text: str) -> bool:
    """About a third, chosen by the words themselves, so that copies of one wording stay together."""
    return int(sha256(re.sub(r"\W", "", text.lower()).encode()).hexdigest(), 16) % 3 == 0


def judge(wording: dict[str, Any], show: bool) -> tuple[str, float]:
    card = recognise(wording["title"], wording["owner"], Library())
    if card is None:
        raise SystemExit(f"The catalogue has no card called {wording['title']}")
    parse.cache_clear()
    started = time.process_time()
    reading = read_card(wording["text"], type=wording["type"], owner=wording["owner"])
    seconds = time.process_time() - started
    verdict = (
        "flagged" if reading.unread or reading.missing else "right" if agrees(reading, card) else "wrong"
    )
    if verdict == "wrong" or (show and verdict == "flagged"):
        print(f"{verdict}: {card.id}\n  read:    {reading.summary}\n  known:   {summary(card)}")
        print(f"  unread:  {list(reading.unread)}\n  missing: {list(reading.missing)}")
    return verdict, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--part", choices=("known", "set-aside", "all"), default="all")
    parser.add_argument("--show", action="store_true", help="list the flagged cards, as well as the wrong")
    given = parser.parse_args()
    wordings = [
        wording
        for wording in json.loads(given.file.read_bytes())
        if given.part == "all" or is_set_aside(wording["text"]) == (given.part == "set-aside")
    ]
    read_card("Draw a card.")
    verdicts, seconds = zip(*(judge(wording, given.show) for wording in wordings), strict=True)
    counts = Counter(verdicts)
    for verdict in ("right", "flagged", "wrong"):
        print(f"{verdict}: {counts[verdict]} of {len(verdicts)} ({counts[verdict] / len(verdicts):.0%})")
    print(f"CPU time for a card: median {median(seconds) * 1000:.0f} ms, most {max(seconds) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
