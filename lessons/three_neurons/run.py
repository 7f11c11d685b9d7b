"""The run that the settings describe: computed, changed by a click, and written out."""

from collections.abc import Callable
from functools import partial

import numpy as np

import engine
from engine.tables import write_table
from lessons.lesson import END
from lessons.scene import Click
from lessons.scripts import REPORT, literal, script
from lessons.tables import patterns_csv, run_csv, weights_csv
from lessons.text import bits
from lessons.three_neurons.settings import ThreeNeurons
from lessons.three_neurons.state_space import state_space

MOST_SWEEPS = 20


def run(settings: ThreeNeurons) -> engine.Trace:
    network = state_space(settings.weights).network
    return network.recall(_start(settings), _order(settings), settings.seed, MOST_SWEEPS, min_sweeps=1)


def on_click(settings: ThreeNeurons, click: Click) -> tuple[ThreeNeurons, int]:
    if click.panel != "network":
        return settings.but(start=state_space(settings.weights).names[click.index], fired=()), 0
    trace = run(settings)
    position = trace.steps if click.position == END else min(click.position, trace.steps)
    if trace.synchronous:  # a list of single firings cannot hold these steps, so go on from where they led
        return settings.but(start=bits(trace.state_at(position)), order="clicks", fired=[click.index]), END
    return settings.but(order="clicks", fired=[*trace.neurons[:position].tolist(), click.index]), END


def tables(settings: ThreeNeurons) -> dict[str, Callable[[], str]]:
    return {
        "Weights": partial(weights_csv, np.array(settings.weights)),
        "Start state": partial(patterns_csv, np.array([_start(settings)]), ["start"]),
        "State table": partial(_state_table_csv, settings),
        "Run": partial(_run_csv, settings),
    }


def python(settings: ThreeNeurons) -> str:
    options = f"order={_order(settings)!r}, seed={settings.seed}, max_sweeps={MOST_SWEEPS}, min_sweeps=1"
    return script(
        f"weights = {literal(np.array(settings.weights))}",
        "network = engine.BinaryNetwork(weights)",
        f"trace = network.recall({_start(settings)}, {options})",
        "",
        "for step in range(trace.steps + 1):",
        "    print(step, trace.state_at(step), trace.energies[step])",
        REPORT,
    )


def _start(settings: ThreeNeurons) -> list[int]:
    return [int(bit) for bit in settings.start]


def _order(settings: ThreeNeurons) -> str | list[int]:
    return list(settings.fired) if settings.order == "clicks" else settings.order


def _run_csv(settings: ThreeNeurons) -> str:
    return run_csv(run(settings))


def _state_table_csv(settings: ThreeNeurons) -> str:
    space, neurons = state_space(settings.weights), range(1, settings.size + 1)
    rows = np.column_stack([space.potentials, space.states[space.after_all], space.energies])
    header = [*(f"s{i}" for i in neurons), *(f"x{i} after firing" for i in neurons), "energy"]
    return write_table(rows, [f"state {name}" for name in space.names], header)
