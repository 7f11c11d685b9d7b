"""What the lesson says about a run: its opening, its verdict, and why it went that way."""

import numpy as np

import engine
from engine.tables import MAX_TABLE_MEGABYTES
from lessons.cv_ohnn.settings import RULES, CvOhnn, HyperRun
from lessons.scene import Array
from lessons.tables import MOST_WEIGHTS
from lessons.text import OURS, bad, counted, good, hypercomplex, number

EXACT = 1e-3  # the largest error of any neuron in an exact recall
NEAR = 0.9
NUDGE = 0.05  # the share of the probe's damage that a slight nudge keeps


def common_factor(state: Array, pattern: Array) -> Array:
    """The unit q for which ξq is nearest to the state. Octonions have no such freedom, so there it is 1."""
    return engine.multiply(engine.conjugate(engine.align(state, pattern)[0]), state[0])


def opening(settings: HyperRun) -> str:
    if settings.start or not settings.stores_patterns:
        noun = "complex number" if settings.kind == "complex" else settings.kind
        return f"Each of the {settings.n} neurons starts as a unit {noun}."
    replaced = round(settings.noise / 100 * settings.n)
    return (
        f"{RULES[settings.rule]} stored {counted(settings.p, 'random pattern')} in {settings.n} "
        f"{settings.kind} neurons. The probe is memory 1 with {counted(replaced, 'neuron')} replaced at "
        "random."
    )


def ending(settings: HyperRun, trace: engine.Trace) -> str:
    if trace.outcome == "stable":
        return "Stable: no neuron would move by more than 0.000001."
    if trace.outcome == "cycle":
        period = counted(trace.period or 0, "step" if trace.synchronous else "firing")
        return f"A cycle: the state repeats every {period}."
    return (
        "Not stable yet." if settings.order == "clicks" else f"Still moving after {trace.times[-1]:g} sweeps."
    )


def verdict(settings: CvOhnn, network: engine.Network, trace: engine.Trace, patterns: Array | None) -> str:
    end = ending(settings, trace)
    if patterns is None:
        return good(f"✓ {end}") if trace.outcome == "stable" else bad(f"↻ {end}") if trace.period else end
    overlaps = network.overlaps(trace.final, patterns)
    nearest = 0 if abs(overlaps[0]) >= np.abs(overlaps).max() - 1e-9 else int(np.abs(overlaps).argmax())
    overlap = float(overlaps[nearest])
    name = f"{'the inverse of ' * (overlap < 0)}memory {nearest + 1}"
    error = _worst_error(trace.final, np.copysign(1, overlap) * patterns[nearest])
    if error < EXACT and trace.outcome == "cycle":
        return f"{bad(f'✗ The run passes through {name}, but does not stay.')} {end}"
    if nearest == 0 and overlap > 0 and error < EXACT:
        if settings.d < 8:
            factor = hypercomplex(common_factor(trace.final, patterns[0]).round(6))  # without dust
            return f"{good(f'✓ Memory 1 is recalled up to the common factor q = {factor}.')} {end}"
        return f"{good('✓ Memory 1 is recalled exactly:')} no neuron is off by {EXACT} or more. {end}"
    if error < EXACT:
        found = f"Not memory 1: {name} came back"
    elif abs(overlap) >= NEAR:
        found = f"Near {name}, but not exact"
    else:
        found = "A spurious state" if trace.outcome == "stable" else "No memory is reached"
        found += f"; the nearest is {name}"
    measured = f"overlap {number(overlap, 4)}; the worst neuron is off by {number(error, 3)}"
    return f"{bad(f'✗ {found}')} ({measured}). {end}"


def notes(
    settings: CvOhnn, network: engine.Network, trace: engine.Trace, patterns: Array | None
) -> list[str]:
    found = (
        []
        if patterns is None
        else [_storage(settings, network, patterns), _retrieval(settings, network, trace, patterns)]
    )
    if patterns is not None and settings.d < 8:
        found.append(
            f"<b>The common factor.</b> Products of {settings.kind} numbers associate, so multiplying every "
            "neuron on the right by the same unit q changes neither the energy nor what is stable. Recall "
            "can only find ξq. The overlap |Σ ξ̄<sub>i</sub>x<sub>i</sub>|/n ignores q. With octonions only "
            "the sign is free."
        )
    conditions = network.conditions()
    broken = [
        *["the weights are not Hermitian"] * (not conditions.hermitian),
        *["a self-weight is negative or not real"] * (not conditions.self_weights_nonnegative),
        *["all neurons fire at once"] * trace.synchronous,
    ]
    theorem = (
        f"does not apply, because {' and '.join(broken)}. The energy may rise"
        if broken
        else "applies: no firing can raise the energy"
    )
    first, last = number(trace.energies[0]), number(trace.energies[-1])
    found.append(f"<b>Theorem 3.1</b> {theorem}. In this run it goes from {first} to {last}.")
    return [*found, *large_tables(settings, trace)]


def large_tables(settings: HyperRun, trace: engine.Trace) -> list[str]:
    rows = settings.n + trace.values.size // settings.d
    found = []
    if rows * (4 + settings.d) > MOST_WEIGHTS:
        found.append(
            f"The run's CSV has {rows:,} rows. A spreadsheet opens it, but it may pass the "
            f"{MAX_TABLE_MEGABYTES} MB that Hopfield Lab can read back."
        )
    if not settings.weights_fit_a_table:
        found.append("The weights are too many for a CSV; the Python script computes them.")
    return [f"<b>Files.</b> {' '.join(found)}"] * bool(found)


def _storage(settings: CvOhnn, network: engine.Network, patterns: Array) -> str:
    held = sum(network.is_stable(pattern) for pattern in patterns)
    why = (
        "Widrow-Hoff corrects the weights until every pattern reproduces itself, Wξ = ξ."
        if settings.rule == "widrow-hoff"
        else "Hebb adds up one term for each pattern and corrects nothing. With two or more, "
        "each pattern's potentials "
        "carry crosstalk from the others, and a continuous neuron has no threshold to absorb it."
    )
    return f"<b>Storage</b> {OURS} {why} Stable patterns here: {held} of {settings.p}."


def _retrieval(settings: CvOhnn, network: engine.Network, trace: engine.Trace, patterns: Array) -> str:
    start, end = (float(network.overlaps(state, patterns)[0]) for state in (trace.probe, trace.final))
    text = f"<b>Retrieval.</b> The overlap with memory 1 goes from {number(start, 4)} to {number(end, 4)}."
    if settings.rule != "widrow-hoff" or settings.order == "clicks":
        return text
    if _worst_error(trace.final, patterns[0]) < EXACT:
        return text
    # Tell too much noise from too many patterns by trying a probe that is hardly damaged.
    nudged = engine.normalize(patterns[0] + NUDGE * (trace.probe - patterns[0]))
    left = _worst_error(network.recall(nudged, seed=settings.seed).final, patterns[0])
    load = f"At a load of p/n = {number(settings.p / settings.n, 2)} the pattern is a fixed point, but"
    if left < EXACT:
        return f"{text} With far less noise and random firing it does come back: the weights are sound."
    if left < _worst_error(nudged, patterns[0]):
        return f"{text} Even a slight nudge is only partly undone. {load} attracts weakly at best."
    return f"{text} Even a slight nudge leads away from it. {load} no longer attracts."


def _worst_error(state: Array, pattern: Array) -> float:
    return float(engine.norm(engine.align(state, pattern) - pattern).max())
