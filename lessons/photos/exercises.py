"""Exercises on the picture code, each about a real pixel of a built-in photograph."""

from functools import partial

import numpy as np
from numpy.random import Generator

import engine
from engine.picture_code import colour_angles, colour_octonion
from engine.typed import parse_numbers
from lessons.exercises import Design, Exercise, Hypercomplex, Marking, Numbers
from lessons.lesson import END
from lessons.photos.album import album_of
from lessons.photos.damage import probe_of
from lessons.photos.notes import colour, components, degrees
from lessons.photos.settings import BUILT_IN, PARTS, Photos
from lessons.scene import Array
from lessons.text import listed, number

ANGLE = "A channel c, from 0 to 255, has the angle θ = 324° × (c/255 − ½)."
CODE = (
    f"{ANGLE} Before its rotation, the octonion of a colour (r, g, b) is (cos θ<sub>r</sub>, sin "
    "θ<sub>r</sub>, cos θ<sub>g</sub>, sin θ<sub>g</sub>, cos θ<sub>b</sub>, sin θ<sub>b</sub>, 0, 0)/√3."
)
OPPOSITE = -0.9
_SWAP_PAIRS = [1, 0, 3, 2, 5, 4, 6, 7]


def angles(rng: Generator) -> Exercise:
    screen, rgb = _pixel(rng)
    right = np.degrees(colour_angles(rgb))
    slips = {
        "You left out the ½, which puts mid-grey at 0°.": right + 162,
        "You used a full turn of 360°. Then 0 and 255 would be the same point.": right * 360 / 324,
        "Those are radians. The question asks for degrees.": np.radians(right),
    }
    worked = (f"324° × ({c}/255 − ½) = <b>{angle}</b>" for c, angle in zip(rgb, degrees(rgb), strict=True))
    return Exercise(
        f"{ANGLE} What are the three angles of the colour {colour(rgb)}, in degrees to one decimal?",
        Numbers(right.round(2), slips, tolerance=0.11),
        "<br>".join(worked),
        screen,
        END,
    )


def octonion(rng: Generator) -> Exercise:
    screen, rgb = _pixel(rng)
    right, in_degrees = colour_octonion(rgb), np.degrees(colour_angles(rgb))
    slips = {
        "You did not divide by √3, so the length is √3 and not 1.": right * np.sqrt(3),
        "You divided by 3. The squares add up to 3, so the length to divide by is √3.": right / np.sqrt(3),
        "You swapped cosine and sine: the cosine comes first.": right[_SWAP_PAIRS],
        "Your calculator took the degrees for radians.": np.append(
            np.column_stack([np.cos(in_degrees), np.sin(in_degrees)]) / np.sqrt(3), [0, 0]
        ),
    }
    return Exercise(
        f"{CODE} What is that octonion for the colour {colour(rgb)}, to two decimals?",
        Hypercomplex(right.round(3), slips, tolerance=0.011),
        f"The angles are {listed(degrees(rgb))}. Their cosines and sines, with two zeros, are "
        f"{components(right * np.sqrt(3))}, of length √3. Dividing by √3 gives <b>{components(right)}</b>.",
        screen,
        END,
    )


def decoding(rng: Generator) -> Exercise:
    screen, rgb = _pixel(rng)
    unrotated = colour_octonion(rgb)
    cosines, sines = unrotated[:6].reshape(3, 2).T
    slips = {
        "arctan(sin/cos) loses the quadrant. Where the cosine is negative, the angle lies beyond ±90°.": 255
        * (np.degrees(np.arctan(sines / cosines)) / 324 + 0.5),
        "You left out the ½: an angle of 0° is mid-grey.": rgb - 127.5,
        "Those are the angles. Turn each into a channel from 0 to 255.": np.degrees(colour_angles(rgb)),
    }
    return Exercise(
        f"{CODE} With its rotation undone, a pixel holds {components(unrotated)}. What is its colour (r, g, "
        "b)?",
        Numbers(rgb.astype(int), slips, tolerance=1),
        f"Each pair is a point (cos θ, sin θ)/√3, and these three lie at {listed(degrees(rgb))}. "
        f"Then c = 255 × (θ/324° + ½) gives <b>{colour(rgb)}</b>.",
        screen,
        END,
    )


def overlap(rng: Generator) -> Exercise:
    amount, part = int(rng.choice([20, 25, 30, 35, 40, 60, 65, 70])), str(rng.choice(list(PARTS)))
    screen = Photos().but(picture=str(rng.choice(BUILT_IN)), damage="hide", amount=amount, part=part)
    n, picture = screen.n, album_of(screen).memory
    probe = probe_of(screen, picture)
    terms = np.vecdot(probe.state, engine.PictureCode(screen.size, screen.size).encode(picture))
    hidden, chance = int(probe.damaged.sum()), round(float(terms[probe.damaged].sum()), 2)
    total = n - hidden + chance
    slips = {
        "You left out the hidden pixels' terms. They are small, but not 0.": (n - hidden) / n,
        "You counted the hidden pixels. It is the intact ones that give 1 each.": (hidden + chance) / n,
        "You took −1 for each hidden pixel, as for a flipped bipolar neuron.": (n - 2 * hidden) / n,
        f"That is the sum. Divide it by all {n:,} pixels.": total,
    }
    return Exercise(
        f"The overlap of a probe x with a stored picture ξ is the mean, over all {n:,} pixels, of the dot "
        f"product of the unit octonions ξ<sub>k</sub> and x<sub>k</sub>. In a probe, {hidden} pixels are "
        f"hidden: they hold random octonions, whose dot products add up to {number(chance)}. The others are "
        "intact. What is the overlap, to three decimals?",
        Numbers(round(total / n, 4), slips, tolerance=6e-4),
        f"An intact pixel gives ξ<sub>k</sub> · ξ<sub>k</sub> = 1, and there are {n:,} − {hidden} = "
        f"{n - hidden} of them. With the hidden ones the sum is {number(total)}, so the overlap is "
        f"{number(total)}/{n:,} = <b>{number(total / n, 4)}</b>.",
        screen,
    )


def opposite(rng: Generator) -> Exercise:
    screen, rgb = _pixel(rng)
    best = np.where(rgb < 128, rgb + 142.0, rgb - 142.0).clip(0, 255).astype(int)
    return Exercise(
        f"{CODE} Find a colour whose octonion points nearly the opposite way to that of {colour(rgb)}: their "
        f"dot product must be below {number(OPPOSITE)}.",
        Design(partial(_judge_colour, rgb), " ".join(map(str, best)), "r g b, each from 0 to 255"),
        "The dot product is the mean of the cosines of the three differences of angle, so each should be "
        "near 180°. That is 255 × 180/324 ≈ 142 up or down in each channel, or as far as 0 to 255 allows: "
        f"<b>{colour(best)}</b> gives {number(_dot(rgb, best), 3)}.",
        screen,
        END,
    )


def _judge_colour(rgb: Array, text: str) -> Marking:
    given = parse_numbers(text, 3)
    dot = _dot(rgb, given)
    remark = f"Your colour gives the dot product {number(dot, 3)}."
    if dot >= OPPOSITE and np.array_equal(given, 255 - rgb):
        remark += " The photographic negative mirrors each angle; it does not add 180°."
    return Marking(dot < OPPOSITE, remark)


def _dot(first: Array, second: Array) -> float:
    return float(colour_octonion(first) @ colour_octonion(second))


def _pixel(rng: Generator) -> tuple[Photos, Array]:
    """A screen that plots a pixel of a colour photograph, and that pixel's colour."""
    picture, pixel = str(rng.choice(BUILT_IN[:6])), int(rng.integers(Photos().n))
    screen = Photos().but(picture=picture, pixel=pixel, unrotated=True)
    return screen, album_of(screen).memory.reshape(-1, 3)[pixel]


EXERCISES = {
    "A colour's angles": angles,
    "A colour's octonion": octonion,
    "Decode a pixel": decoding,
    "The overlap of a damaged probe": overlap,
    "Design: the opposite colour": opposite,
}
