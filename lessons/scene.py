"""A scene is all that the player shows: panels, a caption and a timeline, with every value worked out.

The player moves through *frames*. Frame 0 is the start, and there is one frame for each step of the run
unless a long tail was thinned. All strings are HTML: pass what a viewer wrote through `text.escape`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Text:
    """HTML that depends on the frame: one template for all frames, one for each, or chosen by `choice`.

    `{name}` in a template stands for that frame's entry in `columns[name]`. Round with `text.rounded`.
    """

    templates: Sequence[str]
    columns: Mapping[str, Array | Sequence[str]] = field(default_factory=dict)
    choice: Array | None = None


@dataclass(frozen=True)
class Plot:
    """A Plotly figure, from `plots`. A click on a still one reports the point's `customdata`."""

    title: str
    figure: Mapping[str, Any]
    live: int = 0
    """This many of the first traces have one point per frame, and are uncovered as the run plays."""
    note: str = ""


@dataclass(frozen=True)
class Swatch:
    colour: str
    mark: Literal["", "cross", "dash"] = ""


@dataclass(frozen=True)
class Changes:
    """A grid's colours over time: at frame f the first `ends[f]` of (`cells`, `colours`) apply."""

    start: Array
    ends: Array
    cells: Array
    colours: Array


@dataclass(frozen=True)
class Grid:
    """Coloured cells, from `grids`. A click reports the cell, counted row by row."""

    title: str
    shape: tuple[int, int]
    changes: Changes
    palette: Sequence[Swatch] = ()
    """What each colour number means. Without a palette the numbers are `grids.true_colours`."""
    cursor: Array | None = None
    """For each frame, the (row, column, height, width) to outline. A row of −1 outlines nothing."""
    chosen: tuple[int, int, int, int] | None = None
    clickable: bool = False
    square: bool = True
    row_labels: Sequence[str] = ()
    note: str = ""


@dataclass(frozen=True)
class Diagram:
    """HTML or SVG. A click on an element with `data-click="3"` reports 3."""

    title: str
    markup: str
    slots: Mapping[str, Text] = field(default_factory=dict)
    """The content of each element with `data-slot="name"`."""
    marks: Mapping[str, Text] = field(default_factory=dict)
    """For each CSS class, the `data-part` names that have it, separated by spaces."""
    note: str = ""


Panel = Plot | Grid | Diagram


@dataclass(frozen=True)
class Timeline:
    steps: Array
    """The step of the run that each frame shows."""
    clock: Array
    """The second at which each frame appears, at normal speed."""
    stops: Array
    """The frames that the Next button jumps to."""
    unit: str = "firing"
    stop_name: str = "sweep"


STILL = Timeline(np.zeros(1, int), np.zeros(1), np.zeros(0, int), unit="")


@dataclass(frozen=True)
class Scene:
    panels: Mapping[str, Panel]
    """In the order in which a phone stacks them."""
    layout: Sequence[str]
    """Rows of panel names, as in CSS `grid-template-areas`."""
    widths: Sequence[float]
    heights: Sequence[float]
    """Shares of the room. A share of 0 takes what its content needs."""
    timeline: Timeline = STILL
    caption: Text = Text([""])
    caption_lines: int = 2
    verdict: str = ""
    """One line, shown on the last frame only."""
    notes: Sequence[str] = ()
    """Paragraphs that explain this run, shown below the player."""
    style: str = ""
    """A CSS class for the stage, for a lesson's own styles."""


@dataclass(frozen=True)
class Click:
    panel: str
    index: int
    position: int
