"""The mathematics of Hopfield Lab: two-state and hypercomplex Hopfield networks, with every step recorded."""

from .algebra import FANO_LINES, conjugate, multiply, norm, normalize, unit
from .capacity import RecallTrials, one_step_error, one_step_trials, recall_trials, wilson_interval
from .checks import NotLearned
from .epochs import Epochs, widrow_hoff_epochs
from .hypercomplex import HypercomplexNetwork
from .network import Conditions, Network
from .overlap import align
from .patterns import NETWORKS, add_noise, random_hermitian, random_patterns
from .picture_code import PictureCode
from .picture_files import read_picture
from .tables import read_matrix
from .trace import Trace
from .training import Corrections, Training, train_widrow_hoff
from .twostate import BinaryNetwork, BipolarNetwork, TwoStateNetwork

__all__ = [
    "FANO_LINES",
    "NETWORKS",
    "BinaryNetwork",
    "BipolarNetwork",
    "Conditions",
    "Corrections",
    "Epochs",
    "HypercomplexNetwork",
    "Network",
    "NotLearned",
    "PictureCode",
    "RecallTrials",
    "Trace",
    "Training",
    "TwoStateNetwork",
    "add_noise",
    "align",
    "conjugate",
    "multiply",
    "norm",
    "normalize",
    "one_step_error",
    "one_step_trials",
    "random_hermitian",
    "random_patterns",
    "read_matrix",
    "read_picture",
    "recall_trials",
    "train_widrow_hoff",
    "unit",
    "widrow_hoff_epochs",
    "wilson_interval",
]
