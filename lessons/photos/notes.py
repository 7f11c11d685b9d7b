"""Why the run went as it did, and how its colours became octonions."""

import numpy as np

import engine
from engine.picture_code import colour_angles, colour_octonion
from lessons.photos.album import SAME
from lessons.photos.ending import Ending
from lessons.photos.run import Recall
from lessons.photos.words import named
from lessons.scene import Array
from lessons.text import OURS, counted, listed, number


def notes(run: Recall, ending: Ending, times: Array, overlaps: Array) -> list[str]:
    """`overlaps` are those with the damaged picture, at `times`."""
    storage = _hebb(run) if run.settings.rule == "hebbian" else _widrow_hoff(run)
    return [*_twins(run), _retrieval(run, ending, times, overlaps), storage, _colour_code(run)]


def colour(rgb: Array) -> str:
    channels = ", ".join(map(str, rgb))
    return f'<i class="swatch" style="background:rgb({channels})"></i> ({channels})'


def components(octonion: Array) -> str:
    return f"({', '.join(number(component, 3) for component in octonion)})"


def degrees(rgb: Array) -> list[str]:
    return [f"{number(angle, 2)}°" for angle in np.degrees(colour_angles(rgb))]


def _twins(run: Recall) -> list[str]:
    size = run.settings.size
    return [
        f"<b>A near duplicate.</b> At {size}×{size}, {named(name)} is the same picture as {named(twin)}: "
        f"{SAME}. Two pictures so alike can spoil the recall of all, so only {named(twin)} is stored."
        for name, twin in run.album.twins.items()
    ]


def _retrieval(run: Recall, ending: Ending, times: Array, overlaps: Array) -> str:
    chosen, best = named(run.album.chosen), int(overlaps.argmax())
    text = f"<b>Retrieval.</b> The overlap with {chosen} starts at {number(overlaps[0], 4)}"
    if best and overlaps[best] > overlaps[-1] + 0.001:
        text += f", peaks at {number(overlaps[best], 4)} after {number(times[best], 1)} sweeps,"
    text += f" and ends at {number(overlaps[-1], 4)}."
    if ending.kind == "exact":
        error = run.error(run.trace.state_at(run.settings.n))
        return (
            f"{text} The worst channel is off by {error}/255 after one sweep, and {ending.error}/255 at last."
        )
    if not ending.attracts:
        cause = "" if run.settings.rule == "hebbian" else f" Try removing {_most_alike(run)}."
        return f"{text} This picture does not attract: the state does not return even from a nudge.{cause}"
    if ending.kind == "tinted":
        return (
            f"{text} A little of the other pictures is left in it. Pictures that share large areas blend at "
            f"almost no cost in energy, so such a tint fades very slowly. Compare {_most_alike(run)}."
        )
    at_start = run.network.overlaps(run.trace.probe, run.patterns)
    at_start[run.album.index] = 0
    rival = int(np.abs(at_start).argmax())
    rivalry = f", against an overlap of {number(at_start[rival], 4)} with {named(run.album.names[rival])}"
    return (
        f"{text} The picture does attract: after a slight nudge the state heads back to it. But this probe "
        f"kept too little of it{rivalry * bool(at_start.any())}."
    )


def _widrow_hoff(run: Recall) -> str:
    held = sum(run.network.is_stable(pattern) for pattern in run.patterns)
    return (
        f"<b>Storage</b> {OURS} Widrow-Hoff corrects the weights until every picture ξ reproduces itself, "
        f"Wξ = ξ. Stable pictures here: {held} of {len(run.patterns)}. While it runs, the network has only "
        "its weights and the probe: nobody tells it which picture is wanted."
    )


def _hebb(run: Recall) -> str:
    n, chosen = run.settings.n, named(run.album.chosen)
    if len(run.patterns) == 1:
        return (
            f"<b>Storage</b> {OURS} With one picture there is no crosstalk, so Hebb's rule holds it exactly."
        )
    signal = (n - 1) / n
    crosstalk = engine.norm(run.network.potentials(run.pattern) - signal * run.pattern).mean()
    moved = run.network.fire_all(run.pattern)
    return (
        f"<b>Why Hebb falls short</b> {OURS} Hebb adds one term for each picture and corrects nothing. In "
        f"the intact {chosen}, a pixel receives its own stored value at length {number(signal, 4)}, plus "
        f"<i>crosstalk</i> of mean length {number(crosstalk, 3)} from "
        f"{counted(len(run.patterns) - 1, 'other picture')}. Crosstalk grows with likeness, as with "
        f"{_most_alike(run)}. A continuous neuron has no threshold to absorb it: firing in the intact "
        f"picture changes a channel by up to {run.error(moved)}/255. The intact picture has the energy "
        f"{number(run.network.energy(run.pattern), 2)}, and this run ends at "
        f"{number(run.trace.energies[-1], 2)}."
    )


def _most_alike(run: Recall) -> str:
    likeness = run.network.overlaps(run.pattern, run.patterns)
    likeness[run.album.index] = 0
    other = int(np.abs(likeness).argmax())
    return f"{named(run.album.names[other])}, whose overlap with it is {number(likeness[other], 4)}"


def _colour_code(run: Recall) -> str:
    row, column = divmod(run.pixel, run.settings.size)
    rgb = run.album.memory[row, column]
    return (
        f"<b>From a colour to an octonion</b> {OURS} Pixel {run.pixel + 1}, in row {row + 1} and column "
        f"{column + 1} of the memory, has the colour {colour(rgb)}. Each channel c becomes the angle 324° × "
        f"(c/255 − ½): {listed(degrees(rgb))}. Their cosines and sines over √3, and two zeros, are the unit "
        f"octonion {components(colour_octonion(rgb))}. This pixel's own fixed rotation turns that into its "
        f"stored state {components(run.pattern[run.pixel])}. Decoding undoes the rotation and reads the "
        "three angles."
    )
