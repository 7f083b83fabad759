"""What a user would write instead of mql5py: the plain expression, or PyTorch's own function."""

import numpy as np

EPSILON = 1e-6


def expressions(xp):
    """Each loss and its gradient for `xp`, NumPy or jax.numpy. Hinge labels are -1 and 1."""

    def clipped(p):
        return xp.clip(p, EPSILON, 1 - EPSILON)

    def bce(p, t):
        c = clipped(p)
        return -xp.mean(t * xp.log(c) + (1 - t) * xp.log(1 - c))

    def bce_gradient(p, t):
        c = clipped(p)
        return (c - t) / (c * (1 - c)) / p.size

    def kld(p, t):
        t = xp.clip(t, EPSILON, 1)
        return xp.sum(t * xp.log(t / xp.clip(p, EPSILON, 1)))

    def cosine_gradient(p, t):
        pp = p @ p
        return (p * (p @ t / pp) - t) / xp.sqrt(pp * (t @ t))

    def categorical_hinge_gradient(p, t):
        rivals = (1 - t) * p
        best = xp.argmax(rivals)
        active = 1 + rivals[best] - t @ p > 0
        return ((xp.arange(p.size) == best) * (1 - t[best]) - t) * active

    def huber(p, t):
        e = xp.abs(p - t)
        return xp.mean(xp.where(e < 1, 0.5 * e * e, e - 0.5))

    return {
        "MSE": (lambda p, t: xp.mean((p - t) ** 2), lambda p, t: 2 * (p - t) / p.size),
        "MAE": (lambda p, t: xp.mean(xp.abs(p - t)), lambda p, t: xp.sign(p - t) / p.size),
        "CCE": (lambda p, t: -xp.sum(t * xp.log(clipped(p))), lambda p, t: -t / clipped(p)),
        "BCE": (bce, bce_gradient),
        "MAPE": (
            lambda p, t: 100 * xp.mean(xp.abs(p - t) / xp.maximum(xp.abs(t), EPSILON)),
            lambda p, t: 100 * xp.sign(p - t) / xp.maximum(xp.abs(t), EPSILON) / p.size,
        ),
        "MSLE": (
            lambda p, t: xp.mean((xp.log(p + 1) - xp.log(t + 1)) ** 2),
            lambda p, t: 2 * (xp.log(p + 1) - xp.log(t + 1)) / (p + 1) / p.size,
        ),
        "KLD": (kld, lambda p, t: -xp.clip(t, EPSILON, 1) / xp.clip(p, EPSILON, 1)),
        "COSINE": (lambda p, t: -(p @ t) / (xp.sqrt(p @ p) * xp.sqrt(t @ t)), cosine_gradient),
        "POISSON": (
            lambda p, t: xp.mean(p - t * xp.log(p + EPSILON)),
            lambda p, t: (1 - t / (p + EPSILON)) / p.size,
        ),
        "HINGE": (
            lambda p, t: xp.mean(xp.maximum(1 - t * p, 0)),
            lambda p, t: xp.where(t * p < 1, -t, 0) / p.size,
        ),
        "SQ_HINGE": (
            lambda p, t: xp.mean(xp.maximum(1 - t * p, 0) ** 2),
            lambda p, t: -2 * t * xp.maximum(1 - t * p, 0) / p.size,
        ),
        "CAT_HINGE": (
            lambda p, t: xp.maximum(1 + xp.max((1 - t) * p) - xp.sum(t * p), 0),
            categorical_hinge_gradient,
        ),
        "LOG_COSH": (
            lambda p, t: xp.mean(xp.log(xp.cosh(p - t))),
            lambda p, t: xp.tanh(p - t) / p.size,
        ),
        "HUBER": (huber, lambda p, t: xp.clip(p - t, -1, 1) / p.size),
    }


def torch_functions():
    from torch.nn import functional

    return {
        "MSE": functional.mse_loss,
        "MAE": functional.l1_loss,
        "BCE": functional.binary_cross_entropy,
        "KLD": lambda p, t: functional.kl_div(p.log(), t, reduction="sum"),
        "COSINE": lambda p, t: -functional.cosine_similarity(p, t, 0),
        "POISSON": lambda p, t: functional.poisson_nll_loss(p, t, log_input=False, eps=EPSILON),
        "HUBER": functional.huber_loss,
    }


def train(data, target, weights1, weights2, epochs, rate):
    """`Train` of docs/examples/train.py, in NumPy."""
    bias = np.ones((len(data), 1), data.dtype)
    for _ in range(epochs):
        sums = data @ weights1
        hidden = np.hstack((sums / (1 + np.exp(-sums)), bias))
        result = hidden @ weights2
        loss = np.mean((result - target) ** 2)

        error = 2 * (result - target) / result.size
        back = (error @ weights2.T)[:, :-1]
        gate = 1 / (1 + np.exp(-sums))
        slope = gate + sums * gate * (1 - gate)
        weights2 -= hidden.T @ error * rate
        weights1 -= data.T @ (back * slope) * rate
    return loss
