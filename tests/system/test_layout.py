"""What import-linter cannot see."""

import re
from collections import Counter

from tests.support.checkout import ROOT

SOURCE = [
    path for package in ("referee", "events", "workers", "api") for path in (ROOT / package).rglob("*.py")
]
# The game's own word for a move, an effect or a frame; and two whose names have been released.
SHARED_NAMES = {"Contest", "Draw", "Drink", "EndTurn", "Reveal", "Hit", "Joined"}


def test_no_two_classes_share_a_name():
    texts = (path.read_text(encoding="utf-8") for path in SOURCE)
    names = Counter(name for text in texts for name in re.findall(r"^class ([A-Z]\w*)", text, re.MULTILINE))
    assert {name for name, count in names.items() if count > 1} == SHARED_NAMES
