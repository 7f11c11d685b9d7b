"""Controls of the photo lesson: the stored pictures, and a pad to scribble on one."""

from functools import partial

import streamlit as st

from engine.picture_files import MAX_PICTURE_MEGABYTES
from engine.typed import quoted
from lessons.grids import data_uri
from lessons.photos.album import SAME, album_of, pictures_of, with_built_in, with_upload, without_upload
from lessons.photos.damage import INK, SAMPLE_SCRIBBLE
from lessons.photos.settings import BUILT_IN, FULL_SIZE, MOST_PICTURES, SCRIBBLE_SIZE, Photos
from ui.controls import Controls
from ui.player import drawing_pad
from ui.prose import literally, notice

WIDTH = 430


def picture_controls(controls: Controls[Photos]) -> None:
    settings = controls.desk.settings
    with st.container(width=WIDTH, gap="xsmall"):
        label = f"Add your own ({len(settings.names)} of {MOST_PICTURES} places are taken)"
        controls.upload(
            "uploads", label, with_upload, megabytes=MAX_PICTURE_MEGABYTES, accept_multiple_files=True
        )
        for name, twin in album_of(settings).twins.items():
            notice(
                f"At {settings.size}×{settings.size}, {quoted(name)} is the same picture as {quoted(twin)}, "
                f"which is stored in its place: {SAME}."
            )
        st.caption(
            "PNG, JPEG, GIF, WebP, BMP, TIFF or HEIC, of up to 25 MB each. Only the central square is kept, "
            "at 64×64 pixels, and no other viewer sees it."
        )
        st.write("Built-in pictures to store")
        with st.container(horizontal=True, gap="xxsmall"):
            for name in BUILT_IN:
                stored, store = name in settings.built_in, partial(with_built_in, name)
                controls.bind(st.checkbox, f"store:{name}", name, value=stored, apply=store, width=102)
        pictures = pictures_of(settings, FULL_SIZE)
        for upload in settings.uploads:
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                st.html(f'<img src="{data_uri(pictures[upload.name])}" width="36" alt="">', width="content")
                remove = partial(without_upload, upload.name)
                controls.button(f"Remove {literally(upload.name)}", remove, key=f"remove:{upload.name}")


def scribble_pad(controls: Controls[Photos]) -> None:
    settings, key = controls.desk.settings, controls.key("scribble")
    st.caption("Drag to paint. Start on paint to erase.")
    with st.container(width=280):
        drawing_pad(
            "Scribble on the picture",
            settings.scribble or SAMPLE_SCRIBBLE,
            (SCRIBBLE_SIZE, SCRIBBLE_SIZE),
            key=key,
            on_draw=lambda cells: controls.attempt(key, lambda settings: settings.but(scribble=cells)),
            background=album_of(settings).memory,
            brush=3,
            ink=f"rgb{INK}",
        )
    controls.show_problem(key)
    controls.button("Wipe clean", lambda settings: settings.but(scribble="0" * SCRIBBLE_SIZE**2))
