"""A large import is checked in a process of its own, since parsing it is one long call."""

import pickle
import subprocess
import sys
from collections.abc import Sequence
from threading import Lock
from typing import IO

from events import BadExport, LimitReached
from events.exports.export import Checked, read_export
from events.stores.batches import in_batches

LARGE_BYTES = 1024 * 1024
_COMMAND = (sys.executable, "-P", "-c", f"import {__name__}; {__name__}.main()")
_one_at_a_time = Lock()


def check_import(document: bytes) -> Checked:
    """As `read_export`."""
    return check_import_in_pieces([document])


def check_import_in_pieces(document: Sequence[bytes]) -> Checked:
    if sum(map(len, document)) < LARGE_BYTES:
        return read_export(b"".join(document))
    with _one_at_a_time, subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as checker:
        assert checker.stdin and checker.stdout
        with checker.stdin:
            for piece in document:
                checker.stdin.write(piece)
        if refusal := pickle.load(checker.stdout):
            kind, code, detail = refusal
            raise kind(code, detail)
        entries, records, snapshots = (_receive(checker.stdout) for _ in Checked._fields)
    return Checked(list(entries.values()), records, snapshots)


def main() -> None:
    answer = sys.stdout.buffer
    try:
        checked = read_export(sys.stdin.buffer.read())
    except (BadExport, LimitReached) as error:
        pickle.dump((type(error), error.code, error.detail), answer)
        return
    pickle.dump(None, answer)
    entries = {str(seq): body for seq, body in enumerate(checked.entries, 1)}
    for bodies in (entries, checked.records, checked.snapshots):
        for batch in (*in_batches(bodies.items()), None):
            pickle.dump(batch, answer)


def _receive(answer: IO[bytes]) -> dict[str, bytes]:
    """In batches, so that no one call is long."""
    bodies: dict[str, bytes] = {}
    while batch := pickle.load(answer):
        bodies |= batch
    return bodies
