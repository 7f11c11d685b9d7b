"""Which pictures are stored, which one is damaged, and how."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from lessons.settings import Percent, Seed, Settings, Value

BuiltIn = Literal["astronaut", "cat", "coffee", "raccoon", "rocket", "hopper", "camera", "coins"]
BUILT_IN: tuple[BuiltIn, ...] = get_args(BuiltIn)
RULES = {"widrow-hoff": "Widrow-Hoff", "hebbian": "Hebb"}
DAMAGES = {
    "replace": "Replace pixels",
    "noise": "Gaussian noise",
    "hide": "Hide a part",
    "scribble": "Scribble",
}
PARTS = {"bottom": "Bottom", "top": "Top", "left": "Left", "right": "Right"}
MOST_PICTURES, FULL_SIZE, SCRIBBLE_SIZE, LONGEST_NAME = 16, 64, 32, 120
_BASE64_LENGTH = FULL_SIZE * FULL_SIZE * 4


class Upload(Value):
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    rgb: Annotated[
        str, Field(min_length=_BASE64_LENGTH, max_length=_BASE64_LENGTH, pattern="^[A-Za-z0-9+/]*$")
    ]
    """The red, green and blue bytes of 64×64 pixels, row by row, in Base64."""


class Photos(Settings):
    VIEW = frozenset({"pixel", "unrotated"})
    KEPT = frozenset({"uploads", "scribble"})

    built_in: Annotated[tuple[BuiltIn, ...], Field(max_length=len(BUILT_IN))] = BUILT_IN
    uploads: Annotated[tuple[Upload, ...], Field(max_length=MOST_PICTURES)] = ()
    size: Literal[32, 64] = 32
    rule: Literal["widrow-hoff", "hebbian"] = "widrow-hoff"
    picture: Annotated[str, Field(max_length=LONGEST_NAME)] = "astronaut"
    """The name of the picture that is damaged."""
    damage: Literal["replace", "noise", "hide", "scribble"] = "replace"
    amount: Percent = 60
    """The share of pixels replaced or hidden, or the noise's standard deviation as a share of 255."""
    part: Literal["bottom", "top", "left", "right"] = "bottom"
    scribble: str = ""
    """32×32 cells of 0 and 1, row by row, at either size. Empty stands for a sample scribble."""
    order: Literal["random", "cyclic"] = "random"
    seed: Seed = 0
    pixel: int | None = None
    """Whose components are plotted, from 0 and row by row. None is a damaged pixel near the middle."""
    unrotated: bool = False
    """Plot the components with the pixel's rotation undone."""

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not self.names:
            raise ValueError("At least one picture must stay stored.")
        if len(self.names) > MOST_PICTURES:
            raise ValueError(f"This lesson stores at most {MOST_PICTURES} pictures. Remove one first.")
        if len(set(self.names)) < len(self.names) or any(upload.name in BUILT_IN for upload in self.uploads):
            raise ValueError("Two pictures have the same name.")
        if self.picture not in self.names:
            raise ValueError("The picture to damage must be one of the stored pictures.")
        if len(self.scribble) not in (0, SCRIBBLE_SIZE**2) or self.scribble.strip("01"):
            raise ValueError(f"A scribble is {SCRIBBLE_SIZE}×{SCRIBBLE_SIZE} cells, each 0 or 1.")
        if self.pixel is not None and not 0 <= self.pixel < self.n:
            raise ValueError(f"The picture has only the pixels 1 to {self.n:,}.")
        return self

    @property
    def n(self) -> int:
        return self.size**2

    @property
    def names(self) -> list[str]:
        return [*self.built_in, *(upload.name for upload in self.uploads)]

    def storing(self, built_in: tuple[BuiltIn, ...], uploads: tuple[Upload, ...]) -> Self:
        """Other pictures. If the damaged one is gone, the first takes its place."""
        names = [*built_in, *(upload.name for upload in uploads)]
        picture = self.picture if self.picture in names else next(iter(names), "")
        return self.but(built_in=built_in, uploads=uploads, picture=picture)

    def resized(self, size: int) -> Self:
        """The plotted pixel stays at its place in the picture."""
        if self.pixel is None:
            return self.but(size=size)
        row, column = (place * size // self.size for place in divmod(self.pixel, self.size))
        return self.but(size=size, pixel=row * size + column)

    def keeping(self, current: Self) -> Self:
        """Built-in pictures make room for the uploads, the damaged one last of all."""
        wanted = sorted(self.built_in, key=lambda name: name != self.picture)
        room = wanted[: MOST_PICTURES - len(current.uploads)]
        built_in = tuple(name for name in self.built_in if name in room)
        return self.storing(built_in, current.uploads).but(scribble=current.scribble)

    @property
    def private(self) -> bool:
        return bool(self.uploads)

    def without_material(self) -> tuple[Self, list[str]]:
        return self.storing(self.built_in or BUILT_IN, ()), [upload.name for upload in self.uploads]
