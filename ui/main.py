"""The script that Streamlit runs on every interaction."""

# Worker processes import this file too, and have no use for Streamlit.
if __name__ == "__main__":
    from ui.navigation import show_current_page

    show_current_page()
