import pytest
from PIL import Image

from tests.support.drawn_cards import JAB, PAPER, as_file, drawn
from workers.photos.pictures import BadPicture, decoded

FACE = drawn(JAB)
ON_PAPER = 60, 470


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB")])
def test_each_kind_of_picture_gives_the_same_colours(kind, mode):
    picture = decoded(as_file(FACE.quantize() if mode == "P" else FACE.convert(mode), kind))
    assert (picture.size, picture.getpixel(ON_PAPER)) == (FACE.size, pytest.approx(PAPER, abs=8))


def test_a_scan_in_16_bits_of_grey_keeps_its_shades():
    assert decoded(as_file(Image.new("I;16", (9, 9), 0x8000), "PNG")).getpixel((0, 0)) == (128, 128, 128)


def test_what_is_transparent_is_white():
    assert decoded(as_file(Image.new("RGBA", (9, 9)), "PNG")).getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "not a picture"),
        (b"%PDF-1.7", "not a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (as_file(FACE)[:9000], "damaged"),
        (as_file(FACE, "PNG")[:9000], "damaged"),
    ],
    ids=["empty", "PDF", "HEIC", "half a JPEG", "half a PNG"],
)
def test_any_other_file_is_told_its_fault(file, cause):
    with pytest.raises(BadPicture, match=cause):
        decoded(file)
