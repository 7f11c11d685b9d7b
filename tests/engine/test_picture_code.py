import contextlib
import random

import numpy as np
import pytest

from engine.picture_code import PictureCode, colour_angles, colour_octonion
from engine.picture_pattern import to_pattern

CODE = PictureCode(8, 32)
EVERY_LEVEL = np.stack([np.roll(np.arange(256), k) for k in (0, 85, 170)], axis=1).reshape(8, 32, 3)


def grey(levels):
    return np.rint(np.stack([levels] * 3, axis=-1)).astype(np.uint8)


def test_every_level_survives_the_code():
    state = CODE.encode(EVERY_LEVEL)
    assert np.allclose(np.linalg.norm(state, axis=1), 1)
    assert CODE.decode(state).dtype == np.uint8
    assert np.array_equal(CODE.decode(state), EVERY_LEVEL)


def test_a_colour_worked_by_hand():
    assert np.degrees(colour_angles([255, 0, 85])) == pytest.approx([162, -162, -54])
    cosines_and_sines = [-0.951057, 0.309017, -0.951057, -0.309017, 0.587785, -0.809017, 0, 0]
    assert colour_octonion([255, 0, 85]) * 3**0.5 == pytest.approx(cosines_and_sines, abs=1e-6)
    assert CODE.encode(EVERY_LEVEL)[33] == pytest.approx(
        CODE.rotations[33] @ colour_octonion(EVERY_LEVEL[1, 1])
    )


@pytest.mark.parametrize("level", [0, 255])
def test_black_and_white_do_not_wrap_around(level):
    state = CODE.encode(np.full((8, 32, 3), level))
    shaken = state + np.random.default_rng(0).normal(scale=0.03, size=state.shape)
    assert np.abs(CODE.decode(shaken).astype(int) - level).max() <= 12


def test_the_rotations_are_rotations_and_spread_evenly():
    rotations = PictureCode(64, 64).rotations
    assert np.allclose(rotations @ rotations.mT, np.eye(8))
    assert np.allclose(np.linalg.det(rotations), 1)
    assert np.abs(rotations.mean(axis=0)).max() < 0.03


def test_the_rotations_never_change():
    """Shared links replay the same run only while these stay as they are."""
    rotations = PictureCode(64, 64).rotations
    assert [rotations[0, 0, 0], rotations[4095, 7, 7]] == pytest.approx(
        [-0.0740418974, 0.635450361], abs=1e-9
    )


def test_single_pixels_decode_as_in_the_whole_picture():
    pixels = np.random.default_rng(0).integers(256, size=10_000)
    colours = CODE.decode_pixels(CODE.encode(EVERY_LEVEL)[pixels], pixels)
    assert np.array_equal(colours, EVERY_LEVEL.reshape(-1, 3)[pixels])
    assert CODE.decode_pixels(np.empty((0, 8)), []).shape == (0, 3)


@pytest.mark.parametrize(("ink", "paper"), [(0, 255), (200, 240), (10, 70), (255, 0)])
@pytest.mark.parametrize("shadow", [0, 0.1])
def test_dark_is_one_at_any_exposure(ink, paper, shadow):
    drawn = np.eye(16, dtype=bool) | (np.arange(16) == 5)
    picture = grey(np.where(drawn, ink, paper) * np.linspace(1, 1 - shadow, 16))
    dark = (drawn == (ink < paper)).ravel()
    assert np.array_equal(to_pattern(picture), dark)
    assert np.array_equal(to_pattern(picture, invert=True), ~dark)


def test_a_shadow_on_the_page_is_not_ink():
    drawn = np.eye(32, dtype=bool) | (np.arange(32) == 5)
    picture = grey(np.where(drawn, 130, 240) * np.linspace(1, 0.4, 32))
    assert np.array_equal(to_pattern(picture), drawn.ravel())


def test_flat_pictures_and_ramps():
    speckle = np.random.default_rng(0).integers(6, size=(8, 8))
    assert not to_pattern(grey(245 + speckle)).any()
    assert to_pattern(grey(speckle)).all()
    assert to_pattern(grey(np.tile(np.linspace(0, 255, 16), (16, 1)))).tolist() == ([1] * 8 + [0] * 8) * 16


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: PictureCode(0, 4), "from 1"),
        (lambda: PictureCode(10**6, 10**6), "limited"),
        (lambda: CODE.encode(EVERY_LEVEL.swapaxes(0, 1)), "shape"),
        (lambda: CODE.encode(EVERY_LEVEL / 255), "0 to 255"),
        (lambda: CODE.decode(np.full((256, 8), np.nan)), "finite"),
        (lambda: CODE.decode_pixels(np.ones((1, 8)), [-1]), "between 0 and 255"),
        (lambda: CODE.decode_pixels(np.ones((2, 8)), [0]), "shape"),
        (lambda: to_pattern([0, 0, 0]), "shape"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_any_input_gives_a_result_or_a_message():
    rng, code = random.Random(0), PictureCode(1, 1)
    values = [None, "x", b"x", 1, 2.5, -1, 10**30, np.nan, 1j, {}, [], [0], [[1], [1, 2]], [0, 0, 300]]
    values += [
        np.full(shape, fill) for shape in [(3,), (1, 8), (1, 1, 3), (0, 0, 3)] for fill in (0, 9, np.inf)
    ]
    calls = [code.encode, code.decode, colour_angles, colour_octonion, to_pattern]
    calls += [lambda x: code.decode_pixels(x, rng.choice(values)), lambda x: PictureCode(x, x).rotations]
    results = []
    for _ in range(2000):
        with contextlib.suppress(ValueError):
            results.append(rng.choice(calls)(rng.choice(values)))
    assert results and all(np.isfinite(result).all() for result in results)
