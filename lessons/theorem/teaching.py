"""The lesson's presets, guided path and equations."""

import numpy as np

from engine import normalize, unit
from lessons.cv_ohnn.teaching import RECALL, TWO_NEURONS
from lessons.lesson import Step
from lessons.theorem.settings import Theorem, from_cv_ohnn

HERMITIAN = Theorem()
BY_HAND = from_cv_ohnn(TWO_NEURONS)
SYNCHRONOUS = HERMITIAN.but(order="synchronous")
NOT_HERMITIAN = HERMITIAN.but(non_hermitian=True)
NEGATIVE = HERMITIAN.but(negative_self_weight=True)

# Two tight pairs that point opposite ways. No neuron turns alone, but a pair could turn together.
_RING = np.array([[0, 3, 0, 1], [3, 0, 1, 0], [0, 1, 0, 3], [1, 0, 3, 0]])
_OPPOSED = np.outer([1, 1, -1, -1], unit(0)) + 0.0
SADDLE = HERMITIAN.with_weights(_RING[..., None] * unit(0)).but(start=_OPPOSED.tolist())
NUDGED = SADDLE.but(start=[*_OPPOSED[:3].tolist(), normalize(_OPPOSED[3] + unit(1) / 1000).tolist()])

PRESETS = {
    "Random Hermitian weights": HERMITIAN,
    "Two neurons, by hand": BY_HAND,
    "Stored patterns": from_cv_ohnn(RECALL),
    "Break A: all fire at once": SYNCHRONOUS,
    "Break B: not Hermitian": NOT_HERMITIAN,
    "Break C: negative self-weight": NEGATIVE,
    "Resting on a saddle": SADDLE,
    "Nudged off the saddle": NUDGED,
}

GUIDE = [
    Step(
        "Three conditions",
        "The network settles if (A) neurons fire one at a time, (B) the weights are *Hermitian*, $w_{ij} = "
        "\\bar w_{ji}$, and (C) each *self-weight* $w_{ii}$ is at least 0. Press Step, and follow the proof "
        "with this firing's numbers.",
        BY_HAND,
    ),
    Step(
        "The angle sets the fall",
        "Neuron $k$ turns from $x$ to $x' = v/|v|$ through the angle $\\theta$, and $\\cos\\theta = "
        "\\mathrm{Re}(\\bar x x')$. Press Step a few times: the *identity* from the proof always gives the "
        "measured change of energy $\\Delta E$.",
        HERMITIAN,
        1,
    ),
    Step(
        "Closer and closer",
        "Press Play. The energy soon looks level, but the logarithmic plot shows that the neurons still "
        "move, by less in each sweep: they approach a limit instead of jumping to it.",
        HERMITIAN,
    ),
    Step(
        "Break A",
        "Now all neurons fire at once, and the first step of the proof fails. Press *Next rise*: each move "
        "alone would lower the energy, but together they raise it.",
        SYNCHRONOUS,
    ),
    Step(
        "Break B",
        "Weights above the diagonal are tripled and those below negated, so the row and the column disagree. "
        "Press *Next rise*, and then Play: the run ends up in a cycle.",
        NOT_HERMITIAN,
    ),
    Step(
        "Break C",
        "With $w_{11} = -2$, neuron 1 pushes itself away. Press *Next rise*: the identity still holds, but "
        "$|v| + w_{11}$ is negative, so the energy goes up.",
        NEGATIVE,
    ),
    Step(
        "Stationary is not minimal",
        "The state $(1, 1, -1, -1)$ is stationary here, at $E = -4$, but it is a *saddle*, not a minimum. "
        "This run starts 0.001 away from it: press Play, and it slides down to $E = -8$.",
        NUDGED,
    ),
]

THEORY = r"""
**Theorem 3.1** (the paper, section 3). From any start the network settles, if **A** it fires asynchronously,
**B** $w_{ij} = \bar w_{ji}$, and **C** $w_{ii} \ge 0$. Firing and energy are equations 3 to 5:

$$
v = \sum_j w_{kj}\, x_j \qquad x' = v/|v| \qquad
E = -\tfrac12 \sum_{i,j} \mathrm{Re}\big((\bar x_i\, w_{ij})\, x_j\big)
$$

**1.** Only neuron $k$ moves, from $x$ to $x'$. Its own term stays $-\tfrac12 w_{kk}$, since $|x| = |x'| = 1$.
So $\Delta E$ is the sum of

$$
\text{row} = -\tfrac12 \sum_{j \ne k} \mathrm{Re}\big((\bar x' - \bar x)(w_{kj}\, x_j)\big) \qquad
\text{column} = -\tfrac12 \sum_{i \ne k} \mathrm{Re}\big((\bar x_i\, w_{ik})(x' - x)\big)
$$

**2.** With Hermitian weights each product in the column is the conjugate of one in the row, and so has the
same real part. Writing the row with these brackets used $\mathrm{Re}((ab)c) = \mathrm{Re}(a(bc))$.

**3.** The row's sum of $w_{kj} x_j$ is $v - w_{kk} x$, and $v = |v|\,x'$. That gives **the identity**

$$
\Delta E = -\big(|v| + w_{kk}\big)\big(1 - \mathrm{Re}(\bar x\, x')\big)
= -\big(|v| + w_{kk}\big)(1 - \cos\theta)
$$

**4.** If the neuron moves, $|v| > 0$ and $\cos\theta < 1$. With $w_{kk} \ge 0$, the energy falls.

**5.** Norms multiply, so $E \ge -\tfrac12 \sum_{i,j} |w_{ij}|$. A falling, bounded energy has a limit.

| Symbol | Meaning |
|---|---|
| $k$ | the neuron that fires |
| $x$, $x'$ | its state before and after: octonions of length 1 |
| $v$ | its potential; if $v = 0$ it keeps its state |
| $\theta$ | the angle between $x$ and $v$, as vectors of eight numbers |
| $w_{ij}$, $\bar w_{ij}$ | the weight from neuron $j$ into neuron $i$, and its conjugate |
| $\Delta E$ | the energy after a firing, less the energy before it |

**Our additions.** The value of the bound, the angle, the switches and the saddle. The measured $\Delta E$
comes from equation 5 on the two states, without the identity. A computer keeps about 16 digits of each
energy, so a difference under about $10^{-12}$ of their size is reported as too small to measure.
Numbers on screen are rounded, so the last digit of a hand calculation can differ.
"""
