"""Any number of bots, seated evenly, on duplicate deals."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from daifugo.bots import Budget
from daifugo.engine import Deal, Rules, check_players, deal, start_round
from daifugo.workshop import seating
from daifugo.workshop.arena import check_settings, play_round, require_at_most
from daifugo.workshop.bot_process import Log, Terms
from daifugo.workshop.entrants import Entrant, RunningBots, entrants
from daifugo.workshop.standings import Standing, rank
from daifugo.workshop.workers import Played, Points, play_all

FILLER = "easy"  # Takes the seats that there are no bots for, and is not ranked.
MOST_ROUNDS = 100_000
RECORDS = "table-*-game-*.json"


class Settings(NamedTuple):
    """`rounds` is the least for each bot. Each game's record goes into the folder `records`."""

    rules: Rules
    seats: int
    rounds: int
    seed: int
    budget: Budget
    workers: int = 1
    echo: bool = False
    records: Path | None = None


class DuplicateMatch(NamedTuple):
    """All the games of the bots that sit together. The report calls it by its table's `number`."""

    number: int
    players: tuple[Entrant, ...]
    game_rounds: int
    seed: int
    settings: Settings


class Tournament:
    def __init__(self, bots: Sequence[str], settings: Settings) -> None:
        check_players(settings.seats)
        check_settings(settings.rounds, settings.workers, settings.budget)
        require_at_most(MOST_ROUNDS, "rounds", settings.rounds)
        self.settings = settings
        everyone = entrants([*bots, *[FILLER] * (settings.seats - len(bots))])
        self.entrants, rng = everyone[: len(bots)], Random(settings.seed)
        plan = seating.plan(len(everyone), settings.seats, settings.rounds, settings.rules, rng)
        self.rounds_each = plan.rounds_each
        self.matches = [
            DuplicateMatch(
                number,
                tuple(everyone[each] for each in seated),
                plan.game_rounds,
                rng.getrandbits(62),
                settings,
            )
            for number, seated in enumerate(plan.tables, 1)
        ]

    def play(self, log: Log, progress: Callable[[int], object] = lambda n: None) -> list[Standing]:
        """`progress` is told of matches as they finish."""
        means: dict[str, list[float]] = {name: [] for _bot, name in self.entrants}
        forfeits, dropped = Counter[str](), set[str]()
        outcomes = play_all(play_duplicate, self.matches, self.settings.workers, wary=True)
        with closing(outcomes):
            for match, played in zip(self.matches, outcomes, strict=True):
                for player, points in zip(
                    match.players, zip(*played.points, strict=True), strict=True
                ):
                    if player.name in means:
                        means[player.name].append(fmean(points))
                for forfeit in played.forfeits:
                    log(forfeit)
                forfeits.update(each.bot for each in played.forfeits)
                dropped.update(each.bot for each in played.forfeits if each.dropped)
                progress(1)
        return rank(means, forfeits, dropped)


def play_duplicate(match: DuplicateMatch, dropped: frozenset[str]) -> Played:
    """The same deals once for each rotation, so that every player is dealt every hand."""
    settings, seats, dealer = match.settings, len(match.players), Random(match.seed)
    deals = [deal(settings.rules, seats, dealer) for _ in range(match.game_rounds)]
    terms = Terms(settings.budget.think_ms, match.seed, settings.echo)
    played = Played([], [])
    with RunningBots(match.players, terms, played.forfeits.append, dropped) as running:
        for turned in range(seats):
            order = [(seat + turned) % seats for seat in range(seats)]
            running.start((match.number - 1) * seats + turned, order, len(deals))
            by_seat = _play_game(running, deals, settings, dealer)
            played.points.extend(
                tuple(each[order.index(p)] for p in range(seats)) for each in by_seat
            )
            if settings.records:
                path = settings.records / f"table-{match.number:03}-game-{turned + 1}.json"
                path.write_text(json.dumps(running.game_log.record(settings.rules)))
    return played


def _play_game(
    running: RunningBots, deals: list[Deal], settings: Settings, rng: Random
) -> list[Points]:
    """Each round's points, by seat. A game is never longer than a set, so the ranks carry on."""
    points, previous = [], tuple[int, ...]()
    for number, dealt in enumerate(deals, 1):
        start, events = start_round(settings.rules, dealt, previous)
        end = play_round(start, events, running.seated, rng, settings.budget)
        results = end.scored(number, is_last=False)
        running.game_log.add(dealt, events, results)
        points.append(tuple(result.points for result in sorted(results)))
        previous = end.ranking
    return points
