"""What the lesson says about a training run: each correction, the verdict, and the explanations."""

import numpy as np

import engine
from engine.widrow_hoff import MARGIN
from lessons.patterns.figures import MOST_BY_HAND, irregularity, products
from lessons.scene import Array, Text
from lessons.text import bad, counted, escape, good, listed, number, rounded
from lessons.widrow_hoff.record import Record
from lessons.widrow_hoff.settings import WidrowHoff

CASES = (
    "<b>It should be off, but s ≥ 0: decrease.</b>",
    "<b>It should be on, but s &lt; 0: increase.</b>",
    f"<b>It is off, but s &gt; −{MARGIN} is inside the margin: decrease.</b>",
    f"<b>It is on, but s &lt; {MARGIN} is inside the margin: increase.</b>",
)
NO_INPUTS = "No other neuron is on, so no weight changes."


def caption(settings: WidrowHoff, run: Record) -> Text:
    c, names = run.training.corrections, [escape(name) for name in settings.names]
    s, on = run.of(c.potential), run.of(c.target) > 0
    patterns, neurons = run.of(c.pattern), run.of(c.neuron)
    inputs = np.count_nonzero(run.training.shares, axis=1)[patterns] - run.training.shares[patterns, neurons]
    active = settings.cells.sum(axis=1)[patterns] - on
    numbers = {
        "epoch": run.of(c.epoch) + 1,
        "i": neurons + 1,
        "s": rounded(s),
        "divisor": run.of(c.divisor),
        "delta": rounded(run.of(c.delta)),
    }
    texts = {
        "pattern": [names[k] for k in patterns],
        "by": ["active inputs" if settings.margin and count else "n" for count in active],
        "terms": [f"the sum of its {counted(count, 'weight')} from neurons that are on" for count in active],
        "added": [_added(int(count), settings.literal) for count in inputs],
    }
    if settings.n <= MOST_BY_HAND:
        cells = settings.cells
        for frame, k in enumerate(run.frames.steps[1:-1] - 1, 1):
            texts["terms"][frame], texts["added"][frame] = by_hand(run.training, cells, k)

    opening = "<b>Epoch {epoch}, pattern “{pattern}”, neuron {i}:</b> s = {terms} = <b>{s}</b>."
    sums = ("−0.1 − {s}", "0.1 − ({s})", "−0.1 − ({s})", "0.1 − {s}")
    templates = [
        f"{opening}<br>{case} Δ = (t − s)/{{by}} = ({difference})/{{divisor}} = "
        f"<b>{{delta}}</b>.<br>{{added}}"
        for case, difference in zip(CASES, sums, strict=True)
    ]
    choice = on + 2 * ((s >= 0) == on)
    choice[[0, -1]] = 4, 5
    return Text(
        [*templates, _before(settings, run.training), _after(run.training)], {**numbers, **texts}, choice
    )


def by_hand(training: engine.Training, patterns: Array, k: int) -> tuple[str, str]:
    """The terms of s in correction k, and what becomes of each weight."""
    c = training.corrections
    i, before, after = c.neuron[k], training.weights_at(k), training.weights_at(k + 1)
    changed = [j for j in np.flatnonzero(training.shares[c.pattern[k]]) if j != i]
    delta = f"{'−' if c.delta[k] < 0 else '+'} {number(abs(c.delta[k]))}"
    changes = [
        f"w<sub>{i + 1}{j + 1}</sub> = w<sub>{j + 1}{i + 1}</sub> = "
        + f"{number(before[i, j])} {delta} = " * (len(changed) <= 3)
        + f"<b>{number(after[i, j])}</b>"
        for j in changed
    ]
    return products(before[i], patterns[c.pattern[k]]), f"Now {listed(changes)}." if changes else NO_INPUTS


def verdict(training: engine.Training) -> str:
    if not training.converged:
        return bad(f"✗ {training.reason}")
    work = f"{counted(training.epochs, 'epoch')}, with {counted(len(training.corrections), 'correction')}"
    return good(f"✓ Learned in {work}: every pattern is stable.")


def notes(settings: WidrowHoff, training: engine.Training) -> list[str]:
    found = []
    if fault := _start_fault(settings):
        found.append(
            f"<b>Your start weights {fault}.</b> Training needs w<sub>ij</sub> = w<sub>ji</sub> and "
            "w<sub>ii</sub> = 0, so it starts from the mean of each pair and a zero diagonal. To run your "
            "weights as they are, give them to the Memory lesson."
        )
    if training.conflicts:
        return [*found, f"<b>No weights can store this set.</b> {' '.join(training.conflicts)}"]
    if training.converged:
        return [*found, _firmness(settings, training)]
    return [*found, _still_wrong(settings, training), _why_not(settings)]


def _added(count: int, literal: bool) -> str:
    if not count:
        return NO_INPUTS
    source = "all the other neurons" if literal else "neurons that are on"
    return f"Δ is added to its {counted(count, 'weight')} from {source}, and to the same links the other way."


def _start_fault(settings: WidrowHoff) -> str:
    return irregularity(np.array(settings.weights)) if settings.start == "given" else ""


def _before(settings: WidrowHoff, training: engine.Training) -> str:
    start = {"zero": "zero weights", "notes": "the notes' weights", "given": "your weights"}[settings.start]
    lines = [
        f"Training starts from {start}, with n = {settings.n} neurons and {counted(settings.p, 'pattern')}.",
        "In each epoch every pattern is shown, and every neuron is tested in turn. Each step is one "
        "correction.",
    ]
    if fault := _start_fault(settings):
        lines.append(bad(f"Your weights {fault}: each pair was averaged, and the diagonal set to 0."))
    if training.conflicts:
        lines.append(bad(f"This cannot succeed. {training.conflicts[0]}"))
    return "<br>".join(lines)


def _after(training: engine.Training) -> str:
    last = int(training.errors_per_epoch[-1])
    if not last:
        return f"<b>Epoch {training.epochs}</b> corrects nothing, so training ends."
    return f"<b>Epoch {training.epochs}</b> still needed {counted(last, 'correction')}. Training stops here."


def _firmness(settings: WidrowHoff, training: engine.Training) -> str:
    sums = np.abs([training.network.potentials(pattern) for pattern in settings.cells])
    pattern, neuron = np.unravel_index(sums.argmin(), sums.shape)
    if settings.margin:
        advice = f"The margin keeps every sum at least {MARGIN} from 0, except where no other neuron is on."
    elif sums.min() >= MARGIN:
        advice = f"That is outside the margin of {MARGIN} already."
    else:
        advice = (
            "The notes' rule stops as soon as every neuron fires rightly, however narrowly, so a little "
            "noise can flip one. The margin trains on until the sums are well away from 0."
        )
    return (
        f"<b>How firmly are they stored?</b> The sum nearest to 0 is that of neuron {neuron + 1} in "
        f"“{escape(settings.names[pattern])}”, with |s| = {number(sums.min())}. {advice}"
    )


def _still_wrong(settings: WidrowHoff, training: engine.Training) -> str:
    wrong: dict[int, list[str]] = {}
    for pattern, neuron in training.wrong_neurons:
        wrong.setdefault(pattern, []).append(str(neuron + 1))
    places = (f"{listed(neurons, 30)} in “{escape(settings.names[k])}”" for k, neurons in wrong.items())
    return f"<b>Neurons still wrong:</b> {'; '.join(places) or 'none, but some sums are inside the margin'}."


def _why_not(settings: WidrowHoff) -> str:
    if settings.literal:
        return (
            "<b>Why?</b> The literal reading also changes the weights from neurons that are off. They add "
            "nothing to this sum, so changing them only disturbs the others. Switch it off to see whether "
            "that is the cause, or the set itself."
        )
    return (
        "<b>Why?</b> Each neuron must tell the patterns in which it is on from those in which it is off, by "
        "one weighted sum of the others: they must be <i>linearly separable</i>. And each pair of neurons "
        "shares one weight. Either no weights do all that, or they take more epochs to find."
    )
