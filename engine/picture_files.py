"""A picture file as a viewer shows it, shrunk to a small square."""

import io
from contextlib import suppress

import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps, UnidentifiedImageError

from .checks import as_whole
from .sources import Source, naming, read_bytes

MAX_PICTURE_MEGABYTES = 25
MAX_MEGAPIXELS = 64
MAX_SIDE = 1_000_000  # each row costs memory, however narrow it is
MAX_SIZE = 1024

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "HEIF")
_TOO_MANY_PIXELS = f"It has more than the limit of {MAX_MEGAPIXELS} megapixels."
_DAMAGED = "It is damaged or cut short."
_STRIP_HEIGHT = 256

pillow_heif.register_heif_opener()


def read_picture(source: Source, size: int) -> NDArray[np.uint8]:
    """The central square of a picture as (size, size, 3) sRGB values: upright, and on white."""
    size = as_whole(size, "The size of a picture", 1, MAX_SIZE)
    with naming(source), _open(read_bytes(source, MAX_PICTURE_MEGABYTES)) as image:
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise ValueError(_TOO_MANY_PIXELS)
        if max(image.size) > MAX_SIDE:
            raise ValueError(f"One side is longer than the limit of {MAX_SIDE:,} pixels.")
        try:
            return np.array(_as_viewed(image, size))
        except Exception as error:  # each decoder fails in its own way
            raise ValueError(_DAMAGED) from error


def _open(content: bytes) -> ImageFile.ImageFile:
    """Reads the header only."""
    try:
        return Image.open(io.BytesIO(content), formats=_FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ValueError(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise ValueError("It is not a whole PNG, JPEG, GIF, WebP, BMP, TIFF or HEIC picture.") from None
    except Exception as error:
        raise ValueError(_DAMAGED) from error


def _as_viewed(image: ImageFile.ImageFile, size: int) -> Image.Image:
    image.draft(None, (4 * size, 4 * size))  # JPEG and HEIC can skip most of the decoding
    _rescale_transparent_colour(image)
    image.load()
    small = _in_srgb(_shrink(image, size), image.info.get("icc_profile"))
    small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(small)


def _rescale_transparent_colour(image: ImageFile.ImageFile) -> None:
    """Pillow brings a PNG's samples to 8 bits, but leaves its transparent colour at the file's depth."""
    if image.format == "PNG" and "transparency" in image.info:
        colour, depth = image.info["transparency"], image.tile[0].args
        if depth == "RGB;16B":
            image.info["transparency"] = tuple(channel >> 8 for channel in colour)
        elif depth in ("L;2", "L;4"):
            image.info["transparency"] = colour * (85 if depth == "L;2" else 17)


def _shrink(image: Image.Image, size: int) -> Image.Image:
    """Crop and resize strip by strip, so that a large picture is never copied whole."""
    side = min(image.size)
    left, top = (image.width - side) // 2, (image.height - side) // 2
    method = Image.Resampling.LANCZOS if side > size else Image.Resampling.NEAREST  # pixel art stays sharp
    levels = _black_and_white_levels(image)
    narrow = None
    for y in range(0, side, _STRIP_HEIGHT):
        strip = image.crop((left, top + y, left + side, top + min(y + _STRIP_HEIGHT, side)))
        strip = _to_eight_bits(strip, *levels) if levels else _on_white(strip)
        narrow = narrow or Image.new(strip.mode, (size, side))
        narrow.paste(strip.resize((size, strip.height), method, reducing_gap=8), (0, y))
    assert narrow
    return narrow.resize((size, size), method)


def _black_and_white_levels(image: Image.Image) -> tuple[float, float] | None:
    """The range of a grey picture with more than 8 bits, which Pillow would clip to white."""
    tags = getattr(image, "tag_v2", {})
    if image.mode.startswith("I;16"):
        white = 2 ** tags.get(ExifTags.Base.BitsPerSample, (16,))[0] - 1
    elif image.mode in ("I", "F"):  # no fixed range: take the first usual one that holds the picture
        brightest = float(np.max(image.getextrema()))
        white = next((level for level in (1, 255, 65535) if brightest < level + 1), brightest)
    else:
        return None
    return (white, 0) if tags.get(ExifTags.Base.PhotometricInterpretation) == 0 else (0, white)


def _to_eight_bits(image: Image.Image, black: float, white: float) -> Image.Image:
    samples = np.asarray(image)
    grey = np.nan_to_num((samples.astype(float) - black) / (white - black)).clip(0, 1)
    if "transparency" in image.info:
        grey[samples == image.info["transparency"]] = 1
    return Image.fromarray(np.rint(255 * grey).astype(np.uint8))


def _on_white(image: Image.Image) -> Image.Image:
    """Opaque, and still grey, CMYK or RGB, because the colour profile describes that mode."""
    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):  # viewers also ignore a profile that is broken or does not fit
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
