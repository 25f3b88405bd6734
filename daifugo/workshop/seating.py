"""Who sits with whom in a tournament, and for how long."""

from collections import Counter
from itertools import permutations
from math import ceil, gcd
from random import Random
from typing import NamedTuple

from daifugo.engine import Rules

GAME_ROUNDS = 3  # Enough for the exchange to count.
LEAST_TABLES = 4  # A bot's margin comes from the spread between its tables.


class Plan(NamedTuple):
    """Each table plays one game for each rotation of its seats, all on the same deals."""

    tables: list[tuple[int, ...]]
    game_rounds: int
    rounds_each: int


def plan(bots: int, seats: int, rounds: int, rules: Rules, rng: Random) -> Plan:
    """At least so many rounds for each bot, and the same number for all."""
    game_rounds = min(rules.reset_every or GAME_ROUNDS, ceil(rounds / (seats * LEAST_TABLES)))
    # For every seat to be filled, each bot must sit at a multiple of this many tables.
    step = seats // gcd(bots, seats)
    tables_each = step * ceil(max(LEAST_TABLES, rounds / (seats * game_rounds)) / step)
    tables = _spread(bots, seats, tables_each, rng)
    return Plan(tables, game_rounds, tables_each * seats * game_rounds)


def _spread(bots: int, seats: int, tables_each: int, rng: Random) -> list[tuple[int, ...]]:
    """Each seat goes to one who has sat least, and among those has met this table least."""
    sat, met = Counter[int](), Counter[tuple[int, ...]]()
    tables = []
    for _ in range(bots * tables_each // seats):
        waiting, table = rng.sample(range(bots), bots), list[int]()
        while len(table) < seats:
            costs = [(sat[bot], sum(met[bot, other] for other in table)) for bot in waiting]
            table.append(waiting.pop(costs.index(min(costs))))
        sat.update(table)
        met.update(permutations(table, 2))
        tables.append(tuple(rng.sample(table, seats)))
    return tables
