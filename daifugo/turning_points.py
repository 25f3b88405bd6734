"""Which move changed a seat's prospects, judged only by what that seat could see."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from daifugo.bots.base import History
from daifugo.bots.network import load_brain
from daifugo.bots.playouts import between_tricks, expected_places, finish_tricks, standings_of
from daifugo.bots.worlds import sample_worlds
from daifugo.engine import SeatView
from daifugo.engine.referee import Referee

WORLDS = 48


def swings(views: Sequence[SeatView], history: History) -> list[float]:
    """The places that each of a run of moves cost the seat; a gain is negative.

    `views` are the seat's before the run and after each move. `history` ends with the run.
    """
    before = len(history) - len(views) + 1
    places = [_expected_place(view, history[: before + at]) for at, view in enumerate(views)]
    return [now - was for was, now in pairwise(places)]


def _expected_place(view: SeatView, history: History) -> float:
    """Whoever is to act: `hard`'s policy finishes the trick, and its network rates what is left."""
    brain = load_brain()
    # The same dice for each view, so that some of the luck drops out of their differences.
    worlds = sample_worlds(view, history, np.random.default_rng(0), WORLDS)
    referees = [Referee(world) for world in worlds]
    finish_tricks([each for each in referees if not between_tricks(each)], brain.policy)
    return float(expected_places(standings_of(referees), brain.value)[:, view.seat].mean())
