"""What the rivals' moves say of their hands: how likely the policy was to make them with each."""

from typing import NamedTuple

import numpy as np

from daifugo.bots.features import Array
from daifugo.bots.kernel.compiling import entry, inner
from daifugo.bots.kernel.hands import joined
from daifugo.bots.kernel.layout import Book, Desk, Weights
from daifugo.bots.kernel.policy import consider
from daifugo.bots.kernel.referee import to_act

# Rivals are less sure than the policy, and now and then do anything at all.
SURENESS, WHIM = 0.3, 0.04


class Evidence(NamedTuple):
    """By move: the state before it, its cards, and all that its seat has shed from then on."""

    states: Array
    chosen: Array
    shed: Array


@entry
def weigh(
    book: Book, weights: Weights, desk: Desk, evidence: Evidence, hands: Array, fits: Array
) -> None:
    """To the fit of each row of hands, add the logarithm of the moves' likelihood."""
    for at in range(len(evidence.states)):
        state = evidence.states[at]
        seat = to_act(state)
        for row in range(len(hands)):
            state.hands[seat] = joined(hands[row, seat], evidence.shed[at])
            consider(book, weights, state, desk)
            if desk.options > 1:
                fits[row] += np.log(_chance_of(desk, evidence.chosen[at]))


@inner
def _chance_of(desk: Desk, cards: int) -> float:
    its, total = 0.0, 0.0
    for at in range(desk.options):
        chance = np.exp(SURENESS * desk.scores[at])
        its, total = its + chance * (desk.cards[at] == cards), total + chance
    return float((1 - WHIM) * its / total + WHIM / desk.options)
