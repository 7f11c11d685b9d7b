"""The usual Streamlit way to animate the CV-OHNN lesson: rerun a fragment around `st.plotly_chart`."""

import plotly.graph_objects as go
import streamlit as st
from plotly.subplots import make_subplots

import engine


@st.cache_resource
def recorded_run() -> engine.Trace:
    patterns = engine.random_patterns("octonion", 4, 48)
    network = engine.HypercomplexNetwork.from_patterns(patterns)
    return network.recall(engine.add_noise(patterns[0], 0.3, 0, "octonion"))


@st.cache_resource
def empty_figure() -> go.Figure:
    return make_subplots(1, 3)


playing = st.toggle("Play")


@st.fragment(run_every=0.02 if playing else None)
def show() -> None:
    trace = recorded_run()
    moved = st.button("Step") or playing
    step = st.session_state["step"] = st.session_state.get("step", 0) + moved
    figure = go.Figure(layout=empty_figure().layout)
    figure.update_layout(title=f"firing {step}")
    figure.add_traces([go.Scatter(y=part) for part in trace.trajectory(0)[: step + 1].T])
    figure.add_scatter(y=trace.energies[: step + 1], xaxis="x2", yaxis="y2")
    figure.add_heatmap(z=trace.state_at(step).T, xaxis="x3", yaxis="y3", showscale=False)
    st.plotly_chart(figure, key="run")


st.set_page_config(layout="wide")
show()
