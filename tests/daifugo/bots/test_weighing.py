"""How the policy and playouts are weighed, with a decision whose moves have known worth."""

from collections import Counter
from random import Random

import numpy as np

from daifugo.bots import Budget
from daifugo.bots.search import Allowance, best_of

A_MINUTE = Budget(think_ms=60_000)


class Known:
    """Each move is a name, with its gap in score and its true mean place."""

    def __init__(self, **moves):
        self.moves, self.played = moves, Counter()

    def ranked(self, most):
        return [(move, gap) for move, (gap, _) in self.moves.items()]

    def places(self, moves, worlds, rng):
        self.played.update(dict.fromkeys(moves, worlds))
        return rng.normal(
            np.array([self.moves[move][1] for move in moves]), 0.7, (worlds, len(moves))
        )


def choice(decision, budget):
    return best_of(decision, Random(1), Allowance(budget))


def test_playouts_overrule_the_policy_and_a_hopeless_move_leaves_its_time_to_the_others():
    decision = Known(favourite=(0, 2), hopeless=(1, 3.5), close=(2, 1.7), best=(3, 1.6))
    assert choice(decision, A_MINUTE) == "best"
    assert decision.played["hopeless"] < 100 < decision.played["close"] < 10_000


def test_with_no_playouts_it_follows_the_policy():
    assert choice(Known(favourite=(0, 2), best=(3, 1)), Budget(playouts=0)) == "favourite"


def test_no_time_is_spent_where_the_policy_has_one_answer():
    decision = Known(favourite=(0, 2), unlikely=(19, 1))
    assert choice(decision, A_MINUTE) == "favourite"
    assert not decision.played
