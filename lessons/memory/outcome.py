"""Where a run ended, and why. Everything here is worked out from the run."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

import engine
from lessons.memory.settings import Memory
from lessons.memory.storing import Store
from lessons.patterns.figures import irregularity
from lessons.scene import Array
from lessons.text import bad, counted, escape, good, listed, number

HEBB_CAPACITY = 0.138


@dataclass(frozen=True)
class Recall:
    settings: Memory
    rule: str
    patterns: Array
    store: Store
    network: engine.Network
    trace: engine.Trace

    @property
    def memory(self) -> Array:
        return np.asarray(self.patterns[self.settings.target])

    @property
    def succeeded(self) -> bool:
        return self.trace.outcome == "stable" and np.array_equal(self.trace.final, self.memory)

    def name(self, pattern: int | None = None) -> str:
        return f"“{escape(self.settings.names[self.settings.target if pattern is None else pattern])}”"

    def overlaps(self, state: Array) -> Array:
        return self.network.overlaps(state, self.patterns)

    def wrong_at(self, steps: Array) -> Array:
        """How many pixels differ from the memory after these steps. A run that has ended stays put."""
        overlaps = self.network.overlap_history(
            self.trace, [self.memory], np.minimum(steps, self.trace.steps)
        )
        return np.asarray(np.rint((1 - overlaps[:, 0]) * self.settings.n / 2), dtype=int)

    @cached_property
    def ending(self) -> str:
        trace = self.trace
        if self.succeeded:
            return good(f"✓ Recalled {self.name()} exactly.")
        if trace.outcome == "cycle":
            return bad(
                f"↻ A cycle of {counted(trace.period or 0, 'step' if trace.synchronous else 'firing')}."
            )
        if trace.outcome == "limit":
            return bad(f"✗ Out of sweeps: not stable after {trace.times[-1]:g}.")
        overlaps = self.overlaps(trace.final)
        if overlaps.max() == 1:
            return bad(f"✗ Another memory: {self.name(int(overlaps.argmax()))}.")
        if overlaps.min() == -1:
            return bad(f"✗ The inverse of {self.name(int(overlaps.argmin()))}.")
        wrong = counted(int((trace.final != self.memory).sum()), "pixel")
        return bad(f"✗ A spurious state{self._mixture(overlaps) or f', {wrong} from {self.name()}'}.")

    @property
    def verdict(self) -> str:
        return self.ending if self.succeeded else f"{self.ending} {self._cause()}"

    def notes(self) -> list[str]:
        found = [f"<b>{self.settings.rules[self.rule]}.</b> {self.store.problem}"] * bool(self.store.problem)
        if self.rule == "given" and (fault := irregularity(self.network.weights)):
            found.append(
                f"<b>Your weights {fault}.</b> The energy can rise, and a run need not settle. Row i holds "
                "the weights into neuron i: our w<sub>ij</sub> is the notes' w<sub>ji</sub>."
            )
        found.append(f"<b>Storage.</b> {self._stability()} {self._crowding()} {self._correlation()}")
        found.append(f"<b>Retrieval.</b> {self._damage()} {self.verdict}")
        return found

    def _mixture(self, overlaps: Array) -> str:
        three = np.sort(np.argsort(-np.abs(overlaps), kind="stable")[:3])
        votes = np.sign(overlaps[three]) @ np.where(self.patterns[three] > 0, 1, -1)
        if np.count_nonzero(overlaps[three]) < 3 or not np.array_equal(votes > 0, self.trace.final > 0):
            return ""
        return ": the mixture of " + listed(
            ["inverted " * int(overlaps[k] < 0) + self.name(k) for k in three]
        )

    def _cause(self) -> str:
        settings, overlaps = self.settings, self.overlaps(self.trace.probe)
        if self.trace.outcome != "stable":
            if fault := irregularity(self.network.weights):
                return f"These weights {fault}, so the energy need not fall."
            if self.trace.synchronous:
                return "Neurons that fire together can undo each other's moves."
        if self.store.unstable[settings.target]:
            return f"{self.name()} itself is not stable{self._why_unstable()}."
        if overlaps[settings.target] < 0:
            return "Too much damage: over half of the probe's pixels were wrong."
        if settings.mixture:
            return f"{self.name()} is stable, but the probe was a blend of three memories."
        rival = int(overlaps.argmax())
        if overlaps[rival] > overlaps[settings.target]:
            return f"Too much damage: the probe was nearer to {self.name(rival)} than to {self.name()}."
        return f"{self.name()} is stable, but the damage took the probe out of its well. {self._why_narrow()}"

    def _why_narrow(self) -> str:
        if self.rule == "trained" and not self.settings.training.margin:
            return "Wells are narrow without the margin."
        return f"Wells are narrow at a load of {number(self._load, 3)}." * (
            self._load > HEBB_CAPACITY and self.rule != "given"
        )

    def _why_unstable(self) -> str:
        if self.store.problem:
            return ": training did not learn this set"
        if self.rule == "given" or self.settings.p == 1:
            return " under these weights"
        if self._stable_if_bipolar:
            return ": Hebb's rule would hold it with ±1 neurons, but not with 0/1"
        load = number(self._load, 3)
        causes = [f"the load p/n is {load}"] * (self._load > HEBB_CAPACITY)
        causes += [f"it is correlated with {self.name(self._nearest[0])}"] * self._is_correlated
        return ": " + (" and ".join(causes) or f"even at a load of {load}, the other patterns disturb it")

    @property
    def _stable_if_bipolar(self) -> bool:
        """Hebb's weights are the same for both kinds of neuron, but those at 0 drop out of every sum."""
        if self.rule != "hebbian" or self.settings.bipolar:
            return False
        return engine.BipolarNetwork(self.network.weights).is_stable(2 * self.memory - 1)

    @property
    def _load(self) -> float:
        return self.settings.p / self.settings.n

    @cached_property
    def _nearest(self) -> tuple[int, float]:
        """The other pattern that is most like the memory or its inverse, and their overlap."""
        overlaps = self.overlaps(self.memory)
        overlaps[self.settings.target] = 0
        nearest = int(np.abs(overlaps).argmax())
        return nearest, float(overlaps[nearest])

    @property
    def _is_correlated(self) -> bool:
        """Whether that overlap is well past the largest that chance gives among so many patterns."""
        chance = (math.sqrt(2 * math.log(self.settings.p)) + 1.5) / math.sqrt(self.settings.n)
        return abs(self._nearest[1]) > chance

    def _stability(self) -> str:
        unstable = [f"{self.name(k)} ({count})" for k, count in enumerate(self.store.unstable) if count]
        if not unstable:
            return "Every stored pattern is stable."
        return f"Not stable, with the number of neurons that would change: {listed(unstable)}."

    def _crowding(self) -> str:
        text = f"The load is p/n = {self.settings.p}/{self.settings.n} = {number(self._load, 3)}."
        if self.rule == "hebbian":
            text += f" Hebb's rule holds random ±1 patterns up to about {HEBB_CAPACITY}"
            text += "." if self.settings.bipolar else ", and fewer with 0/1 neurons."
        return text

    def _correlation(self) -> str:
        nearest, overlap = self._nearest
        if not overlap:
            return ""
        return (
            f"The largest overlap of {self.name()} with another pattern is {number(overlap, 3)}, with "
            f"{self.name(nearest)}. Two random patterns would have about ±{number(self.settings.n**-0.5, 3)}"
            + (", so these are correlated." if self._is_correlated else ".")
        )

    def _damage(self) -> str:
        wrong = int((self.trace.probe != self.memory).sum())
        return f"The probe differs from {self.name()} in {wrong} of {self.settings.n} pixels."
