"""Which patterns are stored, on what grid, and the viewer's own patterns and weights."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import Field, model_validator

import engine
from engine.tables import Table
from engine.typed import quoted
from lessons.patterns.drawing import LONGEST_NAME, Drawing, Shape, check_two_state, drawn, from_rows, squarest
from lessons.patterns.library import BUILT_IN, OPENING
from lessons.scene import Array
from lessons.settings import Seed, Settings, check_weight_sizes

MOST_OWN = 400
MOST_GIVEN = 400  # neurons: more weights would not fit in a lesson file


class PatternSet(Settings):
    KEPT = frozenset({"own", "weights"})
    LARGEST_SIDE: ClassVar[int]
    MOST_PATTERNS: ClassVar[int]

    rows: int
    columns: int
    stored: Annotated[tuple[str, ...], Field(max_length=MOST_OWN)]
    """Names of built-in or own patterns. Each is stretched to the grid."""
    random: Annotated[int, Field(ge=0)] = 0
    """How many random patterns are stored after those."""
    pattern_seed: Seed = 0
    own: Annotated[tuple[Drawing, ...], Field(max_length=MOST_OWN)] = ()
    """All that the viewer drew or uploaded, stored or not."""
    weights: Annotated[tuple[tuple[float, ...], ...], Field(max_length=MOST_GIVEN)] = ()
    """The viewer's own, in use or not. weights[i][j] leads from neuron j into neuron i."""

    @model_validator(mode="after")
    def _is_a_set_of_patterns(self) -> Self:
        self._check_limits(self.n if min(self.shape) > 0 else 0, self.p)
        shelf = self.shelf
        if len(shelf) < len(BUILT_IN) + len(self.own) or len(set(self.stored)) < len(self.stored):
            raise ValueError("Two patterns have the same name.")
        for name in self.stored:
            if name not in shelf:
                raise ValueError(f"There is no pattern called {quoted(name)}.")
        if any(len(row) != len(self.weights) for row in self.weights):
            raise ValueError("Weights must be a square table, with a row and a column for each neuron.")
        check_weight_sizes(self.weights)
        return self

    @classmethod
    def _check_limits(cls, n: int, p: int) -> None:
        side = cls.LARGEST_SIDE
        if not 2 <= n <= side**2:
            raise ValueError(f"This lesson takes 2 to {side**2:,} neurons, as in a grid of {side} × {side}.")
        if not 1 <= p <= cls.MOST_PATTERNS:
            raise ValueError(f"This lesson stores 1 to {cls.MOST_PATTERNS} patterns.")

    @property
    def shape(self) -> Shape:
        return self.rows, self.columns

    @property
    def n(self) -> int:
        return self.rows * self.columns

    @property
    def p(self) -> int:
        return len(self.stored) + self.random

    @property
    def shelf(self) -> dict[str, Drawing]:
        """Every pattern that could be stored."""
        return {drawing.name: drawing for drawing in self.own} | BUILT_IN

    @property
    def names(self) -> list[str]:
        return [*self.stored, *(f"random {k + 1}" for k in range(self.random))]

    @property
    def cells(self) -> Array:
        """The stored patterns, one a row, as 0/1."""
        shelf, cells = self.shelf, []
        if self.random:
            cells = list(engine.random_patterns("binary", self.random, self.n, self.pattern_seed))
        return np.array([*(shelf[name].on_grid(self.shape) for name in self.stored), *cells])

    def restocked(self, **changes: Any) -> Self:
        """With another grid or other patterns. A lesson also adjusts whatever depends on them."""
        return self.but(**changes)

    def with_collection(self, collection: str) -> Self:
        rows, columns = BUILT_IN[OPENING[collection][0]].shape
        return self.restocked(rows=rows, columns=columns, stored=OPENING[collection], random=0)

    def adding(self, drawings: Sequence[Drawing], *, alone: bool = False) -> Self:
        """Store these too. If `alone`, store only these, on their own grid."""
        own, names = _shelved(self.own, drawings)
        if len(own) > MOST_OWN:
            raise ValueError(f"You can keep {MOST_OWN} patterns of your own. Delete the unused ones first.")
        if not alone:
            return self.restocked(own=own, stored=tuple(dict.fromkeys([*self.stored, *names])))
        rows, columns = drawings[0].shape
        return self.restocked(own=own, stored=names, random=0, rows=rows, columns=columns)

    def with_table(self, table: Table, *, one_picture: bool = False) -> Self:
        """Store a pattern for each row in place of the others, or add the whole table as one pattern."""
        p, n = (1, table.values.size) if one_picture else table.values.shape
        self._check_limits(n, p)
        check_two_state(table.values)
        if one_picture:
            picture = drawn("table", table.values, table.values.shape[1])
            return self.adding([picture], alone=picture.shape != self.shape)
        return self.adding(from_rows(table, self._grid_for(n)[1]), alone=True)

    def with_weights(self, weights: Array) -> Self:
        """If they are for another number of neurons, a random pattern stands in for the stored ones."""
        n, columns = weights.shape
        if n != columns:
            raise ValueError(f"Weights must be a square table, but this one is {n} × {columns}.")
        self._check_limits(n, 1)
        if n > MOST_GIVEN:
            raise ValueError(f"A table of weights can be for {MOST_GIVEN} neurons at most.")
        rows, columns = self._grid_for(n)
        sized = self if n == self.n else self.restocked(rows=rows, columns=columns, stored=(), random=1)
        return sized.but(weights=weights.tolist())

    def without_unused(self) -> Self:
        return self.but(own=[drawing for drawing in self.own if drawing.name in self.stored])

    def keeping(self, current: Self) -> Self:
        own = _shelved(self.own, current.own)[0][:MOST_OWN]
        return self.but(own=own, weights=self.weights or current.weights)

    def without_material(self) -> tuple[Self, list[str]]:
        stored = tuple(name for name in self.stored if name in BUILT_IN)
        random = self.random or int(not stored)
        names = [drawing.name for drawing in self.own]
        if len(names) > 12:
            names = [*names[:10], f"{len(names) - 10} other patterns"]
        rest = self.restocked(own=(), weights=(), stored=stored, random=random)
        return rest, names + ["your weights"] * bool(self.weights)

    def _grid_for(self, n: int) -> Shape:
        known = (self.shape, *(drawing.shape for drawing in BUILT_IN.values()))
        return next((shape for shape in known if shape[0] * shape[1] == n), squarest(n))


def _shelved(own: Sequence[Drawing], drawings: Iterable[Drawing]) -> tuple[list[Drawing], list[str]]:
    """The own patterns with these added, and the name that each got. A name that is taken gets a number."""
    shelf, names = BUILT_IN | {drawing.name: drawing for drawing in own}, []
    for drawing in drawings:
        numbered = (f"{drawing.name[: LONGEST_NAME - 6]} ({k})" for k in itertools.count(2))
        for name in itertools.chain([drawing.name], numbered):
            renamed = drawing.model_copy(update={"name": name})
            if name not in names and shelf.setdefault(name, renamed) == renamed:
                names.append(name)
                break
    return list(shelf.values())[len(BUILT_IN) :], names
