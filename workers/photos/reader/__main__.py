"""The reader's own process, which `workers.photos.process` starts and speaks to."""

import os
import signal
import sys
from contextlib import suppress

import msgspec

from workers.photos.pictures import BadPicture
from workers.photos.reader.cards import read_photo
from workers.photos.reader.ocr import Ocr
from workers.photos.reports import PhotoReport, Upload, failed


def main() -> None:
    # Ctrl-C is for the server, which then stops this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    ocr = Ocr()
    while size := sys.stdin.buffer.readline():
        upload = msgspec.msgpack.decode(sys.stdin.buffer.read(int(size)), type=Upload)
        try:
            cards = read_photo(ocr, upload, lambda done: _say(PhotoReport(status="running", progress=done)))
            _say(PhotoReport(status="done", progress=1, cards=tuple(cards)))
        except BadPicture as error:
            _say(failed(str(error)))
        del upload


def _say(report: PhotoReport) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
    os._exit(0)  # Nobody is left to flush to.
