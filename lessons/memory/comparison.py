"""Every rule on the same probe, in the same firing order."""

from collections.abc import Mapping, Sequence

import numpy as np

from lessons import grids
from lessons.memory import panels as draw
from lessons.memory.caption import WHO, opening, who_fired
from lessons.memory.outcome import Recall
from lessons.memory.settings import Memory
from lessons.memory.storing import Store
from lessons.plots import Curve, live_plot, series
from lessons.scene import Array, Diagram, Panel, Scene, Text, Timeline
from lessons.text import bad, good, listed, rounded, table
from lessons.timeline import at_frames


def comparison_scene(settings: Memory, stores: Mapping[str, Store], recalls: Sequence[Recall]) -> Scene:
    longest = max((recall.trace for recall in recalls), key=lambda trace: trace.steps)
    frames = draw.frames_of(
        longest, np.unique(np.concatenate([draw.flips_of(recall.trace) for recall in recalls]))
    )
    cursor = grids.firing_cursor(longest, frames, settings.columns)
    names = settings.rules

    pictures: dict[str, Panel] = {"probe": draw.probe_panel(settings, recalls[0].memory)}
    pictures |= {
        recall.rule: draw.state_panel(names[recall.rule], recall, frames, cursor) for recall in recalls
    }
    wrong = {recall.rule: recall.wrong_at(frames.steps) for recall in recalls}
    curves = [Curve(_short(names[rule]), wrong[rule], **series(list(names).index(rule))) for rule in wrong]
    plot = live_plot("Wrong pixels", longest.times[frames.steps], curves, "pixels")

    # Two columns for each picture, so that the row below can be halved.
    count = len(pictures)
    layout = [" ".join(f"{name} {name}" for name in pictures), "results " * count + "wrong " * count]
    return Scene(
        {**pictures, "results": _results(settings, stores, recalls, frames), "wrong": plot},
        layout,
        [1] * 2 * count,
        [1, 1],
        frames,
        _caption(
            settings, recalls, frames, at_frames(longest.neurons, frames) if longest.neurons.size else None
        ),
        verdict=_verdict(settings, recalls),
        notes=[
            "<b>Only the weights differ.</b> Every network starts from the same probe and fires in the same "
            "order."
            + ("" if settings.bipolar else " Choose ±1 neurons to compare projection and Storkey too."),
            *(f"<b>{names[recall.rule]}.</b> {recall.verdict}" for recall in recalls),
            *(f"<b>{names[rule]}.</b> {store.problem}" for rule, store in stores.items() if store.problem),
        ],
    )


def _short(name: str) -> str:
    return name.split()[-1].strip("()")


def _results(
    settings: Memory, stores: Mapping[str, Store], recalls: Sequence[Recall], frames: Timeline
) -> Diagram:
    rows = [
        [
            settings.rules[rule],
            f"{(store.unstable == 0).sum()} of {settings.p}",
            f'<span data-slot="{rule[:4]}"></span>',
        ]
        if store.network
        else [settings.rules[rule], "–", bad("✗ Not learned: see below.")]
        for rule, store in stores.items()
    ]
    endings = {
        recall.rule[:4]: Text(["…", recall.ending], choice=(frames.steps >= recall.trace.steps).astype(int))
        for recall in recalls
    }
    results = table(["rule", "stable patterns", "where the run ends"], rows)
    return Diagram(
        "Results <small>× marks a wrong pixel</small>", f'<div class="results">{results}</div>', endings
    )


def _caption(settings: Memory, recalls: Sequence[Recall], frames: Timeline, neurons: Array | None) -> Text:
    first = f"{opening(settings)}<br>Each rule's network starts from it, and fires in the same order."
    if neurons is None:
        return Text(
            [
                first,
                "<b>All fire at once</b>, in every network. A network whose run has ended stays as it is.",
            ]
        )
    sums = {}
    for k, trace in enumerate(recall.trace for recall in recalls):
        padded = np.r_[np.nan, rounded(trace.potentials), np.nan]
        sums[f"s{k}"] = padded[np.minimum(frames.steps, trace.steps + 1)]
    said = "; ".join(f"{settings.rules[recall.rule]}: <b>{{s{k}}}</b>" for k, recall in enumerate(recalls))
    firing = f"{WHO}, and turns on if s ≥ 0. Its sum s in each network, or a dash once that run has ended:"
    return Text([first, f"{firing}<br>{said}."], who_fired(settings, neurons) | sums)


def _verdict(settings: Memory, recalls: Sequence[Recall]) -> str:
    winners = [settings.rules[recall.rule] for recall in recalls if recall.succeeded]
    if not winners:
        return bad(f"✗ No rule recalled {recalls[0].name()} from this probe.")
    count = f"{len(winners)} of {len(settings.rules_shown)} rules"
    return good(f"✓ {count} recalled {recalls[0].name()} exactly: {listed(winners)}.")
