"""The picture code is judged by where a run ends: a poor one looks right early and then drifts away."""

from pathlib import Path

import numpy as np
import pytest

import engine

SIZE = 32
CODE = engine.PictureCode(SIZE, SIZE)
FOLDER = Path(__file__).parents[2] / "assets" / "photos"
PHOTOS = np.array([engine.read_picture(path, SIZE) for path in sorted(FOLDER.glob("*.png"))])
GREYS = PHOTOS[..., [1, 1, 1]]
RED, WHITE, BLUE, GREEN, BLACK = (200, 16, 46), (255, 255, 255), (0, 50, 160), (0, 140, 70), (0, 0, 0)
STRIPES = [(RED, WHITE, colour) for colour in (RED, BLUE, GREEN, BLACK)]
FLAGS = np.array([np.tile(np.repeat(stripes, [11, 10, 11], axis=0), (SIZE, 1, 1)) for stripes in STRIPES])
SETS = {
    "colour": PHOTOS,
    "grey": GREYS,
    "dark": PHOTOS // 4,
    "black and white": 255 * (np.median(GREYS) < GREYS),
    "flags": np.concatenate([FLAGS, FLAGS.swapaxes(1, 2)]),
}


def worst_error(pictures, chosen, probe):
    network = engine.HypercomplexNetwork.from_patterns([CODE.encode(picture) for picture in pictures])
    trace = network.recall(probe, tolerance=1e-4)
    return np.abs(CODE.decode(trace.final).astype(int) - pictures[chosen]).max()


def test_there_are_eight_credited_photographs():
    credits = (FOLDER / "CREDITS.md").read_text(encoding="utf-8")
    assert [path.name in credits for path in FOLDER.glob("*.png")] == [True] * 8


@pytest.mark.parametrize(("chosen", "kind"), list(enumerate(SETS)))
def test_a_picture_returns_from_forty_percent_random_colours(chosen, kind):
    rng = np.random.default_rng(chosen)
    damaged = SETS[kind][chosen].copy()
    replaced = rng.permutation(SIZE * SIZE).reshape(SIZE, SIZE) < 0.4 * SIZE * SIZE
    damaged[replaced] = rng.integers(256, size=(replaced.sum(), 3))
    # Flags that share whole stripes blend at almost no cost in energy, so a faint tint remains.
    assert worst_error(SETS[kind], chosen, CODE.encode(damaged)) <= (6 if kind == "flags" else 2)


def test_a_half_hidden_picture_returns():
    probe = CODE.encode(PHOTOS[5])
    probe[len(probe) // 2 :] = engine.random_patterns("octonion", 1, len(probe) // 2)[0]
    assert worst_error(PHOTOS, 5, probe) <= 2
