"""What the player says about a run: its labels, its opening and its verdict."""

from lessons.photos.damage import deviation, hidden_lines
from lessons.photos.ending import Ending
from lessons.photos.run import Recall
from lessons.photos.settings import RULES, Photos
from lessons.text import bad, counted, escape, good, number


def label(name: str, longest: int = 10) -> str:
    """A picture's name as HTML. The end of a long name stays, since cameras number their files."""
    stem = name.rpartition(".")[0] or name
    return escape(stem if len(stem) <= longest else f"{stem[: longest - 5]}…{stem[-4:]}")


def named(name: str) -> str:
    return f"“{label(name, 16)}”"


def damage(settings: Photos) -> str:
    return {
        "replace": f"{settings.amount}% replaced",
        "noise": f"noise, σ = {settings.amount}%",
        "hide": "grey is hidden",
        "scribble": "scribbled on",
    }[settings.damage]


def opening(run: Recall) -> str:
    settings = run.settings
    pixels = counted(int(run.probe.damaged.sum()), "pixel")
    lines = counted(len(hidden_lines(settings)), "row" if settings.part in ("top", "bottom") else "column")
    how = {
        "replace": f"{pixels} replaced by random colours",
        "noise": f"Gaussian noise of σ = {number(deviation(settings))} on each channel, clipped to 0…255",
        "hide": f"{lines} hidden: {pixels} set to random octonions",
        "scribble": f"{pixels} painted over",
    }[settings.damage]
    stand_in = f", which stands in for {named(settings.picture)}," * (settings.picture in run.album.twins)
    return (
        f"{RULES[settings.rule]} stored {counted(len(run.patterns), 'picture')} in the weights between "
        f"{settings.n:,} octonion neurons, one for each pixel.<br>"
        f"The probe is {named(run.album.chosen)}{stand_in} with {how}."
    )


def verdict(run: Recall, ending: Ending) -> str:
    chosen, nearest = named(run.album.chosen), named(run.album.names[ending.nearest])
    overlap = number(run.overlaps[ending.nearest], 4)
    off = f"no channel is off by more than {ending.error}/255" if ending.error else "every pixel is exact"
    found = {
        "exact": f"{good(f'✓ {chosen} is back:')} {off}.",
        "tinted": f"<b>≈ Close to {chosen}, but not exact:</b> channels are off by up to {ending.error}/255.",
        "another": f"{bad(f'✗ The run went to {nearest} instead')} (overlap {overlap}).",
        "inverse": f"{bad(f'✗ The inverse of {nearest}')} (overlap {overlap}).",
        "spurious": f"{bad('✗ None of the pictures;')} the strongest overlap is with {nearest} ({overlap}).",
    }[ending.kind]
    outcome = {"stable": "Stable", "cycle": "In a cycle", "limit": "Still moving"}[run.trace.outcome]
    repelled = f" {bad(f'{chosen} does not attract.')}" * (ending.pull == "none")
    return f"{found} {outcome} after {counted(round(run.trace.times[-1]), 'sweep')}.{repelled}"
