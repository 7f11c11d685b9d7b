"""Every quantity in the proof, for the firing that leads to each frame."""

from dataclasses import dataclass

import numpy as np

import engine
from lessons.hyper_caption import turn
from lessons.scene import Array, Timeline
from lessons.text import without_dust

TRUSTED = 1e-12  # of the energy's size: a difference this large still has three true digits
FRAMES_AT_ONCE = 64


@dataclass(frozen=True)
class Firings:
    """One entry for each frame. In a synchronous step, the neuron is the first, as if it fired alone."""

    neuron: Array
    old: Array
    v: Array
    own: Array
    """The real part of w_kk."""
    turned: Array
    """1 − Re(x̄x′), which is 1 − cos θ."""
    row: Array
    column: Array
    """What the weights into the neuron, and those out of it, add to the change of energy."""
    identity: Array
    """−(|v| + w_kk)(1 − Re(x̄x′)). In a synchronous step, its sum over all neurons."""
    before: Array
    after: Array
    """Equation (5), worked out afresh on the two states. The trace adds up changes instead."""
    resolution: float
    """The smallest change of energy that subtracting two energies can measure."""

    @property
    def length(self) -> Array:
        return engine.norm(self.v)

    @property
    def degrees(self) -> Array:
        return np.asarray(np.degrees(2 * np.arcsin(np.sqrt(np.minimum(self.turned / 2, 1)))))

    @property
    def measured(self) -> Array:
        return np.asarray(self.after - self.before)

    @property
    def rose(self) -> Array:
        return self.measurable(self.measured) & (self.measured > 0)

    def measurable(self, change: Array) -> Array:
        return np.asarray(np.abs(change) >= self.resolution)


def firings_of(network: engine.Network, trace: engine.Trace, frames: Timeline) -> Firings:
    weights, steps = network.weights, frames.steps
    earlier = np.maximum(steps - 1, 0)
    states, states_after = trace.states_at(earlier), trace.states_at(steps)
    neuron = np.zeros_like(steps) if trace.synchronous else np.append(0, trace.neurons)[steps]
    fired = np.arange(len(steps)), neuron
    old, new, own = states[fired], states_after[fired], weights.diagonal()[0]

    potentials = np.insert(trace.potentials, 0, 0, axis=0)[steps]
    if trace.synchronous:
        identity = _identity(potentials, own, turn(states, states_after)).sum(axis=1)
        potentials = potentials[:, 0]
    else:
        identity = _identity(potentials, own[neuron], turn(old, new))

    # Re(āb) is the dot product of a and b, and a real part ignores brackets.
    self_weight, outgoing = weights[neuron, neuron], engine.conjugate(weights.swapaxes(0, 1))
    received = potentials - engine.multiply(self_weight, old)
    sent = np.concatenate(
        [
            engine.multiply(outgoing[neuron[at]], states[at]).sum(axis=1)
            for at in np.array_split(fired[0], 1 + len(steps) // FRAMES_AT_ONCE)
        ]
    ) - engine.multiply(engine.conjugate(self_weight), old)

    after = np.array([network.energy(state) for state in states_after])
    before = np.roll(after, 1)
    for frame in np.flatnonzero(np.diff(steps, prepend=0) != 1):  # the start, and frames after a gap
        before[frame] = network.energy(states[frame])
    # The energy's terms can cancel, so the weights have a say in how much rounding it carries.
    size = max(float(np.abs(after).max()), float(np.linalg.norm(weights))) or 1
    return Firings(
        neuron=neuron,
        old=without_dust(old, 1),
        v=potentials,
        own=own[neuron],
        turned=turn(old, new),
        row=-np.vecdot(new - old, received) / 2,
        column=-np.vecdot(new - old, sent) / 2,
        identity=identity,
        before=before,
        after=after,
        resolution=10 ** np.ceil(np.log10(TRUSTED * size)),
    )


def strength(v: Array, own: Array) -> Array:
    """|v| + w_kk, the identity's first factor."""
    total = engine.norm(v) + own
    return np.where(np.abs(total) > TRUSTED * np.abs(own), total, 0.0)


def _identity(v: Array, own: Array, turned: Array) -> Array:
    return np.asarray(0 - strength(v, own) * turned)
