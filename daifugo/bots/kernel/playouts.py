"""Rounds played to their end by the policy."""

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.layout import KernelRules, Weights, Workspace
from daifugo.bots.kernel.policy import draw, evaluate
from daifugo.bots.kernel.referee import is_placed, make, to_act


def play_out(
    rules: KernelRules, weights: Weights, work: Workspace, states: Array, firsts: Array, seed: int
) -> None:
    """Play a grid of states until the mover has a place, with a first move for each column.

    The states of a row get the same dice, so that luck drops out of their differences.
    """
    for row in range(states.shape[0]):
        for column in range(len(firsts)):
            state = states[row, column]
            seat = to_act(state)
            np.random.seed(seed + row)
            make(rules, state, firsts[column, 0], firsts[column, 1])
            while not is_placed(state, seat):
                evaluate(rules, weights, state, work)
                at = draw(work)
                make(rules, state, work.cards[at], work.kinds[at])
