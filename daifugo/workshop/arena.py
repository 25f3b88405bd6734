"""Bots against each other, as in the UECda contest, with no database."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.bots import Bot, Budget
from daifugo.engine import (
    Event,
    Move,
    Round,
    Rules,
    apply,
    carried_order,
    check_players,
    deal,
    start_round,
    view_of,
)
from daifugo.workshop.bot_process import Log, Terms
from daifugo.workshop.entrants import RunningBots, entrants
from daifugo.workshop.finding import find_bot
from daifugo.workshop.workers import Played, Points, play_all

MATCH_ROUNDS = 100  # then the ranks are reset
RESEAT_ROUNDS = 3
LEAST_BATCHES = 10
MOST_THINK_MS = 10**12
# Student's t at 95%, by degrees of freedom up to each limit.
_T_95 = {1: 12.71, 2: 4.3, 3: 3.18, 4: 2.78, 6: 2.57, 8: 2.36, 13: 2.26, 19: 2.14, 39: 2.09}


class Match(NamedTuple):
    names: tuple[str, ...]
    rules: Rules
    rounds: int
    seed: int
    budget: Budget
    echo: bool = False


class Score(NamedTuple):
    """`margin` is half the 95% interval, or None after a single round."""

    bot: str
    mean_points: float
    margin: float | None


def play_round(
    state: Round, events: list[Event], bots: Sequence[Bot], rng: Random, budget: Budget
) -> Round:
    """Play a started round to its end, adding to its `events`."""
    histories: list[list[Event]] = [[] for _ in bots]
    while not state.over:
        seat, seen = state.turn, histories[state.turn]
        seen += (event.seen_by(seat) for event in events[len(seen) :])
        try:
            move = bots[seat](view_of(state, seat), tuple(seen), rng, budget)
            if not isinstance(move, Move):
                raise TypeError(f"{move!r} is not a Move")
            state, event = apply(state, move)
        except Exception as error:
            name = getattr(bots[seat], "__name__", "?")
            why = phrase("The bot %(name)s failed: %(error)s", name=name, error=str(error))
            raise Refusal("bot_failed", why) from error
        events.append(event)
    return state


def play_match(
    match: Match, dropped: frozenset[str], progress: Callable[[int], object] = lambda rounds: None
) -> Played:
    """The deals depend on the seed alone, so that different bots can be given the same cards."""
    dealer, rng = Random(match.seed), Random(match.seed + 1)
    rules, players = match.rules, len(match.names)
    seated, ranking = list(range(players)), list[int]()
    terms = Terms(match.budget.think_ms, match.seed, match.echo)
    played = Played([], [])
    with RunningBots(entrants(match.names), terms, played.forfeits.append, dropped) as running:
        for number in range(match.rounds):
            if number % RESEAT_ROUNDS == 0:
                dealer.shuffle(seated)
                running.start(number // RESEAT_ROUNDS, seated, RESEAT_ROUNDS)
            previous = carried_order(rules, number, [seated.index(each) for each in ranking])
            dealt = deal(rules, players, dealer)
            start, events = start_round(rules, dealt, previous)
            end = play_round(start, events, running.seated, rng, match.budget)
            results = end.scored(number + 1, is_last=False)
            running.game_log.add(dealt, events, results)
            ranking = [seated[seat] for seat in end.ranking]
            played.points.append(tuple(results[ranking.index(p)].points for p in range(players)))
            progress(1)
    return played


def run_arena(
    names: Sequence[str],
    rules: Rules,
    rounds: int,
    *,
    seed: int,
    budget: Budget,
    workers: int = 1,
    progress: Callable[[int], object] = lambda rounds: None,
    log: Log = lambda forfeit: None,
    echo: bool = False,
) -> list[Score]:
    """Each bot's mean points. `progress` is told of rounds as they finish."""
    check_players(len(names))
    programs = [name for name in names if isinstance(find_bot(name), Path)]
    check_settings(rounds, workers, budget)
    seeds = Random(seed)
    lengths = (min(MATCH_ROUNDS, rounds - done) for done in range(0, rounds, MATCH_ROUNDS))
    matches = [Match(tuple(names), rules, n, seeds.getrandbits(62), budget, echo) for n in lengths]
    alone = min(workers, len(matches)) == 1
    play = partial(play_match, progress=progress) if alone else play_match
    points: list[Points] = []
    with closing(play_all(play, matches, workers, wary=bool(programs))) as outcomes:
        for played in outcomes:
            points += played.points
            progress(0 if alone else len(played.points))
            for forfeit in played.forfeits:
                log(forfeit)
    by_bot = zip(names, zip(*points, strict=True), strict=True)
    return [Score(name, fmean(earned), margin(earned)) for name, earned in by_bot]


def margin(points: Sequence[int]) -> float | None:
    """Half the 95% interval. A winner gets better cards next round, so samples are long runs."""
    length = min(MATCH_ROUNDS, ceil(len(points) / LEAST_BATCHES))
    means = [fmean(points[at : at + length]) for at in range(0, len(points) - length + 1, length)]
    return margin_of_mean(means)


def margin_of_mean(samples: Sequence[float]) -> float | None:
    """Half the 95% interval, for samples that are independent."""
    if len(samples) < 2:
        return None
    t = next((t for limit, t in _T_95.items() if len(samples) - 1 <= limit), 2.02)
    return t * stdev(samples) / sqrt(len(samples))


def check_settings(rounds: int, workers: int, budget: Budget) -> None:
    _require_at_least(1, {"rounds": rounds, "workers": workers})
    _require_at_least(0, {"think-ms": budget.think_ms, "playouts": budget.playouts or 0})
    require_at_most(MOST_THINK_MS, "think-ms", budget.think_ms)


def require_at_most(most: int, name: str, value: int) -> None:
    if value > most:
        why = phrase("%(name)s must be at most %(most)d.", name=name, most=most)
        raise Refusal("too_large", why)


def _require_at_least(least: int, values: dict[str, int]) -> None:
    for name, value in values.items():
        if value < least:
            why = phrase("%(name)s must be at least %(least)d.", name=name, least=least)
            raise Refusal("too_small", why)
