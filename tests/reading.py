"""Read a scene at a frame, as the player would."""

import re

import numpy as np

from lessons.text import plain, printed


def text_at(text, frame):
    choice = min(frame, len(text.templates) - 1) if text.choice is None else text.choice[frame]

    def value(match):
        entry = text.columns[match[1]][frame]
        return entry if isinstance(entry, str) else printed(float(entry))

    return re.sub(r"\{(\w+)\}", value, text.templates[choice])


def caption_at(scene, frame):
    return plain(text_at(scene.caption, frame).replace("<br>", "\n"))


def grid_at(grid, frame):
    changes = grid.changes
    cells, end = np.array(changes.start), changes.ends[min(frame, len(changes.ends) - 1)]
    cells[changes.cells[:end]] = changes.colours[:end]
    return cells.reshape(grid.shape)


def last_frame(scene):
    return len(scene.timeline.steps) - 1


def run_script(script):
    """The variables that a “Show the Python” script leaves behind."""
    variables = {}
    exec(script, variables)
    return variables


def summary_of(scene, position):
    """The numbers that identify a run: its length, and its curves at a position and at the end."""
    if not scene.timeline.unit:
        numbers = re.findall(r"−?\d+\.?\d*", caption_at(scene, 0))
        return {f"caption {k}": float(number.replace("−", "-")) for k, number in enumerate(numbers)}
    summary = {"steps": int(scene.timeline.steps[-1]), "step shown": int(scene.timeline.steps[position])}
    for name, panel in scene.panels.items():
        if getattr(panel, "live", 0):
            values = np.nan_to_num(panel.figure["data"][0]["y"])
            summary |= {f"{name} shown": float(values[position]), f"{name} at the end": float(values[-1])}
    return summary
