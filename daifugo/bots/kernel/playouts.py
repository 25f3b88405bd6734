"""Rounds played to their end by the policy."""

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.layout import KernelRules, Weights, Workspace
from daifugo.bots.kernel.policy import draw, evaluate
from daifugo.bots.kernel.referee import is_placed, make


def play_out(
    rules: KernelRules, weights: Weights, work: Workspace, states: Array, seat: int, seed: int
) -> None:
    """Play a grid of states until this seat has a place.

    The states of a row get the same dice, so that luck drops out of their differences.
    """
    for row in range(states.shape[0]):
        for column in range(states.shape[1]):
            state = states[row, column]
            np.random.seed(seed + row)
            while not is_placed(state, seat):
                evaluate(rules, weights, state, work)
                at = draw(work)
                make(rules, state, work.cards[at], work.kinds[at])


def make_firsts(rules: KernelRules, states: Array, firsts: Array) -> None:
    """Make one move in each column of a grid of states."""
    for row in range(states.shape[0]):
        for column in range(len(firsts)):
            make(rules, states[row, column], firsts[column, 0], firsts[column, 1])
