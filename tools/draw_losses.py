"""Draws each loss and its gradient for the manual, with the port's own numbers.

python -m tools.draw_losses
"""

import numpy as np
from matplotlib.figure import Figure

import mql5py
from mql5py import extras, vector
from tools.pages import DOCS

ERRORS, POSITIVE, PROBABILITIES = (
    np.linspace(-3, 3, 301),
    np.linspace(0.2, 6, 301),
    np.linspace(0.02, 0.98, 301),
)
# Each loss: where its first prediction runs, the other predictions, and the truth.
SETTINGS = {
    "MSE": (ERRORS, [], [0]),
    "MAE": (ERRORS, [], [0]),
    "HUBER": (ERRORS, [], [0]),
    "LOG_COSH": (ERRORS, [], [0]),
    "MAPE": (POSITIVE, [], [2]),
    "MSLE": (POSITIVE, [], [2]),
    "POISSON": (POSITIVE, [], [2]),
    "COSINE": (ERRORS, [1], [1, 1]),
    "BCE": (PROBABILITIES, [], [1]),
    "CCE": (PROBABILITIES, [0.5], [1, 0]),
    "KLD": (PROBABILITIES, [0.5], [0.5, 0.5]),
    "HINGE": (ERRORS, [], [1]),
    "SQ_HINGE": (ERRORS, [], [1]),
    "CAT_HINGE": (ERRORS, [0.5], [1, 0]),
}


def draw_each():
    figure = Figure(figsize=(11, 9), layout="constrained")
    for place, (name, (xs, others, true)) in enumerate(SETTINGS.items(), 1):
        loss, preds = getattr(mql5py, f"LOSS_{name}"), [vector([x, *others]) for x in xs]
        axes = figure.add_subplot(4, 4, place)
        lines = axes.plot(xs, [pred.Loss(true, loss) for pred in preds], label="Loss")
        lines += axes.plot(
            xs, [p.LossGradient(true, loss)[0] for p in preds], "--", label="LossGradient[0]"
        )
        axes.set(title=loss.name, xlabel=f"p = [{', '.join(map(str, ['x', *others]))}], t = {true}")
        axes.set_ylim(bottom=max(axes.get_ylim()[0], -60 if name == "MAPE" else -8))
        axes.grid(alpha=0.3)
    figure.legend(handles=lines, loc="lower right", bbox_to_anchor=(0.85, 0.1), fontsize="large")
    figure.savefig(DOCS / "images/losses.png", dpi=90)


def draw_margins():
    curves = {
        "0-1": lambda p: extras.zero_one_loss(np.sign(p), [1]),
        "hinge": lambda p: vector(p).Loss([1], mql5py.LOSS_HINGE),
        "squared hinge": lambda p: vector(p).Loss([1], mql5py.LOSS_SQ_HINGE),
        "logistic, in bits": lambda p: extras.logistic_loss(p, [1]) / np.log(2),
        "exponential": lambda p: extras.exponential_loss(p, [1]),
    }
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        axes.plot(ERRORS, [curve([margin]) for margin in ERRORS], label=name)
    axes.set(xlabel="margin: label times prediction", ylabel="loss", ylim=(-0.1, 5))
    axes.legend()
    axes.grid(alpha=0.3)
    figure.savefig(DOCS / "images/margins.png", dpi=90)


if __name__ == "__main__":
    draw_each()
    draw_margins()
