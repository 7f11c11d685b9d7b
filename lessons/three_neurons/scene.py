"""The network, its state table, its state diagram and its energy, all in step."""

import itertools

import numpy as np

import engine
from lessons.lesson import Progress, unwatched
from lessons.plots import energy_plot
from lessons.scene import Array, Diagram, Panel, Scene, Text
from lessons.text import covered, good, invite, number, rounded, table_of
from lessons.three_neurons import state_diagram, words
from lessons.three_neurons.run import run
from lessons.three_neurons.settings import ThreeNeurons
from lessons.three_neurons.state_space import StateSpace, state_number, state_space
from lessons.timeline import timeline
from lessons.wiring import architectures, network_drawing


def build(settings: ThreeNeurons, progress: Progress = unwatched) -> Scene:
    space, trace = state_space(settings.weights), run(settings)
    path = state_number(trace.states_at(np.arange(trace.steps + 1)))
    energies = space.energies[path]
    panels: dict[str, Panel] = {
        "network": _network(space, trace, path),
        "table": _table(settings, space, trace, path),
        "energy": energy_plot(trace.times, energies, rises=np.diff(rounded(energies), prepend=np.inf) > 0),
    }
    if settings.covered:
        panels["energy"] = Diagram("Energy", "", note="The curve is covered.")
    layout, widths = ["network table states", "energy table states"], [1, 1.2, 1.15]
    if settings.architectures:
        panels["states"] = Diagram("Three kinds of wiring", architectures())
    elif settings.size <= state_diagram.MOST_NEURONS:
        panels["states"] = _states(settings, trace, path)
    else:
        layout, widths = ["network table", "network energy"], [1, 1.7]
    frames = timeline(
        trace.times,
        seconds=40,
        stops=np.flatnonzero(np.diff(path)) + 1,
        unit="step" if trace.synchronous else "firing",
        stop_name="change",
    )
    return Scene(
        panels,
        layout,
        widths,
        [1.7, 1],
        frames,
        Text(words.captions(settings, space, trace, path)),
        verdict=words.verdict(settings, space, trace, path),
        notes=words.notes(settings, space, path[0]),
    )


def _network(space: StateSpace, trace: engine.Trace, path: Array) -> Diagram:
    states, weights = space.states[path], space.network.weights
    everyone = " ".join(f"n{i}" for i in range(len(weights)))
    firing = [everyone] * trace.steps if trace.synchronous else [f"n{i}" for i in trace.neurons]
    flag = (
        ""
        if np.array_equal(weights, weights.T)
        else '<span class="bad">The weights are not symmetric.</span>'
    )
    return Diagram(
        f"Network {invite('click a neuron to fire it')}",
        network_drawing(weights),
        slots={f"x{i}": Text(["{x}"], {"x": states[:, i]}) for i in range(len(weights))},
        marks={
            "on": Text([" ".join(f"n{i}" for i in np.flatnonzero(state)) for state in states]),
            "firing": Text(["", *firing]),
        },
        note=flag or "Solid links excite, dashed ones inhibit.",
    )


def _table(settings: ThreeNeurons, space: StateSpace, trace: engine.Trace, path: Array) -> Diagram:
    network = ThreeNeurons(weights=settings.weights, start="0" * settings.size).digest()[:8]
    fires = " fires" if settings.size <= 3 else ""
    header = ["state", *(f"N{i + 1}{fires}" for i in range(settings.size)), "all at once", "energy"]
    # Covers of different widths would give away the zeros and the stable states.
    widest = 2 + max(len(number(energy)) for energy in space.energies)
    rows = []
    for k, name in enumerate(space.names):
        reached = [*space.after[k], space.after_all[k]]
        entries = [f'<span class="muted">{name}</span>' if m == k else space.names[m] for m in reached]
        entries.append(number(space.energies[k]) + (f" {good('✓')}" if space.stable[k] else ""))
        if settings.covered:
            entries[-1] = (
                f'<span style="display:inline-block;width:{widest * 0.6:.1f}em">{entries[-1]}</span>'
            )
            entries = [covered(entry, f"{network}-{k}-{column}") for column, entry in enumerate(entries)]
        cells = "".join(f'<td data-part="c{k}-{column}">{entry}</td>' for column, entry in enumerate(entries))
        start = f'<span data-click="{k}" aria-label="Start from {name}">{name}</span>'
        rows.append(f'<tr data-part="r{k}"><th>{start}</th>{cells}</tr>')
    columns = [settings.size] * trace.steps if trace.synchronous else trace.neurons
    return Diagram(
        "State table <small>"
        + ("click a ? to reveal it" if settings.covered else "the next state; ✓ is stable")
        + "</small>",
        table_of(header, "".join(rows), "tall" if settings.size <= 3 else "tight"),
        marks={
            "current": Text([f"r{k}" for k in path]),
            "firing": Text(["", *(f"c{k}-{column}" for k, column in zip(path, columns, strict=False))]),
        },
    )


def _states(settings: ThreeNeurons, trace: engine.Trace, path: Array) -> Diagram:
    arrows = (
        "Each arrow is one synchronous step."
        if trace.synchronous
        else "Each arrow is one firing that changes the state."
    )
    return Diagram(
        f"State diagram {invite('click a state to start there')}",
        state_diagram.state_diagram(settings.weights, trace.synchronous, settings.covered),
        marks={
            "current": Text([f"s{k}" for k in path]),
            "firing": Text(["", *(f"m{k}-{m}" for k, m in itertools.pairwise(path))]),
        },
        note="The arrows are covered." if settings.covered else arrows,
    )
