"""Where a bot settles on the ladder, found by letting it climb.

A game costs far more than a step of the ladder does. So a bot plays each table of opponents only
a few times, and its careers draw their places from those games. The longer it stays at a table,
the more games it plays there, so the work goes to the ranks that decide where it settles.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import median_low, quantiles
from typing import NamedTuple

from daifugo import bots, engine
from daifugo.bots.loading import load_kernel
from daifugo.ladder.ranks import MASTER, RANKS, ROUNDS, RULES, START, Opponent, Rank
from daifugo.workshop.arena import play_round

Table = tuple[Opponent, ...]

FIRST_SETS = 3
VISITS_A_SET = 30


class Settings(NamedTuple):
    sets: int  # the most games that a bot plays against one table
    playouts: int  # for each of `master`'s moves
    seed: int
    careers: int = 9
    games: int = 2000  # in a career. It has settled by the second half.


class Settling(NamedTuple):
    """A bot's median rank once it has settled, between those that hold four fifths of its games."""

    level: str
    low: Rank
    rank: Rank
    high: Rank
    games_to_reach: int
    games_played: int


def settle(level: str, settings: Settings) -> Settling:
    if MASTER.level in bots.available():
        load_kernel()  # It also makes `hard` five times as fast.
    sampler = _Sampler(Opponent(level), settings)
    careers = [_career(sampler, settings.games) for _ in range(settings.careers)]
    settled = [rank for career in careers for rank in career[settings.games // 2 :]]
    low, *_, high = (RANKS[round(each)] for each in quantiles(settled, n=10))
    usual = median_low(settled)
    reached = [career.index(usual) if usual in career else len(career) for career in careers]
    return Settling(level, low, RANKS[usual], high, median_low(reached), len(sampler.places))


class _Sampler:
    """One bot's places. A game is played only when it is first drawn."""

    def __init__(self, player: Opponent, settings: Settings) -> None:
        self.player, self.settings, self.rng = player, settings, Random(settings.seed)
        self.places: dict[tuple[Table, int], list[int]] = {}
        self.visits = Counter[Table]()

    def place_against(self, table: Table) -> int:
        self.visits[table] += 1
        sets = min(self.settings.sets, FIRST_SETS + self.visits[table] // VISITS_A_SET)
        key = (table, self.rng.randrange(sets))
        if key not in self.places:
            self.places[key] = self._play(table, Random(f"{self.settings.seed} {key}"))
        return self.rng.choice(self.places[key])

    def _play(self, table: Table, rng: Random) -> list[int]:
        """An opponent of the player's own level met the same company, so its place counts too."""
        seated = (self.player, *table)
        places = play_set(seated, rng, self.settings.playouts)
        return [place for bot, place in zip(seated, places, strict=True) if bot == self.player]


def _career(sampler: _Sampler, games: int) -> list[int]:
    """The rank before each game."""
    position, ranks, levels = START, [], bots.available()
    for _ in range(games):
        ranks.append(position.rank.number)
        position = position.after(sampler.place_against(position.rank.opponents_among(levels)))
    return ranks


def play_set(table: Sequence[Opponent], rng: Random, playouts: int) -> list[int]:
    """Each seat's place, from 1, in a game under the ladder's rules."""
    seated = [bots.bot_for(*each) for each in table]
    dealer, budget = Random(rng.getrandbits(64)), bots.Budget(playouts=playouts)
    points, ranking = [0] * len(table), tuple[int, ...]()
    for number in range(1, ROUNDS + 1):
        previous = engine.carried_order(RULES, number - 1, ranking)
        start, events = engine.start_round(RULES, engine.deal(RULES, len(table), dealer), previous)
        end = play_round(start, events, seated, rng, budget)
        for result in end.scored(number, is_last=number == ROUNDS):
            points[result.seat] += result.points
        ranking = end.ranking
    return [each.place for each in sorted(engine.standings(points), key=lambda each: each.seat)]
