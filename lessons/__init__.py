"""What each lesson shows: settings in, scene out. Nothing here imports Streamlit."""
