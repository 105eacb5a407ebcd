"""From a file's bytes to a picture, within the limits."""

import io
import warnings

from PIL import Image, ImageOps

from events import ServiceError
from workers.photos import limits

_FORMATS = ("JPEG", "PNG", "WEBP")
_HEIF_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
_LONGEST_SIDE = 3200
# Pillow's decoders raise any of these on a damaged file.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError)
# For good, since `catch_warnings` is not safe when two requests take turns.
warnings.filterwarnings("ignore", module=r"PIL\.")


class BadPicture(ServiceError):
    """Its message is for the player who took the photo."""


def opened(file: bytes) -> Image.Image:
    """Reads the header alone, so it is quick and needs next to no memory. Raises `BadPicture`."""
    if len(file) > limits.BYTES:
        raise BadPicture("too_large", f"A picture may be at most {limits.BYTES:,} bytes.")
    try:
        picture = Image.open(io.BytesIO(file), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except _DAMAGE:
        if file[4:].startswith(_HEIF_BRANDS):
            raise BadPicture("not_a_picture", "That is a HEIC picture. Save it as a JPEG first.") from None
        raise BadPicture("not_a_picture", "That is not a picture in JPEG, PNG or WebP.") from None
    most = limits.OTHER_PIXELS if picture.format in ("PNG", "WEBP") else limits.JPEG_PIXELS
    if picture.width * picture.height > most:
        raise _too_many_pixels()
    return picture


def decoded(file: bytes) -> Image.Image:
    """In RGB, the way up that its EXIF says, and no larger than is of use. Raises `BadPicture`."""
    picture = opened(file)
    try:
        if picture.mode == "I;16":
            # Pillow would clip 16 bits of grey to white.
            picture = picture.point(lambda grey: grey / 256).convert("L")
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.HAMMING, reducing_gap=1)
        ImageOps.exif_transpose(picture, in_place=True)
        if not picture.has_transparency_data:
            return picture.convert("RGB")
        white = Image.new("RGBA", picture.size, "white")
        return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
    except _DAMAGE:
        raise BadPicture("not_a_picture", "That picture is damaged, or only part of it arrived.") from None


def _too_many_pixels() -> BadPicture:
    jpeg, other = limits.JPEG_PIXELS // 10**6, limits.OTHER_PIXELS // 10**6
    return BadPicture("too_large", f"A JPEG may have at most {jpeg} megapixels, and a PNG or WebP {other}.")
