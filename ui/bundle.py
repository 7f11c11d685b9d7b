"""The browser's code and styles, read once from assets/."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
_LESSON_STYLES = sorted(f"lessons/{file.name}" for file in ASSETS.glob("lessons/*.css"))
_PLOTLY = distribution("plotly")
PLOTLY_FILE = Path(str(_PLOTLY.locate_file("plotly/package_data/plotly.min.js")))
PLOTLY_ADDRESS = f"vendor/plotly-{_PLOTLY.version}.min.js"


@cache
def _joined(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text(encoding="utf-8") for name in names)


def player_code() -> str:
    parts = ("basics", "payload", "plot", "grid", "diagram", "transport", "player")
    return _joined(*(f"player/{part}.js" for part in parts))


def pad_code() -> str:
    return _joined("player/basics.js", "player/pad.js")


def styles(*more: str) -> str:
    return _joined("player/colours.css", "player/player.css", "player/marks.css", *_LESSON_STYLES, *more)


def page_styles() -> str:
    return f"<style>{styles('page.css')}</style>"
