from lessons.octonions import LESSON
from lessons.octonions.settings import VIEWS
from ui.page import LessonPage

page = LessonPage(LESSON)
controls, settings = page.controls, page.settings

with page.toolbar:
    controls.segments("view", "View", VIEWS)
    if settings.on_units:
        controls.button(
            "Reverse the factors",
            lambda settings: settings.but(units=settings.chosen[::-1]),
            disabled=len(settings.chosen) < 2,
        )
    else:
        for name in "xyz":
            controls.text(name, name, placeholder="1 + 2i1, or eight numbers", autocomplete="off", width=215)

page.show()
