"""Drawing a championship's set, so that people meet anew and take turns at the short tables.

The set that is best by itself can leave no good one to follow. So the next few are planned
together, by simulated annealing, and the one with the fewest repeats is played first.
"""

from collections.abc import Iterable, Sequence
from itertools import permutations
from math import exp
from random import Random

from daifugo.clubs.grouping import group

Tables = list[list[int]]

SETS_PLANNED = 4
SWAPS = 30_000
# In repeated meetings: the cost of having two more turns at a short table than someone else.
UNEVEN = 6
HOT, COLD = 0.6, 0.15


def mix(
    people: Sequence[int], wanted: int, earlier: Sequence[Tables], sets_left: int, rng: Random
) -> Tables:
    """The next set's tables. People are members' numbers, and `sets_left` counts this set."""
    sets = [group(people, wanted, {}, rng) for _ in range(min(sets_left, SETS_PLANNED))]
    if not earlier or len(sets[0]) == 1:  # One draw is as good as another.
        return sets[0]
    plan = _annealed(sets, _Ledger([*earlier, *sets]), rng)
    met = {pair for tables in earlier for pair in _pairs(tables)}
    return min(plan, key=lambda tables: len(met & _pairs(tables)))


def _pairs(tables: Tables) -> set[tuple[int, int]]:
    return {pair for table in tables for pair in permutations(table, 2)}


def _annealed(sets: list[Tables], ledger: "_Ledger", rng: Random) -> list[Tables]:
    best, cost, least = _copy(sets), 0, 0
    for step in range(SWAPS):
        one, other = rng.sample(rng.choice(sets), 2)
        seats = (one, rng.randrange(len(one)), other, rng.randrange(len(other)))
        change = ledger.cost_of_swap(*seats)
        heat = HOT + (COLD - HOT) * step / SWAPS
        if change <= 0 or rng.random() < exp(-change / heat):
            ledger.swap(*seats)
            cost += change
            if cost < least:
                least, best = cost, _copy(sets)
    return best


class _Ledger:
    """How often each pair meets, and each person sits at a short table, over some sets.

    A second time costs 1, a third 2 more, and so on, which spreads whatever cannot be avoided.
    """

    def __init__(self, sets: Iterable[Tables]) -> None:
        tables = [(table, max(map(len, each))) for each in sets for table in each]
        size = 1 + max(person for table, _full in tables for person in table)
        self.met = [[0] * size for _ in range(size)]
        self.short = [0] * size
        for table, full in tables:
            for person, rival in permutations(table, 2):
                self.met[person][rival] += 1
            for person in table:
                self.short[person] += len(table) < full

    def cost_of_swap(self, one: list[int], i: int, other: list[int], j: int) -> int:
        a, b = one[i], other[j]
        met_a, met_b = self.met[a], self.met[b]
        change = sum(met_b[each] - met_a[each] + 1 for each in one if each != a)
        change += sum(met_a[each] - met_b[each] + 1 for each in other if each != b)
        if shorter := len(one) - len(other):  # 1 if `a` goes to a short table, and -1 if `b` does.
            change += UNEVEN * (shorter * (self.short[a] - self.short[b]) + 1)
        return change

    def swap(self, one: list[int], i: int, other: list[int], j: int) -> None:
        a, b = one[i], other[j]
        for table, going, coming in ((one, a, b), (other, b, a)):
            for each in table:
                if each != going:
                    self._meet(each, going, -1)
                    self._meet(each, coming, 1)
        self.short[a] += len(one) - len(other)
        self.short[b] -= len(one) - len(other)
        one[i], other[j] = b, a

    def _meet(self, person: int, rival: int, times: int) -> None:
        self.met[person][rival] += times
        self.met[rival][person] += times


def _copy(sets: list[Tables]) -> list[Tables]:
    return [[list(table) for table in tables] for tables in sets]
