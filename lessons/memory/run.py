"""The retrieval phase: the probe and its run, changed by a click, and written out."""

from collections.abc import Callable
from functools import partial

import numpy as np

import engine
from lessons.lesson import Progress, unwatched
from lessons.memory.settings import Memory
from lessons.memory.storing import known_to_fail, patterns_of, store_of, untrained
from lessons.patterns.drawing import as_values
from lessons.patterns.recipe import as_states, pattern_lines
from lessons.scene import Array, Click
from lessons.scripts import REPORT, literal, script
from lessons.tables import MOST_WEIGHTS, patterns_csv, run_csv, weights_csv

MOST_SWEEPS = 200


def probe_of(settings: Memory) -> Array:
    """The damage is done in this order: flip, erase, paint."""
    source = np.median(settings.cells[settings.ingredients], axis=0)
    cells = engine.add_noise(source, settings.noise / 100, settings.seed, "binary")
    cells[erased(settings)] = 0
    for value in (0, 1):
        cells[painted(settings, value)] = value
    return as_states(cells, settings.bipolar)


def erased(settings: Memory) -> list[int]:
    row, column = np.indices(settings.shape)
    top, left = row < settings.rows / 2, column < settings.columns / 2
    halves = {"none": row < 0, "top": top, "bottom": ~top, "left": left, "right": ~left}
    return [int(cell) for cell in np.flatnonzero(halves[settings.erase])]


def painted(settings: Memory, value: int) -> list[int]:
    return [cell for cell, paint in enumerate(settings.painted) if paint == str(value)]


def with_probe(settings: Memory, cells: str) -> Memory:
    """Paint whatever it takes to get this probe, given as a string of 0 and 1."""
    if len(cells) != settings.n:
        raise ValueError("The grid has changed. Please paint again.")
    changed = as_values(cells) != (probe_of(settings) > 0)
    return settings.but(painted="".join(np.where(changed, list(cells), list(settings.painted or "."))))


def recall(settings: Memory, network: engine.Network, progress: Progress = unwatched) -> engine.Trace:
    probe = probe_of(settings)
    return network.recall(probe, settings.order, settings.seed, MOST_SWEEPS, min_sweeps=1, progress=progress)


def is_heavy(settings: Memory) -> bool:
    """Recall is quick, unless the viewer's weights keep it from settling."""
    return bool(untrained(settings)) or "given" in settings.rules_shown


def on_click(settings: Memory, click: Click) -> tuple[Memory, int]:
    if click.panel == "gallery":
        return settings.but(target=click.index), 0
    on = (probe_of(settings) > 0) ^ (np.arange(settings.n) == click.index)
    return with_probe(settings, "".join(np.where(on, "1", "0"))), 0


def tables(settings: Memory) -> dict[str, Callable[[], str]]:
    offered: dict[str, Callable[[], str]] = {
        "Patterns": partial(patterns_csv, patterns_of(settings), settings.names),
        "Probe": partial(patterns_csv, probe_of(settings)[None], ["probe"]),
    }
    for rule in settings.rules_shown:
        if known_to_fail(settings, rule):
            continue
        which = f" {rule}" * (settings.show == "compare")
        if settings.n**2 <= MOST_WEIGHTS:
            offered[f"Weights{which}"] = partial(_weights_csv, settings, rule)
        offered[f"Run{which}"] = partial(_run_csv, settings, rule)
    return offered


def python(settings: Memory) -> str:
    lines = [*pattern_lines(settings, bipolar=settings.bipolar), *_probe_lines(settings)]
    options = f"order={settings.order!r}, seed={settings.seed}, max_sweeps={MOST_SWEEPS}, min_sweeps=1"
    for rule in settings.rules_shown:
        run = [
            *_network_lines(settings, rule),
            f"trace = network.recall(probe, {options})",
            REPORT,
            'print("overlaps:", network.overlaps(trace.final, patterns))',
        ]
        if known_to_fail(settings, rule):
            run = ["try:", f"    {run[0]}", "except ValueError as reason:", "    print(reason)"]
        lines += ["", f"# {settings.rules[rule]}", *run]
    return script(*lines, numpy=bool(settings.stored) or settings.mixture)


def _probe_lines(settings: Memory) -> list[str]:
    off = -settings.bipolar
    source = (
        f"np.median(patterns[{settings.ingredients}], axis=0)"
        if settings.mixture
        else f"patterns[{settings.target}]"
    )
    edits = [
        (erased(settings), off, "erased"),
        (painted(settings, 0), off, "painted"),
        (painted(settings, 1), 1, "painted"),
    ]
    return [
        f"probe = engine.add_noise({source}, {settings.noise / 100}, seed={settings.seed}, "
        f"kind={settings.kind!r})",
        *(f"probe[{cells}] = {value}  # {how}" for cells, value, how in edits if cells),
    ]


def _network_lines(settings: Memory, rule: str) -> list[str]:
    kind = f"engine.{engine.NETWORKS[settings.kind].__name__}"
    if rule == "given":
        return [f"network = {kind}({literal(np.array(settings.weights))})"]
    if rule == "trained":
        return [
            *settings.training.script_lines(settings, bipolar=settings.bipolar),
            "network = training.network",
        ]
    return [f"network = {kind}.from_patterns(patterns, rule={rule!r})"]


def _network(settings: Memory, rule: str) -> engine.Network:
    store = store_of(settings, rule)
    if not store.network:
        raise ValueError(store.problem)
    return store.network


def _weights_csv(settings: Memory, rule: str) -> str:
    return weights_csv(_network(settings, rule).weights)


def _run_csv(settings: Memory, rule: str) -> str:
    return run_csv(recall(settings, _network(settings, rule)))
