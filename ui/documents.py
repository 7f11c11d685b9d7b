"""HTML files that need no server: a run with its player, a worksheet and its answer key."""

import base64
from collections.abc import Sequence
from typing import Any

from lessons.exercises import Choice
from lessons.lesson import Lesson
from lessons.text import escape
from ui.bundle import PLOTLY_FILE, player_code, styles
from ui.payload import PackedScene, with_options


def offline_page(title: str, scene: PackedScene, position: int, present: bool) -> str:
    payload = with_options(scene, run="", offline=True, present=present, seek={"position": position})
    plotly = PLOTLY_FILE.read_text(encoding="utf-8").replace("</script", r"<\/script")
    body = f"""<h1>{title} <small>A saved run of Hopfield Lab. Changing it needs the app.</small></h1>
<div id="player"></div>
<div class="notes">{"".join(f"<p>{note}</p>" for note in scene.notes)}</div>
<script>{plotly}</script>
<script type="module">
{player_code()}
window.hopfieldPlotly = Promise.resolve(window.Plotly);
const data = Uint8Array.from(atob("{base64.b64encode(payload).decode()}"), (letter) => letter.charCodeAt(0));
mount({{ data, parentElement: document.getElementById("player") }});
</script>"""
    return _document(title, body)


def worksheet(lessons: Sequence[Lesson[Any]], seed: int, *, answers: bool) -> str:
    """One exercise of each kind. They are the exercises with this number in the app."""
    title = f"{'Answer key' if answers else 'Worksheet'} {seed}"
    body, count = f"<h1>Hopfield networks: {title}</h1>" + ("" if answers else "<p>Name:</p>"), 0
    for lesson in lessons:
        body += f'<h2>{lesson.title}</h2><ol start="{count + 1}">'
        for kind in lesson.exercises:
            exercise = lesson.exercise(kind, seed)
            if answers:
                text = f"<b>{escape(exercise.answer.model)}</b><p>{exercise.solution}</p>"
            else:
                options = exercise.answer.options if isinstance(exercise.answer, Choice) else ()
                boxes = "".join(f"<div>☐ {escape(option)}</div>" for option in options)
                text = f'{exercise.question}{boxes}<div class="working"></div>'
            body += f"<li><i>{kind}.</i> {text}</li>"
            count += 1
        body += "</ol>"
    return _document(title, body, "worksheet")


def _document(title: str, body: str, style: str = "") -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Hopfield Lab</title>
<link rel="icon" href="data:,">
<style>{styles("offline.css")}</style>
</head>
<body class="hl {style}"><main>{body}</main></body>
</html>
"""
