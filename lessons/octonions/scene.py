"""The scene for each view. All are still: nothing runs here."""

from lessons.lesson import Progress, unwatched
from lessons.octonions.calculator import calculator_scene
from lessons.octonions.laws import laws_scene
from lessons.octonions.settings import Octonions
from lessons.octonions.unit_views import table_scene, triples_scene
from lessons.scene import Scene

SCENES = {"table": table_scene, "calculator": calculator_scene, "laws": laws_scene, "triples": triples_scene}


def build(settings: Octonions, progress: Progress = unwatched) -> Scene:
    return SCENES[settings.view](settings)
