"""What a correction would come to, in a few sentences."""

from collections.abc import Sequence

from events.commands.differences import Difference
from events.corrections.types import Amendment, Comparison, Fallen
from events.entry import Step
from events.labels import sentence
from referee.text import counted, listed

_IN_A_VERDICT = {"winners": 0, "players": 0, "out": 0, "fortitude": 1, "alcohol": 1, "gold": 1, "pot": 1}
"""The differences worth naming, and which come first."""
_NAMED_IN_A_VERDICT = 4


def verdict(comparison: Comparison, amendment: Amendment, skipped: Sequence[str]) -> str:
    if comparison.refusal:
        late = f" {comparison.refusal.instead}" if comparison.refusal.code == "too_late" else ""
        return f"That would not have been legal. {comparison.refusal.detail}{late}"
    if comparison.question:
        return f"To play on from there, the referee must be told more. {comparison.question.waiting.prompt}"
    parts = ["That would have been legal."] if amendment.insert else []
    fallen = [fallen for fallen in comparison.fallen if not fallen.rules_changed]
    missed = any(map(_is_noteworthy, fallen))
    parts += _main_differences(comparison.differences)
    parts += [sentence(f"{named(fallen)} would not have happened")] if missed else []
    if not comparison.differences:
        parts.append(f"{'Otherwise the' if missed else 'The'} game would stand just as it does.")
    parts += dict.fromkeys(skipped)
    if comparison.rules_changed or len(fallen) < len(comparison.fallen):
        parts.append("Rules or cards have changed since, and what follows from that is listed apart.")
    return " ".join(parts)


def _main_differences(found: Sequence[Difference]) -> list[str]:
    weighty = [difference for difference in found if difference.field in _IN_A_VERDICT]
    main = sorted(weighty, key=lambda difference: _IN_A_VERDICT[difference.field]) or found
    texts = [difference.text for difference in main[:_NAMED_IN_A_VERDICT]]
    if len(main) > len(texts):
        texts.append(sentence(f"{counted(len(main) - len(texts), 'more thing')} would differ"))
    return texts


def _is_noteworthy(move: Fallen | Step) -> bool:
    """Cards matter more to a table than its taps of "no response"."""
    return move.move.get("type") not in ("resolve", "settle")


def named(moves: Sequence[Fallen | Step]) -> str:
    labels = [move.label for move in list(filter(_is_noteworthy, moves)) or moves]
    rest = len(labels) - _NAMED_IN_A_VERDICT
    return listed(labels[:_NAMED_IN_A_VERDICT] + ([counted(rest, "more move")] if rest > 0 else []))
