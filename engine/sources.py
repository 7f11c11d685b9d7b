"""The bytes of a path or an uploaded file, within a limit, and errors that name the file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from .typed import quoted

MEGABYTE = 2**20

Source = str | os.PathLike[str] | IO[bytes] | IO[str]


@contextmanager
def naming(source: Source) -> Iterator[None]:
    """Put the file's name in front of any ValueError."""
    try:
        yield
    except ValueError as error:
        name = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
        shown = quoted(Path(name).name) if isinstance(name, str | os.PathLike) else "the file"
        raise ValueError(f"Cannot read {shown}. {error}") from error


def read_bytes(source: Source, megabytes: int) -> bytes:
    """The whole file from its start. Reading stops one byte past the limit."""
    enough = megabytes * MEGABYTE + 1
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                content: bytes | str = file.read(enough)
        elif hasattr(source, "read"):
            if hasattr(source, "seekable") and source.seekable():
                source.seek(0)  # a page reads the same upload again on every rerun
            content = source.read(enough)
        else:
            raise ValueError(f"Expected a path or an open file, not {type(source).__name__}.")
    except OSError as error:
        raise ValueError(f"{error.strerror or 'It is not open for reading'}.") from error
    if not content:
        raise ValueError("It is empty.")
    if len(content) >= enough:
        raise ValueError(f"It is larger than the limit of {megabytes} MB.")
    return content.encode() if isinstance(content, str) else content
