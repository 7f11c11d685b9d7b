"""How a network is trained by the notes' rule. A recipe is short, and always gives the same weights."""

from typing import Any, Literal

import numpy as np

import engine
from lessons.lesson import Progress, unwatched
from lessons.patterns.settings import PatternSet
from lessons.scene import Array
from lessons.scripts import literal
from lessons.settings import Value
from lessons.three_neurons.settings import NOTES_WEIGHTS

Start = Literal["zero", "notes", "given"]
STARTS: dict[Start, str] = {"zero": "Zero", "notes": "The notes' network", "given": "Your table"}
LITERAL_EPOCHS = 100  # it can correct most neurons in every epoch, which makes a long record


class Recipe(Value):
    margin: bool = False
    literal: bool = False
    start: Start = "zero"

    def fits(self, n: int, given: int) -> bool:
        """Whether the start weights are for n neurons, if the viewer's table is for `given`."""
        return n == {"zero": n, "notes": len(NOTES_WEIGHTS), "given": given}[self.start]

    def start_weights(self, settings: PatternSet) -> Array | None:
        """Training keeps weights symmetric with a zero diagonal, so it starts from the nearest such."""
        if self.start == "zero":
            return None
        weights = np.array(NOTES_WEIGHTS if self.start == "notes" else settings.weights)
        return np.asarray((weights + weights.T) / 2 - np.diag(np.diagonal(weights)))

    def train(
        self,
        settings: PatternSet,
        progress: Progress = unwatched,
        *,
        bipolar: bool = False,
        record: bool = True,
    ) -> engine.Training:
        patterns, start = as_states(settings.cells, bipolar), self.start_weights(settings)
        return engine.train_widrow_hoff(
            patterns, start, **self._options(bipolar), record=record, progress=progress
        )

    def script_lines(self, settings: PatternSet, *, bipolar: bool = False) -> list[str]:
        """Lines that define `training`, given `patterns`."""
        start = self.start_weights(settings)
        options = ", ".join(f"{name}={value}" for name, value in self._options(bipolar).items())
        if start is None:
            return [f"training = engine.train_widrow_hoff(patterns, {options})"]
        return [
            f"start = {literal(start)}",
            f"training = engine.train_widrow_hoff(patterns, start, {options})",
        ]

    def _options(self, bipolar: bool) -> dict[str, Any]:
        reading = {"literal": True, "max_epochs": LITERAL_EPOCHS} if self.literal else {}
        return {"margin": self.margin} | reading | ({"bipolar": True} if bipolar else {})


def as_states(cells: Array, bipolar: bool) -> Array:
    return 2 * cells - 1 if bipolar else cells


def pattern_lines(settings: PatternSet, *, bipolar: bool = False) -> list[str]:
    """Lines of a script that define `patterns`."""
    kind = "bipolar" if bipolar else "binary"
    random = (
        f"engine.random_patterns({kind!r}, p={settings.random}, n={settings.n}, seed={settings.pattern_seed})"
    )
    if not settings.stored:
        return [f"patterns = {random}"]
    drawings = ("".join(".#"[cell] for cell in pattern) for pattern in settings.cells[: len(settings.stored)])
    return [
        f"drawings = [  # each is {settings.rows} × {settings.columns}, row by row",
        *(f'    "{drawing}",' for drawing in drawings),
        "]",
        f'patterns = np.array([[1 if cell == "#" else {-bipolar} for cell in text] for text in drawings])',
        *[f"patterns = np.vstack([patterns, {random}])"] * bool(settings.random),
    ]
