"""What the lesson says about a run: its opening, its verdict, and why it went that way."""

import numpy as np

import engine
from lessons.cv_ohnn.settings import RULES, CvOhnn, HyperRun
from lessons.scene import Array
from lessons.text import OURS, bad, counted, good, hypercomplex, number

EXACT = 1e-3  # the largest error of any neuron in an exact recall
NEAR = 0.9


def common_factor(state: Array, pattern: Array) -> Array:
    """The unit q for which ξq is nearest to the state. Octonions have no such freedom, so there it is 1."""
    return engine.multiply(engine.conjugate(engine.align(state, pattern)[0]), state[0])


def opening(settings: HyperRun) -> str:
    if settings.start or not settings.stores_patterns:
        return f"Each of the {settings.n} neurons starts as a {settings.kind} number of length 1.".replace(
            "a o", "an o"
        )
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
        return f"A cycle: the state repeats every {counted(trace.period or 0, 'step')}."
    return (
        "Not stable yet." if settings.order == "clicks" else f"Still moving after {trace.times[-1]:g} sweeps."
    )


def verdict(settings: CvOhnn, network: engine.Network, trace: engine.Trace, patterns: Array | None) -> str:
    end = ending(settings, trace)
    if patterns is None:
        return good(f"✓ {end}") if trace.outcome == "stable" else bad(f"↻ {end}") if trace.period else end
    overlaps = network.overlaps(trace.final, patterns)
    nearest = 0 if abs(overlaps[0]) >= np.abs(overlaps).max() - 1e-9 else int(np.abs(overlaps).argmax())
    overlap, name = float(overlaps[nearest]), f"memory {nearest + 1}"
    error = float(engine.norm(engine.align(trace.final, patterns[nearest]) - patterns[nearest]).max())
    if nearest == 0 and error < EXACT:
        factor = hypercomplex(common_factor(trace.final, patterns[0]))
        how = "exactly" if settings.d == 8 else f"up to the common factor q = {factor}"
        return f"{good(f'✓ Memory 1 is recalled {how}:')} no neuron is off by {EXACT} or more. {end}"
    if overlap <= -NEAR:
        found = f"Near the inverse of {name}"
    elif overlap < NEAR:
        found = "A spurious state" if trace.outcome == "stable" else "No memory is reached"
        found += f"; the nearest is {name}"
    else:
        found = f"Another memory came back: {name}" if nearest else "Near memory 1, but not exact"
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
    return [*found, f"<b>Theorem 3.1</b> {theorem}. In this run it goes from {first} to {last}."]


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
    if end > 0.999 or settings.rule != "widrow-hoff" or settings.order == "clicks":
        return text
    # Tell too much noise from too many patterns by trying a probe that is hardly damaged.
    nudged = engine.normalize(patterns[0] + 0.05 * (trace.probe - patterns[0]))
    if network.overlaps(network.recall(nudged, seed=settings.seed).final, patterns)[0] > 0.999:
        return f"{text} With far less noise and random firing it does come back: the weights are sound."
    return (
        f"{text} Even a slight nudge leads away from it. At a load of p/n = "
        f"{number(settings.p / settings.n, 2)} the pattern is a fixed point, but no longer attracts."
    )
