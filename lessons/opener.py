"""The start page's demonstration: the photo lesson, reduced to what needs no introduction."""

from dataclasses import replace
from typing import cast

from lessons import photos
from lessons.lesson import Progress
from lessons.photos.settings import Photos
from lessons.scene import Grid, Scene, Text


class Opener(Photos):
    """A class of its own, so that its scene is cached apart from the lesson's."""


def build(settings: Photos, progress: Progress) -> Scene:
    scene = photos.LESSON.build(settings, progress)
    panels = {
        "probe": replace(cast(Grid, scene.panels["probe"]), title="A ruined picture", chosen=None),
        "state": replace(cast(Grid, scene.panels["state"]), title="The network repairs it", chosen=None),
        "energy": scene.panels["energy"],
        "strip": replace(scene.panels["strip"], title="The pictures that it has learned"),
    }
    captions = [
        f"Each pixel is a neuron, and {settings.amount}% of them have been given a random colour.",
        "Pixel {k} listens to all the others, and takes the colour that they suggest. The energy falls.",
    ]
    return replace(
        scene,
        panels=panels,
        layout=["probe state energy", "probe state strip"],
        widths=[1, 1, 1.5],
        heights=[1, 0],
        caption=Text(captions, {"k": scene.caption.columns["k"]}, scene.timeline.steps.clip(max=1)),
        caption_lines=1,
        notes=(),
        style="",
    )


OPENER = replace(photos.LESSON, settings=Opener, build=build)
