"""`hard`'s policy and playouts. They run on the engine itself, so they suit any rules."""

import numpy as np

from daifugo.bots.base import History
from daifugo.bots.candidates import Candidate, candidates, make
from daifugo.bots.features import Array
from daifugo.bots.network import load_brain
from daifugo.bots.playouts import (
    between_tricks,
    expected_places,
    finish_tricks,
    option_rows,
    standings_of,
)
from daifugo.bots.search import GoOn, Ranked, Trust
from daifugo.bots.worlds import any_world, sample_worlds
from daifugo.engine import Round, SeatView
from daifugo.engine.referee import Referee


class EngineThinker:
    trust = Trust(places_per_score=0.015, doubt=0.1, most_moves=4, widest_gap=9)

    def __init__(self, view: SeatView, history: History = ()) -> None:
        self.view, self.history = view, history

    def by_instinct(self) -> Ranked:
        world = any_world(self.view)
        options = candidates(world)
        scores = load_brain().policy(option_rows([world], [options]))
        gaps = (scores.max() - scores).tolist()
        return sorted(zip(options, gaps, strict=True), key=lambda pair: pair[1])

    def places(
        self, moves: list[Candidate], worlds: int, rng: np.random.Generator, go_on: GoOn
    ) -> Array | None:
        played = play_out(sample_worlds(self.view, self.history, rng, worlds), moves, go_on)
        return None if played is None else played[:, :, self.view.seat]


def play_out(worlds: list[Round], moves: list[Candidate], go_on: GoOn) -> Array | None:
    """Expected places by world, move and seat, once this trick and the next are played.

    None if `go_on` said no before they were.
    """
    brain = load_brain()
    referees = [Referee(world) for world in worlds for _ in moves]
    for referee, move in zip(referees, moves * len(worlds), strict=True):
        make(referee, move)
    mid_trick = [each for each in referees if not between_tricks(each)]
    finish_tricks(mid_trick, brain.policy, go_on=go_on)
    if worlds[0].pile.top is not None:
        finish_tricks(referees, brain.policy, go_on=go_on)
    if not go_on():
        return None
    return expected_places(standings_of(referees), brain.value).reshape(len(worlds), len(moves), -1)
