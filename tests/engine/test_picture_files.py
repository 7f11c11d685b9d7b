import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms

from engine.picture_files import read_picture

FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "HEIF"]
QUARTERS = np.array([[[220, 30, 30], [30, 200, 60]], [[20, 40, 210], [240, 240, 240]]], np.uint8)
SCENE = QUARTERS.repeat(32, axis=0).repeat(32, axis=1)


def upload(content, name="mine.png"):
    file = io.BytesIO(content)
    file.name = name
    return file


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def png(width, height, depth, colour_type, rows=b"", transparent=b""):
    """Pillow cannot write every depth, nor a header without its pixels."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0))]
    chunks += [(b"tRNS", transparent)] * bool(transparent) + [(b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )


def assert_shows_scene(content):
    picture = read_picture(upload(content), 32)
    assert (picture.shape, picture.dtype) == ((32, 32, 3), np.uint8)
    assert np.abs(picture[8::16, 8::16].astype(int) - QUARTERS).max() <= 6


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        *((format, "RGB") for format in FORMATS),
        ("JPEG", "CMYK"),
        ("TIFF", "CMYK"),
        ("TIFF", "LAB"),
        ("PNG", "P"),
    ],
)
def test_formats_and_modes(format, mode):
    image = Image.fromarray(SCENE)
    assert_shows_scene(saved(image.quantize(4) if mode == "P" else image.convert(mode), format))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_pictures_are_turned_upright(format, orientation):
    wide = np.pad(SCENE, ((0, 0), (16, 16), (0, 0)))
    across = wide.swapaxes(0, 1)
    stored = [wide, wide[:, ::-1], wide[::-1, ::-1], wide[::-1]]
    stored += [across, across[::-1], across[::-1, ::-1], across[:, ::-1]]
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    assert_shows_scene(saved(Image.fromarray(stored[orientation - 1]), format, exif=exif.tobytes()))


@pytest.mark.parametrize("padding", [((300, 300), (0, 0), (0, 0)), ((0, 0), (300, 300), (0, 0))])
def test_the_centre_is_kept(padding):
    assert np.array_equal(read_picture(upload(saved(Image.fromarray(np.pad(SCENE, padding)))), 64), SCENE)


def test_shrinking_in_strips_matches_shrinking_at_once():
    noise = np.random.default_rng(0).integers(256, size=(35, 35, 3), dtype=np.uint8)
    image = Image.fromarray(noise).resize((700, 700), Image.Resampling.BICUBIC)
    expected = np.array(image.resize((16, 16), Image.Resampling.LANCZOS), int)
    assert np.abs(read_picture(upload(saved(image, "BMP")), 16) - expected).max() <= 2


def test_small_pictures_are_enlarged_sharply():
    assert np.array_equal(read_picture(upload(saved(Image.fromarray(QUARTERS))), 64), SCENE)


@pytest.mark.parametrize(
    ("format", "samples"),
    [
        ("PNG", np.array([[0, 100], [200, 255]], np.uint16) * 257),
        ("TIFF", (np.array([[0, 100], [200, 255]]) * 257).astype(">u2")),
        ("TIFF", np.array([[0, 100], [200, 255]], np.int32) * 257),
        ("TIFF", np.array([[0, 100], [200, 255]], np.float32) / 255),
    ],
)
def test_deep_greys_are_scaled_not_clipped(format, samples):
    picture = read_picture(upload(saved(Image.fromarray(samples), format)), 2)
    assert picture[..., 1].tolist() == [[0, 100], [200, 255]]


@pytest.mark.parametrize(
    ("mode", "format"), [("RGBA", "PNG"), ("LA", "PNG"), ("RGBA", "WEBP"), ("RGBA", "TIFF"), ("RGBA", "HEIF")]
)
@pytest.mark.parametrize("alpha", [0, 100, 255])
def test_alpha_is_laid_on_white(mode, format, alpha):
    image = Image.new("RGBA", (64, 64), (0, 0, 0, alpha)).convert(mode)
    assert np.abs(read_picture(upload(saved(image, format)), 4).astype(int) - (255 - alpha)).max() <= 2


@pytest.mark.parametrize(
    ("depth", "colour_type", "row", "transparent"),
    [
        (2, 0, b"\x60", b"\0\1"),
        (4, 0, b"\x5a", b"\0\5"),
        (8, 0, b"\x55\xaa", b"\0\x55"),
        (16, 0, b"\x55\x00\xaa\xaa", b"\x55\x00"),
        (8, 2, b"\x55" * 3 + b"\xaa" * 3, b"\0\x55" * 3),
        (16, 2, b"\x55\x00" * 3 + b"\xaa" * 6, b"\x55\x00" * 3),
    ],
)
def test_a_transparent_colour_at_every_depth(depth, colour_type, row, transparent):
    picture = read_picture(upload(png(2, 2, depth, colour_type, (b"\0" + row) * 2, transparent)), 2)
    assert picture[0].tolist() == [[255] * 3, [170] * 3]


@pytest.mark.parametrize(("format", "transparency"), [("GIF", 0), ("PNG", 0), ("PNG", b"\0\xfe")])
def test_a_transparent_palette_entry(format, transparency):
    image = Image.frombytes("P", (2, 2), bytes([0, 1, 0, 1]))
    image.putpalette([0, 0, 0, 255, 0, 0])
    picture = read_picture(upload(saved(image, format, transparency=transparency)), 2)
    assert np.abs(picture[0].astype(int) - [[255, 255, 255], [255, 0, 0]]).max() <= 1


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "TIFF", "HEIF"])
def test_the_colour_profile_is_applied(format):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_and_blue_swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert_shows_scene(saved(Image.fromarray(SCENE[..., ::-1]), format, icc_profile=red_and_blue_swapped))


def test_a_broken_profile_is_ignored():
    assert_shows_scene(saved(Image.fromarray(SCENE), icc_profile=b"not a profile"))


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("format", FORMATS)
def test_a_truncated_file_is_refused(format):
    noise = np.random.default_rng(0).integers(256, size=(64, 64, 3), dtype=np.uint8)
    content = saved(Image.fromarray(noise), format)
    for length in (20, len(content) // 2, len(content) * 9 // 10):
        with pytest.raises(ValueError, match=r"“mine.png”.*(cut short|not a whole)"):
            read_picture(upload(content[:length]), 8)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"0,1\n1,0\n", "not a whole PNG"),
        (saved(Image.fromarray(SCENE), "PPM"), "not a whole PNG"),
        (saved(Image.fromarray(SCENE), "AVIF"), "not a whole PNG"),
        (bytes(26 * 2**20), "25 MB"),
        (png(8001, 8000, 8, 2), "64 megapixels"),
        (png(10**5, 10**5, 8, 2), "64 megapixels"),
        (png(1, 10**7, 8, 2), "side is longer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_the_file(tmp_path, content, cause):
    (tmp_path / "mine.png").write_bytes(content)
    for source in (upload(content), tmp_path / "mine.png"):
        with pytest.raises(ValueError, match=f"“mine.png”.*{cause}"):
            read_picture(source, 32)


@pytest.mark.parametrize("size", [0, -1, 2.5, "32", None, 10**9])
def test_a_bad_size_is_refused(size):
    with pytest.raises(ValueError, match="size"):
        read_picture(upload(saved(Image.fromarray(SCENE))), size)


@pytest.mark.filterwarnings("ignore")  # Pillow remarks on damaged metadata
def test_any_input_gives_a_picture_or_a_message(tmp_path):
    rng = random.Random(0)
    sources = [None, 7, b"GIF89a", SCENE, tmp_path, tmp_path / "missing.png", io.StringIO("text")]
    for format in FORMATS:
        content = saved(Image.fromarray(SCENE), format)
        for _ in range(40):
            damaged = bytearray(content)
            for _ in range(rng.randint(1, 4)):
                damaged[rng.randrange(min(len(content), 400))] = rng.randrange(256)
            sources.append(upload(bytes(damaged)))
    refused = 0
    for source in sources:
        try:
            assert read_picture(source, 8).shape == (8, 8, 3)
        except ValueError as error:
            assert str(error).startswith("Cannot read")
            refused += 1
    assert 20 < refused < len(sources)
