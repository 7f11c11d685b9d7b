"""Words on the page. Messages can quote a viewer's text, so they are never read as Markdown."""

import html

import streamlit as st


def prose(*paragraphs: str) -> None:
    """HTML from a lesson."""
    st.html(f'<div class="hl prose">{"".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)}</div>')


def problem(message: str) -> None:
    st.html(f'<div class="hl message problem" role="alert">{html.escape(message)}</div>')


def notice(message: str) -> None:
    st.html(f'<div class="hl message" role="status">{html.escape(message)}</div>')


def literally(text: str) -> str:
    """A viewer's text, for a label that Streamlit reads as Markdown. Nothing is markup inside a code span."""
    return "`" + " ".join(text.replace("`", "'").split()) + "`"
