"""The lesson's presets, guided path and equations."""

from lessons.lesson import Step
from lessons.three_neurons.settings import ThreeNeurons

NOTES = ThreeNeurons()
TWO_MEMORIES = NOTES.but(weights=[[0, -1, 0.4], [-1, 0, 0.4], [0.4, 0.4, 0]], order="random")
OSCILLATION = NOTES.but(weights=[[0, -1], [-1, 0]], start="00", order="synchronous")
ASYMMETRIC = NOTES.but(weights=[[0, 0, -1], [-1, 0, 0], [0, -1, 0]], start="100")

PRESETS = {
    "The notes' example": NOTES,
    "The notes' synchronous step": NOTES.but(order="synchronous"),
    "Two competing memories": TWO_MEMORIES,
    "A synchronous oscillation": OSCILLATION,
    "Asymmetric: never settles": ASYMMETRIC,
}

GUIDE = [
    Step(
        "A network with feedback",
        "A feed-forward network gives one output and stops; in a *recurrent* one, outputs come back as "
        "inputs, so it changes over time. A Hopfield network has global feedback only: each neuron feeds "
        "all the others, never itself.",
        NOTES.but(architectures=True),
    ),
    Step(
        "Firing",
        "Neuron $i$ has an output $x_i$ of 0 or 1, and the *weight* $w_{ij}$ scales what it hears from "
        "neuron $j$. To *fire*, it adds up $s_i = \\sum_j w_{ij} x_j$ and becomes 1 if $s_i \\ge 0$, else "
        "0. Click N1, and check the sum.",
        NOTES.but(order="clicks"),
    ),
    Step(
        "The state table",
        "The outputs together are the *state*, and the table gives the next state for each neuron that "
        "might fire. Press Step three times and follow the marked row. 011 is *stable*: no firing changes "
        "it.",
        NOTES,
    ),
    Step(
        "One at a time, or all at once",
        "So far firing was *asynchronous*, and one turn for each neuron (a *sweep*) led to 011. In a "
        "*synchronous* step all three see the same old state 110. Press Step: the result is 001.",
        NOTES.but(order="synchronous"),
    ),
    Step(
        "Energy wells",
        "Each state has an *energy* $E = -\\tfrac12 \\sum_{i,j} w_{ij} x_i x_j$, which single firings never "
        "raise, so a run rolls down into a stable state: a *well*. This network has two. Click N1, then N3. "
        "Then press Restart, and click N2, then N3.",
        TWO_MEMORIES.but(order="clicks"),
    ),
    Step(
        "Why one at a time?",
        "Press Play. Each of these two neurons turns off if the other is on. Firing together, they swap 00 "
        "and 11 for ever, and the energy rises every other step.",
        OSCILLATION,
    ),
    Step(
        "Why symmetric weights?",
        "Here $w_{ij} \\ne w_{ji}$: each neuron inhibits only the next one round the ring. Press Play. "
        "No state is stable, so even single firings go on for ever.",
        ASYMMETRIC,
    ),
]

THEORY = r"""
**Firing** (lecture notes, section 2)

$$
s_i = \sum_{j=1}^{n} w_{ij}\, x_j \qquad
x_i' = \begin{cases} 1 & \text{if } s_i \ge 0 \\ 0 & \text{if } s_i < 0 \end{cases}
$$

**Energy** (section 5)

$$
E = -\tfrac12 \sum_{i=1}^{n} \sum_{j=1}^{n} w_{ij}\, x_i\, x_j
$$

With symmetric weights and no self-weights, one firing changes it by $\Delta E = -(x_i' - x_i)\, s_i$,
which is never positive. A change that keeps $E$ level is a tie, and a tie always turns a neuron on,
so a run cannot go in a circle.

| Symbol | Meaning |
|---|---|
| $n$ | the number of neurons |
| $x_i$, $x_i'$ | the output of neuron $i$, before and after it fires |
| $w_{ij}$ | the weight from neuron $j$ into neuron $i$; the notes write it $w_{ji}$ |
| $s_i$ | the weighted sum of neuron $i$'s inputs |
| sweep | one firing of every neuron |

**Reading the notes.** Their synchronous example lists 010, 000 and 001 as if these followed each other.
All three outputs are computed from 110, so it is the single step 110 → 001. And their remark that the
network cannot oscillate holds for asynchronous firing only.

**Our additions.** The state diagram, the column “all at once”, and the examples other than the notes' own.
Numbers are shown to six decimals, so the last digit of a hand calculation can differ.
"""
