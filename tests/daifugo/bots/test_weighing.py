"""How instinct and playouts are weighed, with a thinker whose moves have known worth."""

from collections import Counter
from random import Random

import numpy as np

from daifugo.bots import Budget
from daifugo.bots.search import Allowance, Trust, best_of

A_MINUTE = Budget(think_ms=60_000)


class Known:
    """Each move is a name, with its gap in score and its true mean place."""

    trust = Trust(places_per_score=0.01, doubt=0.1, most_moves=4, widest_gap=10)

    def __init__(self, **moves):
        self.moves, self.played = moves, Counter()

    def by_instinct(self):
        return [(move, gap) for move, (gap, _) in self.moves.items()]

    def places(self, moves, worlds, rng, go_on):
        self.played.update(dict.fromkeys(moves, worlds))
        return rng.normal(
            np.array([self.moves[move][1] for move in moves]), 0.7, (worlds, len(moves))
        )


def choice(thinker, budget):
    return best_of(thinker, Random(1), Allowance(budget))


def test_playouts_overrule_instinct_and_a_hopeless_move_leaves_its_time_to_the_others():
    thinker = Known(favourite=(0, 2), hopeless=(1, 3.5), close=(2, 1.7), best=(3, 1.6))
    assert choice(thinker, A_MINUTE) == "best"
    assert thinker.played["hopeless"] < 100 < thinker.played["close"] < 10_000


def test_with_no_playouts_it_follows_instinct():
    assert choice(Known(favourite=(0, 2), best=(3, 1)), Budget(playouts=0)) == "favourite"


def test_no_time_is_spent_where_instinct_has_one_answer():
    thinker = Known(favourite=(0, 2), unlikely=(11, 1))
    assert choice(thinker, A_MINUTE) == "favourite"
    assert not thinker.played
