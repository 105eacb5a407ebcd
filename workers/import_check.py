"""A large import is checked in a process of its own. Not all of that work can be paced."""

import subprocess
import sys
from threading import Lock

import msgspec

from events import BadExport, LimitReached
from events.errors import ServiceCode
from events.exports.export import Checked, read_export
from referee.refusal import RefusalCode

LARGE_BYTES = 1024 * 1024
_COMMAND = (sys.executable, "-P", "-c", f"import {__name__}; {__name__}.main()")
_one_at_a_time = Lock()


class _Verdict(msgspec.Struct):
    checked: Checked | None = None
    code: ServiceCode | RefusalCode = "bad_export"
    detail: str = ""


def check_import(document: bytes) -> Checked:
    """As `read_export`."""
    if len(document) < LARGE_BYTES:
        return read_export(document)
    with _one_at_a_time:
        answer = subprocess.run(_COMMAND, input=document, stdout=subprocess.PIPE, check=True).stdout
    verdict = msgspec.msgpack.decode(answer, type=_Verdict)
    if verdict.checked is None:
        raise (LimitReached if verdict.code == "too_large" else BadExport)(verdict.code, verdict.detail)
    return verdict.checked


def main() -> None:
    try:
        verdict = _Verdict(read_export(sys.stdin.buffer.read()))
    except (BadExport, LimitReached) as error:
        verdict = _Verdict(code=error.code, detail=error.detail)
    sys.stdout.buffer.write(msgspec.msgpack.encode(verdict))
