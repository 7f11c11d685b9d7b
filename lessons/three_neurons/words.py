"""What the lesson says about a run: each step's sums, the verdict, and the explanations."""

import itertools

import numpy as np

import engine
from lessons.scene import Array
from lessons.text import bad, counted, covered, factor, good, listed, number, table, without_dust
from lessons.three_neurons.settings import ThreeNeurons
from lessons.three_neurons.state_space import StateSpace

MOST_TERMS = 6


def firing_sum(space: StateSpace, state: int, neuron: int) -> str:
    """Such as “s₁ = 0×1 + (−0.4)×1 + 0.2×0 = −0.4 < 0, so x₁ = 0”."""
    return " ".join(_sum_in_parts(space, state, neuron))


def energy_sum(space: StateSpace, state: int) -> str:
    weights, active = space.network.weights, np.flatnonzero(space.states[state])
    result = f"<b>{number(space.energies[state])}</b>"
    # With the notes' weights each pair counts twice, which cancels the ½.
    paired = np.array_equal(weights, weights.T) and not np.diagonal(weights).any()
    pairs = list(itertools.combinations(active, 2) if paired else itertools.product(active, repeat=2))
    pairs = [pair for pair in pairs if paired or weights[pair]]
    if not pairs:
        return f"E = {result}, as no {'two neurons are on' if paired else 'weight joins neurons that are on'}"
    if len(pairs) > MOST_TERMS:
        return f"E = −½ Σ w<sub>ij</sub> x<sub>i</sub> x<sub>j</sub> = {result}"
    names = " + ".join(
        f"w<sub>{i + 1}{j + 1}</sub>" + (f" + w<sub>{j + 1}{i + 1}</sub>" * paired) for i, j in pairs
    )
    values = " + ".join(factor(weights[pair]) for pair in pairs)
    values = values if paired and len(pairs) == 1 else f"({values})"
    return f"E = −½({names}) = −½{' × 2 × ' * paired}{values} = {result}"


def captions(settings: ThreeNeurons, space: StateSpace, trace: engine.Trace, path: Array) -> list[str]:
    """One for each step. `path` holds the numbers of the states visited."""
    run = settings.digest(of_run=True)[:8]

    def lines(step: int, *rows: list[str]) -> str:
        """Each row is an opening that stays in view, then entries that can be covered."""
        entry = itertools.count()
        return "<br>".join(
            " ".join(
                [
                    opening,
                    *(covered(e, f"{run}-{step}-{next(entry)}") if settings.covered else e for e in entries),
                ]
            )
            for opening, *entries in rows
        )

    names, scale = space.names, float(np.abs(settings.weights).sum())
    texts = [
        lines(
            0,
            [f"The network starts in state <b>{names[path[0]]}</b>."],
            ["Energy:", energy_sum(space, path[0])],
        )
    ]
    for step, (old, new) in enumerate(itertools.pairwise(path), 1):
        if trace.synchronous:
            sums = [_sum_in_parts(space, old, i) for i in range(settings.size)]
            short = [f"s<sub>{i + 1}</sub> = {number(s)}" for i, s in enumerate(space.potentials[old])]
            entries = (
                [f"{terms} {result.split(', so')[0]}" for terms, result in sums]
                if settings.size <= 3
                else short
            )
            entries = [*(f"{entry};" for entry in entries[:-1]), f"{entries[-1]}."]
            first = [f"<b>All fire</b>, and all see {names[old]}:", *entries]
        else:
            neuron = int(trace.neurons[step - 1])
            first = [f"<b>Neuron {neuron + 1} fires:</b>", *_sum_in_parts(space, old, neuron)]
        change = float(without_dust(space.energies[new] - space.energies[old], scale))
        moved = f"stays <b>{names[new]}</b>." if old == new else f"{names[old]} → <b>{names[new]}</b>."
        texts.append(
            lines(step, first, ["State", moved, f"{energy_sum(space, new)}. {_energy_change(change)}"])
        )
    return texts


def verdict(settings: ThreeNeurons, space: StateSpace, trace: engine.Trace, path: Array) -> str:
    last = space.names[path[-1]]
    if trace.outcome == "stable":
        text = good(f"✓ Stable: in {last} no neuron would change.")
    elif trace.outcome == "cycle":
        visited = [
            name for name, _ in itertools.groupby(space.names[k] for k in path[-1 - (trace.period or 0) :])
        ]
        text = bad(f"↻ A cycle: {' → '.join(visited) if len(visited) <= 9 else f'back to {last}'}, for ever.")
    else:
        waiting = [f"N{i + 1}" for i in np.flatnonzero(space.after[path[-1]] != path[-1])]
        opening = (
            "Not stable yet" if settings.order == "clicks" else f"Not stable after {trace.times[-1]:g} sweeps"
        )
        text = f"{opening}: {listed(waiting)} would change {last}."
    return covered(text, f"{settings.digest(of_run=True)[:8]}-verdict") if settings.covered else text


def notes(settings: ThreeNeurons, space: StateSpace, start: int) -> list[str]:
    if settings.covered:
        return ["Explanations are hidden while the answers are covered."]
    return [*_broken_conditions(space), _end_states(space, start), _in_turn_or_at_once(space, start)]


def _sum_in_parts(space: StateSpace, state: int, neuron: int) -> tuple[str, str]:
    inputs = zip(space.network.weights[neuron], space.states[state], strict=True)
    potential, index = space.potentials[state, neuron], f"<sub>{neuron + 1}</sub>"
    test = "&lt; 0" if potential < 0 else "≥ 0" if potential else "≥ 0 (a tie)"
    answer = space.states[space.after[state, neuron], neuron]
    terms = " + ".join(f"{factor(weight)}×{value}" for weight, value in inputs)
    return f"s{index} = {terms} =", f"<b>{number(potential)}</b> {test}, so x{index} = <b>{answer}</b>."


def _energy_change(change: float) -> str:
    if change > 0:
        return bad(f"▲ It rose by {number(change)}.")
    return f"It fell by {number(-change)}." if change else "It stayed level."


def _broken_conditions(space: StateSpace) -> list[str]:
    weights, found = space.network.weights, []
    for i, j in np.argwhere(weights != weights.T)[:1]:
        found.append(
            f"<b>These weights are not symmetric:</b> {number(weights[i, j])} leads from neuron {j + 1} "
            f"into neuron {i + 1}, but {number(weights[j, i])} leads back. The energy can rise, and a run "
            "need not settle. Here w<sub>ij</sub> leads from j into i, as in the paper; the notes write "
            "that weight as w<sub>ji</sub>."
        )
    if np.diagonal(weights).any():
        risk = "A negative one can make a neuron flip for ever." if np.diagonal(weights).min() < 0 else ""
        found.append(f"<b>There are self-weights</b>, which the notes' network does not have. {risk}")
    return found


def _end_states(space: StateSpace, start: int) -> str:
    stable, ends = (
        [space.names[k] for k in found] for found in (np.flatnonzero(space.stable), space.reachable(start))
    )
    if not stable:
        return "<b>Where can it end?</b> Nowhere: this network has no stable state."
    reach = {0: "none of them", 1: f"{listed(ends)} only"}.get(
        len(ends), f"{listed(ends)}; the order of firing decides"
    )
    return (
        f"<b>Where can it end?</b> The network has {counted(len(stable), 'stable state')}: {listed(stable)}. "
        f"Firing one neuron at a time, {space.names[start]} can reach {reach}."
    )


def _in_turn_or_at_once(space: StateSpace, start: int) -> str:
    rows, state = [], start
    for neuron in range(space.after.shape[1]):
        row = [f"N{neuron + 1}"]
        for seen in (start, state):
            answer = space.states[space.after[seen, neuron], neuron]
            row.append(f"sees {space.names[seen]}: s = {number(space.potentials[seen, neuron])} → {answer}")
        rows.append(row)
        state = space.after[state, neuron]
    together, in_turn = space.names[space.after_all[start]], space.names[state]
    outcome = (
        f"both give {in_turn}"
        if together == in_turn
        else f"all at once gives {together}, and in turn {in_turn}"
    )
    return (
        "<b>All at once, or in turn?</b> In a synchronous step every neuron sees the old state. In turn, "
        f"each sees what the earlier ones did. From {space.names[start]}, {outcome}."
        + table(
            ["neuron", "all at once", "in turn"],
            [*rows, ["result", f"<b>{together}</b>", f"<b>{in_turn}</b>"]],
        )
    )
