"""SOAP (Vyas and others, 2024): AdamW, run along the principal axes of a layer's gradients.

The network's input bits go together in many ways, which plain Adam is slow to tell apart.
"""

import numpy as np

from daifugo.bots.base import Array

WEIGHT_DECAY = 0.02
WARM_UP = 40  # steps, over which the rate rises
# How far each step moves the running means: of the gradient, its square, and its covariances.
QUICK, SLOW, COVARIANCE = 0.1, 0.01, 0.02
# Finding the axes is slow, so it is done at these steps and then now and again.
FIRST_TURNS, TURN_EVERY = (1, 5, 15, 40), 100
LEAST_SPREAD = 0.01
_TINY = 1e-12  # keeps a mean from sinking to numbers so small that they are slow


class Soap:
    """Steps one layer's `weights` against its `gradients`, and clears those."""

    def __init__(self, weights: Array, gradients: Array) -> None:
        self.weights = weights.reshape(len(weights), -1)
        self.gradients = gradients.reshape(self.weights.shape)
        self.means, self.squares = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.row_axes, self.column_axes = (np.eye(n, dtype="f4") for n in self.weights.shape)
        self.rows, self.columns = np.zeros_like(self.row_axes), np.zeros_like(self.column_axes)
        self.steps = 0

    def step(self, rate: float) -> None:
        self.steps += 1
        gradients = self.gradients
        self.rows += COVARIANCE * (gradients @ gradients.T - self.rows)
        self.columns += COVARIANCE * (gradients.T @ gradients - self.columns)
        if self.steps in FIRST_TURNS or self.steps % TURN_EVERY == 0:
            self._turn()
        turned = self.row_axes.T @ gradients @ self.column_axes
        self.means += QUICK * (turned - self.means) + _TINY
        self.squares += SLOW * (turned**2 - self.squares) + _TINY
        spread = np.sqrt(self.squares / (1 - (1 - SLOW) ** self.steps)) + LEAST_SPREAD
        change = self.row_axes @ (self.means / spread) @ self.column_axes.T
        self.weights -= rate * min(1, self.steps / WARM_UP) * (change + WEIGHT_DECAY * self.weights)
        gradients[:] = 0

    def _turn(self) -> None:
        """Find the axes again, and carry the running means over to them."""
        row_axes, column_axes = (np.linalg.eigh(each)[1] for each in (self.rows, self.columns))
        left, right = row_axes.T @ self.row_axes, self.column_axes.T @ column_axes
        self.means, self.squares = left @ self.means @ right, left**2 @ self.squares @ right**2
        self.row_axes, self.column_axes = row_axes, column_axes
