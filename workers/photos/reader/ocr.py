"""The two things asked of RapidOCR: where there is text, and what one line of it says."""

import os
import re
from importlib.resources import files
from statistics import fmean
from typing import Any, NamedTuple

import cv2
from rapidocr import RapidOCR

from workers.photos.reader.boxes import Box, Pixels, cut_out

_LINE_PIXELS = 48
"""The height at which the model reads a line."""
_STRIDE = 32
"""The detector takes pictures whose sides are multiples of this."""
_MOST_THREADS = 4
_LATIN = "[!-~\\u00c0-\\u017f\\u2010-\\u2026\\u2212]"
_WITHIN_FRAME = re.compile(f"{_LATIN}(.*{_LATIN})?")
"""The model knows Chinese too, and takes a bit of a card's frame at the end of a line for that."""


class Line(NamedTuple):
    box: Box
    text: str
    confidences: tuple[float, ...]
    """From 0 to 1, for each character."""

    @property
    def confidence(self) -> float:
        return fmean(self.confidences) if self.confidences else 0

    @property
    def letters(self) -> int:
        return sum(character.isascii() and character.isalpha() for character in self.text)


class Ocr:
    def __init__(self) -> None:
        # Otherwise onnxruntime, which RapidOCR imports on first use, reports to Microsoft.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        cv2.setNumThreads(1)
        # Most of the time goes on reading lines, and that leaves a core to the server.
        cores = os.cpu_count() or 1
        self._finder, self._reader = _engine(threads=cores), _engine(threads=max(1, cores - 1))

    def find(self, picture: Pixels, region: Box, scale: float) -> list[Box]:
        """A box for each run of text in `region`, which is looked at `scale` times as large."""
        width, height = (_STRIDE * max(1, round(side * scale / _STRIDE)) / scale for side in region[2:])
        region = region._replace(width=width, height=height)
        found = self._finder(_brightened(cut_out(picture, region, scale)), use_det=True, use_rec=False)
        origin, step = region.corners[0], region.along / scale
        quads = () if found.boxes is None else found.boxes.tolist()
        return [_box([origin + step * complex(x, y) for x, y in quad]) for quad in quads]

    def read(self, picture: Pixels, box: Box) -> Line:
        crop = _brightened(cut_out(picture, box, _LINE_PIXELS / box.height))
        said = self._reader(crop, use_det=False, use_rec=True, return_word_box=True)
        kept = _WITHIN_FRAME.search(said.txts[0])
        if kept is None:
            return Line(box, "", ())
        return Line(box, kept[0], tuple(said.word_results[0].confs[kept.start() : kept.end()]))


def _engine(threads: int) -> Any:
    """It loads each model on first use."""
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            # Given its models' paths, RapidOCR never downloads one.
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Global.log_level": "error",
            "Global.use_cls": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_type": "min",
            "Det.limit_side_len": _STRIDE,
            "Det.box_thresh": 0.4,
            "Rec.rec_img_shape": [3, _LINE_PIXELS, 2 * _LINE_PIXELS],
            "EngineConfig.onnxruntime.intra_op_num_threads": min(threads, _MOST_THREADS),
        }
    )


def _brightened(pixels: Pixels) -> Pixels:
    return cv2.normalize(pixels, pixels, 0, 255, cv2.NORM_MINMAX)


def _box(quad: list[complex]) -> Box:
    across, down = (quad[1] - quad[0] + quad[2] - quad[3]) / 2, (quad[3] - quad[0] + quad[2] - quad[1]) / 2
    long, short = sorted((across, down), key=abs, reverse=True)
    return Box(sum(quad) / 4, long / abs(long), abs(long), abs(short))
