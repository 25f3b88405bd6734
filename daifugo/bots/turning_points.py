"""Which move changed a seat's prospects, judged only by what that seat could see."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from cards.bits import CARDS
from daifugo.bots.base import History
from daifugo.bots.decision import Decision
from daifugo.bots.determinization import deal_unseen, with_facts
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
    # The same dice for each view, so that some of the luck drops out of their differences.
    rng, position = np.random.default_rng(0), Decision(view, history)
    # The network guesses at hands only for the seat that is to act, so any that fit are as likely.
    odds = with_facts(np.ones((len(view.counts) + 1, len(CARDS))), view, history)
    worlds = position.worlds(deal_unseen(view, odds, rng, WORLDS))
    return float(position.played_out(worlds, rng).mean())
