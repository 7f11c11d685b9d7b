from lessons.catalogue import TITLES, lesson_at
from ui.documents import worksheet


def test_a_worksheet_has_the_questions_and_its_key_has_the_solutions():
    lessons = [lesson_at(address) for address in TITLES]
    sheet, key = (worksheet(lessons, 7, answers=answers) for answers in (False, True))
    for lesson in lessons:
        for exercise in (lesson.exercise(kind, 7) for kind in lesson.exercises):
            assert exercise.question in sheet
            assert exercise.solution in key and exercise.solution not in sheet
    assert sheet == worksheet(lessons, 7, answers=False) != worksheet(lessons, 8, answers=False)
