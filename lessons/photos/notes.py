"""Why the run went as it did, and how its colours became octonions."""

import numpy as np

import engine
from engine.picture_code import colour_angles, colour_octonion
from lessons.photos.album import FAINT, SAME, differences
from lessons.photos.ending import EXACT, NEAR, Ending
from lessons.photos.run import Recall
from lessons.photos.words import named
from lessons.scene import Array
from lessons.text import OURS, counted, listed, number


def notes(run: Recall, ending: Ending, times: Array, overlaps: Array) -> list[str]:
    """`overlaps` are those with the damaged picture, at `times`."""
    storage = _hebb(run) if run.settings.rule == "hebbian" else _widrow_hoff(run)
    return [
        *_twins(run),
        *_much_alike(run),
        _retrieval(run, ending, times, overlaps),
        storage,
        _colour_code(run),
    ]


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


def _much_alike(run: Recall) -> list[str]:
    other, overlap = _rival(run, run.pattern)
    if overlap < NEAR:
        return []
    differing = np.count_nonzero(differences(run.album.memory, run.album.stored[other]) > FAINT)
    return [
        f"<b>Much alike.</b> {named(run.album.chosen)} and {named(other)} have the overlap "
        f"{number(overlap, 4)}. Both are stored, since {differing:,} pixels differ by more than "
        f"{FAINT}/255, but recall can be slow or confuse the two."
    ]


def _retrieval(run: Recall, ending: Ending, times: Array, overlaps: Array) -> str:
    best = int(overlaps.argmax())
    text = f"<b>Retrieval.</b> The overlap with {named(run.album.chosen)} starts at {number(overlaps[0], 4)}"
    if best and overlaps[best] > overlaps[-1] + 0.001:
        text += f", peaks at {number(overlaps[best], 4)} in sweep {np.ceil(times[best]):g},"
    return f"{text} and ends at {number(overlaps[-1])}. {_reason(run, ending)}"


def _reason(run: Recall, ending: Ending) -> str:
    if ending.kind == "exact":
        early = run.error(run.trace.state_at(run.settings.n))
        return (
            f"The worst channel is off by {early}/255 after one sweep, and by {ending.error}/255 at the end."
        )
    if run.settings.rule == "hebbian" and ending.pull == "none":
        return "This picture does not attract: the state leaves it even without any damage."
    if ending.pull == "none":
        return (
            "This picture does not attract: the state does not return even from a slight nudge. That "
            "happens when stored pictures are too alike, or made of the same "
            f"parts.{_closest(run, run.pattern, 'it')}"
        )
    if ending.kind == "tinted":
        return (
            "A trace of the other pictures is left in it. Pictures that are alike over large areas blend at "
            f"almost no cost in energy, so such a tint fades very slowly.{_closest(run, run.pattern, 'it')}"
        )
    if ending.pull == "weak":
        return (
            "The picture attracts only weakly: after a slight nudge the state hardly heads back. Pictures "
            "that share large areas leave almost level valleys in the energy, and a run can stop anywhere "
            f"in one.{_closest(run, run.trace.probe, 'the probe')}"
        )
    return (
        "The picture does attract: after a slight nudge the state heads back to it. But this probe started "
        f"outside its well.{_closest(run, run.trace.probe, 'the probe')}"
    )


def _widrow_hoff(run: Recall) -> str:
    held = sum(run.network.is_stable(pattern) for pattern in run.patterns)
    return (
        f"<b>Storage</b> {OURS} Widrow-Hoff corrects the weights until every picture ξ reproduces itself, "
        f"Wξ = ξ. Stable pictures here: {held} of {len(run.patterns)}. While it runs, the network has only "
        "its weights and the probe: nobody tells it which picture is wanted."
    )


def _hebb(run: Recall) -> str:
    others = len(run.patterns) - 1
    if not others:
        return f"<b>Storage</b> {OURS} With one picture there is no crosstalk, so Hebb's rule holds it."
    signal = 1 - 1 / run.settings.n
    crosstalk = engine.norm(run.network.potentials(run.pattern) - signal * run.pattern).mean()
    spoilt = differences(run.code.decode(run.network.fire_all(run.pattern)), run.album.memory) > EXACT
    return (
        f"<b>Why Hebb falls short</b> {OURS} Hebb adds one term for each picture and corrects nothing. In "
        f"the intact {named(run.album.chosen)}, a pixel receives its own stored value at length "
        f"{number(signal, 4)}, plus <i>crosstalk</i> of mean length {number(crosstalk, 3)} from "
        f"{counted(others, 'other picture')}. A continuous neuron has no threshold to absorb that: "
        f"{spoilt.sum():,} of the {spoilt.size:,} pixels would change colour by more than {EXACT}/255 on "
        f"firing. The intact picture has the energy {number(run.network.energy(run.pattern), 2)}, and this "
        f"run ends at {number(run.trace.energies[-1], 2)}. Crosstalk grows with the overlaps between "
        f"pictures, whatever their sign.{_closest(run, run.pattern, 'this one')}"
    )


def _rival(run: Recall, state: Array) -> tuple[str, float]:
    """The other picture whose overlap with the state is largest in size, and that overlap."""
    overlaps = dict(zip(run.album.names, run.network.overlaps(state, run.patterns).tolist(), strict=True))
    del overlaps[run.album.chosen]
    return max(overlaps.items(), key=lambda entry: abs(entry[1]), default=("", 0.0))


def _closest(run: Recall, state: Array, what: str) -> str:
    other, overlap = _rival(run, state)
    said = (
        f" Of the other pictures, {named(other)} has the strongest overlap with {what}: {number(overlap, 4)}."
    )
    return said if other else ""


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
