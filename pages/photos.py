from lessons.photos import LESSON
from lessons.photos.settings import DAMAGES, PARTS, RULES, Photos
from lessons.settings import ORDERS
from ui.page import LessonPage
from ui.photo_controls import picture_controls, scribble_pad

AMOUNTS = {"replace": "Replaced %", "noise": "Noise σ %", "hide": "Hidden %"}

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings

with page.toolbar:
    controls.select("damage", "Damage", DAMAGES, width=160)
    if settings.damage in AMOUNTS:
        controls.number("amount", AMOUNTS[settings.damage], step=5)

if settings.damage == "scribble":
    with page.more("Draw"):
        scribble_pad(controls)

with page.toolbar:
    controls.segments("rule", "Weights", RULES)
    controls.segments("size", "Pixels", {32: "32×32", 64: "64×64"}, value=settings.size, apply=Photos.resized)

with page.more("Pictures"):
    picture_controls(controls)

with page.more("More"):
    if settings.damage == "hide":
        controls.segments("part", "Hidden part", PARTS)
    controls.segments("order", "Firing order", {order: ORDERS[order] for order in ("random", "cyclic")})
    controls.toggle("unrotated", "Plot the pixel with its rotation undone")
    controls.seed()

page.show()
