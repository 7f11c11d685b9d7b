"""The run as CSV tables and as a script. The weights are too many to write out."""

from collections.abc import Callable
from functools import partial

import numpy as np

import engine
from engine.tables import write_table
from lessons.photos import damage
from lessons.photos.album import album_of
from lessons.photos.run import TOLERANCE, most_sweeps, recall
from lessons.photos.scene import fired_colours, frames_of
from lessons.photos.settings import FULL_SIZE, Photos
from lessons.scripts import REPORT, script
from lessons.tables import MOST_WEIGHTS, patterns_csv

CHANNELS = ("red", "green", "blue")


def tables(settings: Photos) -> dict[str, Callable[[], str]]:
    all_fit = (len(settings.names) + 1) * settings.n * 8 <= MOST_WEIGHTS
    return {
        "Colours": partial(_colours_csv, settings),
        "Patterns" if all_fit else "Memory and probe": partial(_patterns_csv, settings, all_fit),
        "Run as played": partial(_run_csv, settings),
    }


def python(settings: Photos) -> str:
    album, size = album_of(settings), settings.size
    built_in = [name for name in album.names if name in settings.built_in]
    uploads = [name for name in album.names if name not in settings.built_in]
    shrink = f"Image.fromarray(picture).resize(({size}, {size}), Image.Resampling.LANCZOS)"
    options = f"{settings.order!r}, seed={settings.seed}, max_sweeps={most_sweeps(settings)}"
    return "from pathlib import Path\nfrom PIL import Image\n" + script(
        'folder = Path(engine.__file__).parents[1] / "assets" / "photos"',
        f'files = [folder / f"{{name}}.png" for name in {built_in!r}]',
        *["# Your own pictures: put the files where you run this script, under these names."] * bool(uploads),
        *[f"files += {uploads!r}"] * bool(uploads),
        f"pictures = [engine.read_picture(file, {FULL_SIZE}) for file in files]",
        *[f"pictures = [np.array({shrink}) for picture in pictures]"] * (size < FULL_SIZE),
        "",
        f"code = engine.PictureCode({size}, {size})",
        "patterns = np.array([code.encode(picture) for picture in pictures])",
        f"network = engine.HypercomplexNetwork.from_patterns(patterns, rule={settings.rule!r})",
        "",
        f"picture = pictures[{album.index}]",
        *_probe_lines(settings),
        "",
        f"trace = network.recall(probe, {options}, tolerance={TOLERANCE}, min_sweeps=1)",
        "recalled = code.decode(trace.final)  # Image.fromarray(recalled).show() displays it",
        REPORT,
        'print("largest error, of 255:", np.abs(recalled.astype(int) - picture).max())',
        numpy=True,
    )


def _probe_lines(settings: Photos) -> list[str]:
    n, random = settings.n, f"random = np.random.RandomState({settings.seed})"
    if settings.damage == "noise":
        noisy = f"noisy = picture + random.normal(0, {damage.deviation(settings)}, picture.shape)"
        return [random, noisy, "probe = code.encode(noisy.round().clip(0, 255))"]
    if settings.damage == "replace":
        lines = [
            random,
            f"damaged = random.permutation({n}) < {damage.replaced_pixels(settings)}",
            "other = code.encode(random.randint(256, size=picture.shape))",
        ]
    elif settings.damage == "hide":
        line = f"np.arange({n}) {'//' if settings.part in ('top', 'bottom') else '%'} {settings.size}"
        lines = [
            f"damaged = np.isin({line}, {damage.hidden_lines(settings)})",
            f'other = engine.random_patterns("octonion", p=1, n={n}, seed={settings.seed})[0]',
        ]
    else:
        marks = np.where(damage.scribbled_pixels(settings), "#", ".").reshape(settings.size, -1)
        lines = [
            'scribble = """',
            *map("".join, marks),
            '"""',
            'damaged = np.array(list(scribble.replace("\\n", ""))) == "#"',
            f"other = code.encode(np.full(picture.shape, {damage.INK}))",
        ]
    return [*lines, "probe = np.where(damaged[:, None], other, code.encode(picture))"]


def _colours_csv(settings: Photos) -> str:
    stored = album_of(settings).stored
    header = [f"pixel {pixel + 1} {channel}" for pixel in range(settings.n) for channel in CHANNELS]
    return write_table([picture.ravel() for picture in stored.values()], list(stored), header)


def _patterns_csv(settings: Photos, every_picture: bool) -> str:
    album, code = album_of(settings), engine.PictureCode(settings.size, settings.size)
    names = album.names if every_picture else [album.chosen]
    patterns = [code.encode(album.stored[name]) for name in names]
    return patterns_csv(
        np.array([*patterns, damage.probe_of(settings, album.memory).state]), [*names, "probe"]
    )


def _run_csv(settings: Photos) -> str:
    """A row for each firing that the player shows. A table of all would be too large to read back."""
    run = recall(settings)
    trace, frames = run.trace, frames_of(run)
    steps = frames.steps[1:]
    when = [steps, trace.times[steps], trace.neurons[steps - 1] + 1, trace.energies[steps]]
    rows = np.column_stack([*when, trace.values[steps - 1], fired_colours(run, frames)])
    header = ["step", "time in sweeps", "pixel", "energy", *(f"component {k}" for k in range(8)), *CHANNELS]
    return write_table(rows, None, header)
