"""From a counted trial to the lesson that plays it."""

from lessons.capacity.curves import chosen_one_step, chosen_point
from lessons.capacity.points import LOST, NEAR, SHARP, TWO_STATE, Point
from lessons.capacity.settings import Capacity
from lessons.cv_ohnn.settings import CvOhnn
from lessons.memory import random_trial
from lessons.settings import Settings

WATCHED = (SHARP, NEAR, LOST)
"""The endings that have a run. A key reports its place here."""


def screen_of(point: Point, seed: int) -> tuple[str, Settings]:
    """The address and the settings of the lesson that plays this trial."""
    kind, rule, n, p, noise = point.kind, point.rule, point.n, point.p, point.noise
    if kind in TWO_STATE:
        return "memory", random_trial(kind, rule, n, p, noise, seed)
    return "cv-ohnn", CvOhnn().but(kind=kind, rule=rule, n=n, p=p, noise=noise, seed=seed)


def obstacle(point: Point) -> str:
    """Why the trials of this point cannot be watched, if they cannot."""
    try:
        screen_of(point, point.seed)
    except ValueError as error:
        return f"These runs cannot be watched. {str(error).replace('This lesson', 'Their lesson')}"
    return ""


def watched(settings: Capacity, key: int) -> tuple[str, Settings] | None:
    """The trial that a key beside the chosen point opens."""
    if key not in range(len(WATCHED)):
        return None
    if settings.against == "one-step":
        row = chosen_one_step(settings)
        if row is None:
            return None
        return "memory", random_trial("bipolar", "hebbian", row.n, row.p, 0, row.example).but(
            order="synchronous"
        )
    point = chosen_point(settings)
    if point is None or WATCHED[key] not in point.endings or obstacle(point):
        return None
    return screen_of(point, point.first_seed(WATCHED[key]))
