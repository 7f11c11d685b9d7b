"""The network and the run that the settings describe: computed, changed by hand, and written out."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np

import engine
from engine.tables import write_table
from engine.typed import parse_hypercomplex
from lessons.cv_ohnn.settings import MOST_BY_HAND, MOST_CLICKS, CvOhnn, HyperRun
from lessons.lesson import END, Progress, part_of, unwatched
from lessons.scene import Array, Click
from lessons.scripts import REPORT, literal, script
from lessons.tables import patterns_csv, run_csv, weights_csv

H = TypeVar("H", bound=HyperRun)
MOST_SWEEPS = 200
EPOCHS = 40


def patterns_of(settings: HyperRun) -> Array:
    return engine.random_patterns(settings.kind, settings.p, settings.n, settings.seed)


def network_of(settings: HyperRun, progress: Progress = unwatched) -> engine.HypercomplexNetwork:
    if settings.rule == "given":
        return engine.HypercomplexNetwork(settings.weights)
    if settings.rule == "random":
        return engine.HypercomplexNetwork(engine.random_hermitian(settings.n, settings.d, settings.seed))
    return engine.HypercomplexNetwork.from_patterns(patterns_of(settings), settings.rule, progress=progress)


def probe_of(settings: HyperRun) -> Array:
    if settings.start:
        return np.array(settings.start)
    return engine.add_noise(patterns_of(settings)[0], settings.noise / 100, settings.seed, settings.kind)


def order_of(settings: HyperRun) -> str | list[int]:
    return list(settings.fired) if settings.order == "clicks" else settings.order


def run(
    settings: HyperRun, progress: Progress = unwatched
) -> tuple[engine.HypercomplexNetwork, engine.Trace]:
    network = network_of(settings, part_of(progress, 0, 0.5))
    probe, order, progress = probe_of(settings), order_of(settings), part_of(progress, 0.5, 1)
    return network, network.recall(probe, order, settings.seed, MOST_SWEEPS, min_sweeps=1, progress=progress)


def is_heavy(settings: HyperRun) -> bool:
    return settings.n > 64 or (settings.stores_patterns and settings.p > 6)


def on_click(settings: CvOhnn, click: Click) -> tuple[CvOhnn, int | None]:
    if click.panel != "neurons":
        return settings.but(neuron=click.index % settings.n), None
    trace = run(settings)[1]
    position = trace.steps if click.position == END else min(click.position, trace.steps)
    fired = trace.neurons[:position].tolist()
    if trace.synchronous or len(fired) >= MOST_CLICKS:
        # The list cannot hold these steps, so go on from where they led.
        settings, fired = settings.but(start=trace.state_at(position).tolist()), []
    return settings.but(order="clicks", fired=[*fired, click.index], neuron=click.index), END


def with_rule(settings: H, rule: str) -> H:
    """Typed weights start from the ones on screen, or from two neurons if those are too many to type."""
    if rule != "given":
        return settings.but(rule=rule, p=settings.patterns_that_fit(rule, settings.n), weights=(), start=())
    if settings.by_hand:
        return with_weights(settings, network_of(settings).weights)
    one, i = np.eye(settings.d)[:2]
    return settings.with_weights(np.array([[0 * i, i], [0 - i, 0 * i]])).but(start=[one.tolist()] * 2)


def with_weights(settings: H, weights: Array) -> H:
    settings = settings.with_weights(weights)
    return settings.but(start=probe_of(settings).tolist())


def with_typed_weight(settings: H, into: int, source: int, text: str, mirror: bool) -> H:
    weights = network_of(settings).weights.copy()
    weight = parse_hypercomplex(text, settings.d)
    if mirror:
        weights[source, into] = engine.conjugate(weight)
    weights[into, source] = weight
    return with_weights(settings, weights)


def with_typed_state(settings: H, neuron: int, text: str) -> H:
    state, value = probe_of(settings), parse_hypercomplex(text, settings.d)
    if not value.any():
        raise ValueError("A state has length 1, so it cannot be 0.")
    state[neuron] = engine.normalize(value)
    return settings.but(start=state.tolist())


def with_weight_table(settings: H, table: Array) -> H:
    """A row for each receiving neuron, with the components of its weights side by side."""
    n, columns = table.shape
    if not 2 <= n <= MOST_BY_HAND or columns != n * settings.d:
        raise ValueError(
            f"This table is {n} × {columns}. It needs a row for each of 2 to {MOST_BY_HAND} neurons, "
            f"and {settings.d} columns for each weight."
        )
    return with_weights(settings, table.reshape(n, n, settings.d))


def tables(settings: CvOhnn) -> dict[str, Callable[[], str]]:
    offered: dict[str, Callable[[], str]] = {}
    if settings.weights_fit_a_table:
        offered["Weights"] = partial(_weights_csv, settings)
    return offered | {"Patterns": partial(patterns_table, settings), "Run": partial(_run_csv, settings)}


def patterns_table(settings: HyperRun) -> str:
    stored = list(patterns_of(settings)) if settings.stores_patterns else []
    names = [f"memory {index + 1}" for index in range(len(stored))]
    return patterns_csv(np.array([*stored, probe_of(settings)]), [*names, "probe"])


def setup_lines(settings: HyperRun) -> list[str]:
    """The lines of a script that define `network` and `probe`."""
    kind, seed = settings.kind, settings.seed
    patterns = f"patterns = engine.random_patterns({kind!r}, p={settings.p}, n={settings.n}, seed={seed})"
    network = f"engine.HypercomplexNetwork.from_patterns(patterns, rule={settings.rule!r})"
    if settings.rule == "given":
        network = f"engine.HypercomplexNetwork({literal(np.array(settings.weights))})"
    elif settings.rule == "random":
        network = (
            f"engine.HypercomplexNetwork(engine.random_hermitian({settings.n}, {settings.d}, seed={seed}))"
        )
    noisy = f"engine.add_noise(patterns[0], {settings.noise / 100}, seed={seed}, kind={kind!r})"
    probe = literal(np.array(settings.start)) if settings.start else noisy
    return [
        *[patterns] * (settings.stores_patterns or not settings.start),
        f"network = {network}",
        f"probe = {probe}",
    ]


def python(settings: CvOhnn) -> str:
    if settings.training:
        training = f"training = engine.widrow_hoff_epochs(patterns, epochs={EPOCHS})"
        return script(setup_lines(settings)[0], training, "print(training.errors)  # a row for each epoch")
    options = f"order={order_of(settings)!r}, seed={settings.seed}, max_sweeps={MOST_SWEEPS}, min_sweeps=1"
    overlaps = ['print("overlaps:", network.overlaps(trace.final, patterns))'] * settings.stores_patterns
    return script(*setup_lines(settings), f"trace = network.recall(probe, {options})", REPORT, *overlaps)


def _weights_csv(settings: CvOhnn) -> str:
    if settings.training:
        return weights_csv(engine.widrow_hoff_epochs(patterns_of(settings), EPOCHS).network.weights)
    return weights_csv(network_of(settings).weights)


def _run_csv(settings: CvOhnn) -> str:
    if not settings.training:
        return run_csv(run(settings)[1])
    errors = engine.widrow_hoff_epochs(patterns_of(settings), EPOCHS).errors
    header = ["epoch", *(f"error of memory {index + 1}" for index in range(settings.p))]
    return write_table(np.column_stack([np.arange(len(errors)), errors]), None, header)
