"""The lesson's presets, guided path and equations."""

import numpy as np

from engine import unit
from lessons.cv_ohnn.settings import CvOhnn
from lessons.lesson import Step

RECALL = CvOhnn()
_COUPLING = unit(1) + unit(2)
TWO_NEURONS = RECALL.but(
    rule="given",
    n=2,
    weights=np.array([[unit(0) / 2, _COUPLING], [0 - _COUPLING, np.zeros(8)]]).tolist(),
    start=[unit(0).tolist(), unit(3).tolist()],
    order="cyclic",
)
HEBB = RECALL.but(rule="hebbian")
TRAINING = RECALL.but(watch="training")
OVERLOAD = RECALL.but(p=14, noise=10)
QUATERNIONS = RECALL.but(kind="quaternion", noise=60, aligned=False)

PRESETS = {
    "Recall from noise": RECALL,
    "Two neurons, by hand": TWO_NEURONS,
    "Hebb's rule falls short": HEBB,
    "Widrow-Hoff, epoch by epoch": TRAINING,
    "Too many patterns": OVERLOAD,
    "Quaternions: a common factor": QUATERNIONS,
    "Complex neurons": RECALL.but(kind="complex"),
}

GUIDE = [
    Step(
        "An octonion neuron",
        "The state $x_j$ of a neuron is now an octonion of length 1, and each weight $w_{kj}$ is an "
        "octonion too. Click *Fire 1*: the products add up to the *potential* $v$, and the neuron becomes "
        "$v/|v|$, the unit in that direction.",
        TWO_NEURONS.but(order="clicks"),
    ),
    Step(
        "Downhill again",
        "The energy $E$ is still one real number; $\\mathrm{Re}(\\bar x x')$ is the cosine of the turn from "
        "the old state $x$ to the new one $x'$. Press Step twice: a wide turn lowers $E$ a lot, a narrow "
        "one a little.",
        TWO_NEURONS,
    ),
    Step(
        "Recall",
        "Four patterns $\\xi$ are stored, and the *probe* is the first with some neurons replaced. Press "
        "Play: eight components return to their stored values, and the *overlap* (1 for a perfect match) "
        "rises. Click any column.",
        RECALL,
    ),
    Step(
        "Where the weights come from",
        "The paper gives no storage rule, so we carry over the notes' Widrow-Hoff rule. Press Play: with "
        "each *epoch*, one pass through the patterns, what a neuron receives comes closer to its stored "
        "value.",
        TRAINING,
    ),
    Step(
        "Hebb is not enough",
        "The same patterns and probe, stored by Hebb's rule. Press Play. The energy still falls, but the "
        "components miss their targets: a continuous neuron passes on the other patterns' crosstalk.",
        HEBB,
    ),
    Step(
        "The ancestors",
        "Press Play: these neurons are *quaternions*, with four parts. The overlap reaches 1, yet the "
        "components end beside their targets: the whole pattern has come back multiplied by one common "
        "factor $q$.",
        QUATERNIONS,
    ),
]

THEORY = r"""
**Potential and firing** (the paper, Definition 3.1, equations 4 and 3)

$$
v_k = \sum_{j=1}^{n} w_{kj}\, x_j \qquad
x_k' = \begin{cases} v_k / |v_k| & \text{if } v_k \ne 0 \\ x_k & \text{otherwise} \end{cases}
$$

**Energy** (equation 5), and its change when neuron $k$ fires (proof of Theorem 3.1)

$$
E = -\tfrac12 \sum_{i,j} \mathrm{Re}\big((\bar x_i\, w_{ij})\, x_j\big) \qquad
\Delta E = -\big(|v_k| + w_{kk}\big)\big(1 - \mathrm{Re}(\bar x_k\, x_k')\big)
$$

| Symbol | Meaning |
|---|---|
| $n$, $p$ | the numbers of neurons and of stored patterns |
| $x_k$, $x_k'$ | the state of neuron $k$ before and after firing: an octonion of length 1 |
| $(a_0, a_1, \dots, a_7)$ | the octonion $a_0 + a_1 i_1 + \dots + a_7 i_7$ |
| $w_{kj}$ | the weight from neuron $j$ into neuron $k$; it multiplies from the left |
| $\bar x$, $\mathrm{Re}$ | the conjugate, which negates $a_1$ to $a_7$, and the real part $a_0$ |
| Hermitian | $w_{ij} = \bar w_{ji}$ for all $i$ and $j$ |
| $\xi$ | a stored pattern |
| sweep | $n$ firings, one unit of the paper's time (Remark 3.1) |

**Our additions.** The paper has no storage rule and no experiment. Both rules keep $w_{ii} = 0$:

$$
\text{Hebb: } w_{ij} = \frac1n \sum_{\text{patterns}} \xi_i\, \bar\xi_j \qquad
\text{Widrow-Hoff: } w_{ij} \mathrel{+}= \frac{e_i\, \bar\xi_j + \xi_i\, \bar e_j}{2n},\quad e = \xi - W\xi
$$

The overlap of a state with a pattern is $\frac1n \mathrm{Re} \sum_i \bar\xi_i x_i$;
for complex and quaternion neurons the length of that sum replaces its real part.
A run counts as stable when no neuron would move by more than $10^{-6}$.
Numbers on screen are rounded, so the last digit of a hand calculation can differ.
"""
