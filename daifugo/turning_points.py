"""Which move changed a seat's prospects, judged only by what that seat could see."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from cards.bits import CARDS
from daifugo.bots.base import Array, History
from daifugo.bots.decision import Decision
from daifugo.bots.determinization import deal_unseen, with_facts
from daifugo.bots.kernel.compiler import fastest
from daifugo.bots.kernel.layout import STATE
from daifugo.bots.kernel.playouts import play_out
from daifugo.bots.kernel.policy import evaluate
from daifugo.bots.kernel.referee import is_placed
from daifugo.bots.loading import load_kernel
from daifugo.engine import SeatView

WORLDS = 384


def swings(views: Sequence[SeatView], history: History) -> list[float]:
    """The places that each of a run of moves cost the seat; a gain is negative.

    `views` are the seat's before the run and after each move. `history` ends with the run.
    """
    load_kernel()
    before = len(history) - len(views) + 1
    places = [_expected_place(view, history[: before + at]) for at, view in enumerate(views)]
    return [now - was for was, now in pairwise(places)]


def _expected_place(view: SeatView, history: History) -> float:
    """Whoever is to act, the policy plays every seat from there."""
    assert view.seat is not None
    # The same dice for each view, so that some of the luck drops out of their differences.
    rng, position = np.random.default_rng(0), Decision(view, history)
    # The network guesses at hands only for the seat that is to act, so any that fit are as likely.
    odds = with_facts(np.ones((len(view.counts) + 1, len(CARDS))), view, history)
    states = np.empty((WORLDS, 1), STATE)
    states[:] = position.state
    states["hands"][:, 0, : len(view.counts)] = deal_unseen(view, odds, rng, WORLDS)
    for world in range(WORLDS):
        while not is_placed(states[world, 0], view.seat):
            _play_on(position, states[world : world + 1], int(rng.integers(1 << 30)))
    return float(states["places"][:, 0, view.seat].mean())


def _play_on(position: Decision, states: Array, seed: int) -> None:
    """A playout stops once its first mover has a place, so it may take a few to place another."""
    rules, weights, work = position.rules, position.weights, position.work
    fastest(evaluate)(rules, weights, states[0, 0], work)
    best = work.chances[: work.moves].argmax()
    first = np.array([(work.cards[best], work.kinds[best])], np.int64)
    fastest(play_out)(rules, weights, work, states, first, seed)
