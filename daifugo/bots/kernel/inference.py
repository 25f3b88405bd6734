"""What the rivals' moves say of their hands: how likely the policy was to make them with each."""

from typing import NamedTuple

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.hands import joined
from daifugo.bots.kernel.layout import KernelRules, Weights, Workspace
from daifugo.bots.kernel.policy import evaluate
from daifugo.bots.kernel.referee import to_act

# Rivals are less sure than the policy, and now and then do anything at all.
SHARPNESS, EPSILON = 0.3, 0.04


class Evidence(NamedTuple):
    """By move: the state before it, its cards, and all that its seat has shed from then on."""

    states: Array
    chosen: Array
    shed: Array


def add_likelihoods(
    rules: KernelRules,
    weights: Weights,
    work: Workspace,
    evidence: Evidence,
    hands: Array,
    fits: Array,
) -> None:
    """To the fit of each row of hands, add the logarithm of the moves' likelihood."""
    for at in range(len(evidence.states)):
        state = evidence.states[at]
        seat = to_act(state)
        for row in range(len(hands)):
            state.hands[seat] = joined(hands[row, seat], evidence.shed[at])
            evaluate(rules, weights, state, work)
            if work.moves > 1:
                fits[row] += np.log(_chance_of(work, evidence.chosen[at]))


def _chance_of(work: Workspace, cards: int) -> float:
    its, total = 0.0, 0.0
    for at in range(work.moves):
        chance = np.exp(SHARPNESS * work.scores[at])
        its, total = its + chance * (work.cards[at] == cards), total + chance
    return float((1 - EPSILON) * its / total + EPSILON / work.moves)
