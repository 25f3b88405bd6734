"""Two small neural networks, and the file that holds their weights."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from daifugo.bots.features import Array

WEIGHTS = Path(__file__).with_name("weights.npz")


class Network:
    """Fully connected ReLU layers that give each input row one score."""

    def __init__(self, parameters: Sequence[Array]) -> None:
        self.parameters = [each.astype(np.float32) for each in parameters]
        self.layers = list(zip(self.parameters[::2], self.parameters[1::2], strict=True))

    @classmethod
    def untrained(cls, widths: Sequence[int], rng: np.random.Generator) -> Self:
        parameters = []
        for inputs, outputs in pairwise((*widths, 1)):
            spread = np.sqrt(2 / inputs) if outputs > 1 else 0.01
            parameters += [rng.normal(0, spread, (inputs, outputs)), np.zeros(outputs)]
        return cls(parameters)

    def __call__(self, rows: Array) -> Array:
        return self.activations(rows)[-1][:, 0]

    def activations(self, rows: Array) -> list[Array]:
        found = [rows]
        for weights, biases in self.layers:
            sums = found[-1] @ weights
            sums += biases
            found.append(np.maximum(sums, 0, out=sums) if len(biases) > 1 else sums)
        return found

    def gradients(self, activations: list[Array], slopes: Array) -> list[Array]:
        """The slope of a loss along each parameter, given its slope along each score."""
        found: list[Array] = []
        slopes = slopes.astype(np.float32)[:, None]
        for depth in reversed(range(len(self.layers))):
            found[:0] = activations[depth].T @ slopes, slopes.sum(0)
            if depth:
                slopes = slopes @ self.layers[depth][0].T
                slopes *= activations[depth] > 0
        return found


class Brain(NamedTuple):
    """`policy` scores a seat's moves. `value` rates a hand at the start of a trick."""

    policy: Network
    value: Network

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}_{at}": parameter.astype(np.float16)
            for name, network in self._asdict().items()
            for at, parameter in enumerate(network.parameters)
        }
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)


@cache
def load_brain(path: Path = WEIGHTS) -> Brain:
    with np.load(path) as arrays:
        return Brain(
            *(
                Network([arrays[key] for key in arrays.files if key.startswith(name)])
                for name in Brain._fields
            )
        )
