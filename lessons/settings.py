"""The base of every lesson's settings: one frozen, validated, versioned value."""

import hashlib
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field, ValidationError

LAST_SEED = 999_999
Seed = Annotated[int, Field(ge=0, le=LAST_SEED)]
Percent = Annotated[int, Field(ge=0, le=100)]
Order = Literal["random", "cyclic", "synchronous"]
ORDERS = {"random": "Random", "cyclic": "In turn: 1, 2, …", "synchronous": "All at once"}


class Value(BaseModel):
    """A frozen, validated part of some settings."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True)


class Settings(Value):
    """Everything that decides one lesson's screen. Links and lesson files store these fields by name."""

    VIEW: ClassVar[frozenset[str]] = frozenset()
    """Fields that change how the run is shown, and so keep the player's position."""
    KEPT: ClassVar[frozenset[str]] = frozenset()
    """Fields that hold what the viewer drew or uploaded. Presets and guided steps leave them alone."""

    v: Literal[1] = 1

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> Self:
        """Settings from outside data, or a ValueError in plain words."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise ValueError(_in_plain_words(error)) from None

    def but(self, **changes: Any) -> Self:
        return self.of(dict(self) | changes)

    def keeping(self, current: Self) -> Self:
        """These settings, with the viewer's own material carried over from the current ones."""
        return self.but(**{name: getattr(current, name) for name in self.KEPT})

    def digest(self, *, of_run: bool = False) -> str:
        text = type(self).__module__ + self.model_dump_json(exclude=set(self.VIEW) if of_run else None)
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    @property
    def private(self) -> bool:
        """Whether these settings hold uploads that must stay out of the address and of shared caches."""
        return False

    def without_material(self) -> tuple[Self, list[str]]:
        """Settings that fit in an address, and the names of what had to be left out."""
        return self, []


def check_weight_sizes(weights: ArrayLike) -> None:
    """Weights far outside this range would give numbers that do not fit on the screen."""
    sizes = np.abs(weights)
    if np.any(sizes > 1e6) or np.any((sizes > 0) & (sizes < 1e-15)):
        raise ValueError("A weight must be 0, or between 1e-15 and 1,000,000 in size.")


def _in_plain_words(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    name = ".".join(part for part in first["loc"] if isinstance(part, str) and part.isidentifier())[:40]
    if name == "v":
        return "It has a format version that this release of Hopfield Lab does not know."
    if first["type"] == "extra_forbidden":
        return f"There is no setting called “{str(first['loc'][-1])[:40]}”."
    if first["type"] == "missing":
        return f"“{name}” is missing."
    if first["type"] == "too_long":
        return f"“{name}” can hold at most {first['ctx']['max_length']} entries."
    return f"“{name}” cannot be {repr(first['input'])[:40]}. {first['msg'].replace('Input', 'It')}."
