"""Panels for a network of up to four neurons, in which every product can be checked."""

import numpy as np

import engine
from lessons.scene import Array, Diagram, Text, Timeline
from lessons.text import bad, hypercomplex, invite, table_of, weight_table, without_dust
from lessons.timeline import at_frames


def products_panel(network: engine.Network, trace: engine.Trace, frames: Timeline, shown: int) -> Diagram:
    """A row for each neuron: its state, and what it sends to the neuron that fires."""
    n, weights = network.size, network.weights
    scale = float(np.abs(weights).max())
    receivers = np.full(len(frames.steps), shown) if trace.synchronous else at_frames(trace.neurons, frames)
    before, after = (
        without_dust(trace.states_at(at), 10) for at in (np.maximum(frames.steps - 1, 0), frames.steps)
    )
    products = without_dust(engine.multiply(weights[receivers], before), 10 * scale)
    potentials = at_frames(trace.potentials[:, shown] if trace.synchronous else trace.potentials, frames)

    def once_fired(texts: list[str]) -> Text:
        return Text(["", *texts[1:]])

    named = [[hypercomplex(weight) for weight in row] for row in weights]
    slots = {
        "k": Text(["k", *(str(k + 1) for k in receivers[1:])]),
        "v": once_fired([f"v = <b>{hypercomplex(v)}</b>" for v in potentials]),
    }
    for j in range(n):
        moves = [
            (hypercomplex(old), hypercomplex(new)) for old, new in zip(before[:, j], after[:, j], strict=True)
        ]
        slots[f"x{j}"] = Text([old if old == new else f"{old}<br>→ <b>{new}</b>" for old, new in moves])
        slots[f"w{j}"] = once_fired([named[k][j] for k in receivers])
        slots[f"p{j}"] = once_fired([hypercomplex(product) for product in products[:, j]])

    k = '<span data-slot="k"></span>'
    header = [
        "neuron j",
        f"weight w<sub>{k}j</sub>",
        "state x<sub>j</sub>",
        f"product w<sub>{k}j</sub> x<sub>j</sub>",
    ]
    rows = "".join(
        f'<tr data-part="n{j}"><th><span class="key" data-click="{j}">Fire {j + 1}</span></th>'
        + "".join(f'<td data-slot="{column}{j}"></td>' for column in "wxp")
        + "</tr>"
        for j in range(n)
    )
    total = '<tr><th>sum</th><td></td><td></td><td data-slot="v"></td></tr>'
    return Diagram(
        f"Neurons {invite('click one to fire it')}",
        table_of(header, rows + total, "roomy tight large" if n == 2 else "roomy tight"),
        slots,
        marks={"current": once_fired([f"n{k}" for k in receivers])},
        note="" if network.conditions().hermitian else bad("The weights are not Hermitian."),
    )


def weights_panel(weights: Array) -> Diagram:
    return Diagram("Weights", f'<div class="roomy">{weight_table(weights)}</div>')
