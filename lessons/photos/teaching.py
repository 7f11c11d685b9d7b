"""The lesson's presets, guided path and equations."""

from lessons.lesson import END, Step
from lessons.photos.settings import Photos

RUINED = Photos()
HALF_HIDDEN = RUINED.but(picture="cat", damage="hide", amount=50, part="right")
SCRIBBLED = RUINED.but(picture="coffee", damage="scribble")
HEBB = RUINED.but(rule="hebbian")
TOO_MUCH = RUINED.but(amount=97)

PRESETS = {
    "A ruined photo returns": RUINED,
    "Half a cat": HALF_HIDDEN,
    "Scribbled on": SCRIBBLED,
    "Drowned in noise": RUINED.but(picture="rocket", damage="noise", amount=25),
    "Hebb's rule fails": HEBB,
    "Too much damage": TOO_MUCH,
    "4,096 neurons": RUINED.but(picture="raccoon", size=64, amount=80),
}

GUIDE = [
    Step(
        "One pixel, one neuron",
        "The pictures in the strip are all stored in the weights of one octonion network, and the probe is "
        "one of them with 60% of its pixels replaced. Press Play: each pixel that fires takes its colour "
        "from all the others.",
        RUINED,
    ),
    Step(
        "A colour is an octonion",
        "Red, green and blue each become an angle, whose cosine and sine over $\\sqrt3$ are two components; "
        "the last two head for 0. Click pixels of different colours to compare them, here shown before the "
        "fixed rotation that each pixel then gets.",
        RUINED.but(unrotated=True),
        END,
    ),
    Step(
        "Half a cat",
        "Hidden pixels start as random octonions, and are drawn grey until they fire. Press Play: the half "
        "that is left is enough, and the overlap with the cat climbs from about 0.5 to 1.",
        HALF_HIDDEN,
    ),
    Step(
        "Hebb's rule fails",
        "The first probe again, with the pictures stored by Hebb's rule. Press Play and watch to the end: "
        "the picture seems to return, then the crosstalk of the others carries it away, while the energy "
        "keeps falling.",
        HEBB,
    ),
    Step(
        "Too much damage",
        "With 97% of the pixels replaced, the probe is more like another picture than like its own. Press "
        "Play: the network still runs downhill, but into the wrong well.",
        TOO_MUCH,
    ),
    Step(
        "Your turn",
        "Open *Settings*, then *Draw*, and scribble on the picture; or add your own photographs under "
        "*Pictures*. How much can you paint over before another picture comes back?",
        SCRIBBLED,
    ),
]

THEORY = r"""
**The network** is the paper's CV-OHNN (Definition 3.1, equations 4, 3 and 5), with one neuron for each pixel:

$$
v_k = \sum_{j=1}^{n} w_{kj}\, x_j \qquad x_k' = \frac{v_k}{|v_k|} \qquad
E = -\tfrac12 \sum_{i,j} \mathrm{Re}\big((\bar x_i\, w_{ij})\, x_j\big)
$$

**The picture code is our addition:** the paper stores no pictures. Each channel becomes an angle, the three
angles a unit octonion, and a rotation turns that into the pixel's state:

$$
\theta_c = 324^\circ \Big(\frac{c}{255} - \frac12\Big) \qquad
u = \tfrac{1}{\sqrt3}\,(\cos\theta_r, \sin\theta_r, \cos\theta_g, \sin\theta_g,
\cos\theta_b, \sin\theta_b, 0, 0)
\qquad \xi_k = R_k\, u
$$

The angles stop short of a full turn, so that 0 and 255 stay apart. Without the rotations, similar pictures
would be stored as saddles of the energy: recall would look right at first, and then drift away.
Decoding takes $R_k^\mathsf{T} x_k$, reads the angle of each pair of components, and rounds
$c = 255\,(\theta/324^\circ + \tfrac12)$ to a whole number from 0 to 255.

| Symbol | Meaning |
|---|---|
| $n$ | the number of pixels, counted row by row: 1,024 or 4,096 |
| $x_k$, $x_k'$ | the state of pixel $k$ before and after firing: an octonion of length 1 |
| $w_{kj}$, $v_k$ | the weight from pixel $j$ into pixel $k$, and the potential of pixel $k$ |
| $c$ | a channel: the red $r$, green $g$ or blue $b$ of a colour, from 0 to 255 |
| $R_k$ | a rotation of the eight components, drawn at random once for each pixel and never changed |
| $\xi$ | a stored picture |
| overlap | $\frac1n \sum_k \mathrm{Re}(\bar\xi_k\, x_k)$: the mean dot product of stored and current pixels |
| $\sigma$ | the standard deviation of the Gaussian noise; in percent, a share of 255 |

**Storage is our addition** too, by the two rules of the CV-OHNN lesson. Both give Hermitian weights with
$w_{kk} = 0$, so Theorem 3.1 holds. A run counts as stable when no pixel would move by more than $10^{-4}$.
Numbers on screen are rounded, so the last digit of a hand calculation can differ.

**The photographs** are in the public domain, CC0, or free of known restrictions: astronaut Eileen Collins
(NASA), cat (Stefan van der Walt), coffee (Rachel Michetti), raccoon (public-domain-image.com),
rocket (SpaceX), Grace Hopper (James S. Davis, US Navy), camera (Lav Varshney) and
coins (Brooklyn Museum).
"""
