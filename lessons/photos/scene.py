"""A ruined picture comes back: memory, probe and state, beside one pixel, the overlaps and the energy."""

from dataclasses import replace

import numpy as np

from lessons import grids
from lessons.hyper_caption import firing_caption
from lessons.lesson import Progress, part_of, unwatched
from lessons.photos import notes, words
from lessons.photos.album import pictures_of
from lessons.photos.damage import hidden_pixels
from lessons.photos.ending import ending_of
from lessons.photos.run import Recall, recall
from lessons.photos.settings import Photos
from lessons.plots import SWEEPS, component_plot, energy_plot, overlap_plot
from lessons.scene import Array, Changes, Diagram, Grid, Panel, Plot, Scene, Text, Timeline
from lessons.text import escape, invite, without_dust
from lessons.timeline import timeline

GREY = (139, 146, 156)
FIRST_SWEEP_SECONDS = 10


def build(settings: Photos, progress: Progress = unwatched) -> Scene:
    run = recall(settings, part_of(progress, 0, 0.85))
    ending = ending_of(run, part_of(progress, 0.85, 1))
    frames = frames_of(run)
    times = run.trace.times[frames.steps]
    overlaps = run.network.overlap_history(run.trace, run.patterns, frames.steps)
    names = [words.label(name) for name in run.album.names]
    energy = energy_plot(times, run.trace.energies[frames.steps])
    energy.figure["layout"]["xaxis"]["title"]["text"] = SWEEPS  # the panel is too narrow for more
    panels: dict[str, Panel] = {
        **_pictures(run, frames),
        "strip": _strip(run),
        "components": _components(run, frames),
        "overlaps": overlap_plot(times, overlaps, names, run.album.index),
        "energy": energy,
    }
    return Scene(
        panels,
        ["memory probe state components", "memory probe state overlaps", "strip strip energy overlaps"],
        [1, 1, 1, 1.7],
        [4.6, 1.2, 2.9],
        frames,
        _caption(run, frames),
        caption_lines=3,
        verdict=words.verdict(run, ending),
        notes=notes.notes(run, ending, times, overlaps[:, run.album.index]),
        style="photos",
    )


def frames_of(run: Recall) -> Timeline:
    """Every firing of the first sweep, which starts gently and gets most of the time."""
    frames = timeline(run.trace.times, unthinned=run.settings.n)
    times = run.trace.times[frames.steps]
    clock = FIRST_SWEEP_SECONDS * np.minimum(times, 1) ** 0.75 + 1.5 * np.log(np.maximum(times, 1))
    return replace(frames, clock=clock)


def fired_colours(run: Recall, frames: Timeline) -> Array:
    """For each frame after the first, the new colour of the pixel that fired."""
    firings = frames.steps[1:] - 1
    return run.code.decode_pixels(run.trace.values[firings], run.trace.neurons[firings])


def _pictures(run: Recall, frames: Timeline) -> dict[str, Grid]:
    size, hidden = run.settings.size, hidden_pixels(run.settings)

    def paint(values: Array, pixels: Array) -> Array:
        colours = run.code.decode_pixels(values, pixels)
        colours[hidden[pixels] & (values[:, 0] == run.trace.probe[pixels, 0])] = GREY  # until it fires
        return grids.true_colours(colours)

    def grid(title: str, changes: Changes, cursor: Array | None = None) -> Grid:
        chosen = (*divmod(run.pixel, size), 1, 1)
        return Grid(title, (size, size), changes, cursor=cursor, chosen=chosen, clickable=True)

    changes = grids.run_changes(run.trace, frames, paint)
    memory = grids.unchanging(grids.true_colours(run.album.memory))
    return {
        "memory": grid(f"Memory <small>{words.label(run.album.chosen, 16)}</small>", memory),
        "probe": grid(f"Probe <small>{words.damage(run.settings)}</small>", grids.unchanging(changes.start)),
        "state": grid(
            f"Now {invite('click any pixel')}", changes, grids.firing_cursor(run.trace, frames, size)
        ),
    }


def _strip(run: Recall) -> Diagram:
    def thumbnail(index: int, name: str, picture: Array) -> str:
        twin, current = run.album.twins.get(name), name == run.settings.picture
        style = "current" * current + " twin" * bool(twin)
        said = escape(name) + (f", stored as {escape(twin)}" if twin else "")
        return (
            f'<div class="{style}" data-click="{index}" aria-pressed="{str(current).lower()}" '
            f'aria-label="{said}" title="{said}"><img src="{grids.data_uri(picture)}" alt="">'
            f"<span>{'= ' * bool(twin)}{words.label(twin or name)}</span></div>"
        )

    pictures = pictures_of(run.settings, run.settings.size)
    thumbnails = "".join(thumbnail(index, *entry) for index, entry in enumerate(pictures.items()))
    hint = "<small>= marks a near duplicate</small>" if run.album.twins else invite("click one to damage it")
    return Diagram(
        f"Stored in the weights: {len(run.album.stored)} {hint}",
        f'<div class="photo-strip{" crowded" * (len(pictures) > 10)}">{thumbnails}</div>',
    )


def _components(run: Recall, frames: Timeline) -> Plot:
    trajectory, stored = run.trace.trajectory(run.pixel)[frames.steps], run.pattern[run.pixel]
    title = f"Pixel {run.pixel + 1}"
    if run.settings.unrotated:
        rotation = run.code.rotations[run.pixel]
        trajectory, stored, title = trajectory @ rotation, stored @ rotation, f"{title}, unrotated"
    times = run.trace.times[frames.steps]
    return component_plot(title, times, without_dust(trajectory, 10), without_dust(stored, 10))


def _caption(run: Recall, frames: Timeline) -> Text:
    """The caption of any octonion run, with the colour that the new state stands for."""
    caption = firing_caption(run.trace, frames, words.opening(run), noun="Pixel")
    swatch = '<i class="swatch" style="background:rgb({red},{green},{blue})"></i>'
    templates = [caption.templates[0]]
    for template in caption.templates[1:]:
        heard, state, energy = template.split("<br>")
        templates.append(
            f"{heard}<br>{state} That decodes to {swatch} ({{red}}, {{green}}, {{blue}}).<br>{energy}"
        )
    red, green, blue = np.vstack([np.zeros((1, 3), np.uint8), fired_colours(run, frames)]).T
    return Text(templates, {**caption.columns, "red": red, "green": green, "blue": blue}, caption.choice)
