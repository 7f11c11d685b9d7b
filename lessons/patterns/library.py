"""The built-in patterns. Links refer to them by name, so a released one must never change."""

from pathlib import Path

from lessons.patterns.drawing import Drawing, drawn

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "patterns"
COLLECTIONS = {"three": "Three neurons", "shapes": "Shapes", "digits": "Digits", "letters": "Letters"}
OPENING = {
    "three": ("011", "101"),
    "shapes": ("plus", "cross", "box"),
    "digits": ("zero", "one", "two", "four"),
    "letters": ("A", "C", "H", "T", "Z"),
}
"""What is stored when a collection is chosen."""


def _read(collection: str) -> list[Drawing]:
    """Patterns stand side by side under their names, with # for on."""
    blocks = (FOLDER / f"{collection}.txt").read_text(encoding="utf-8").split("\n\n")
    return [
        drawn(name, [cell == "#" for cell in "".join(rows)], len(rows[0]))
        for block in blocks
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True)
    ]


BUILT_IN = {drawing.name: drawing for collection in COLLECTIONS for drawing in _read(collection)}
