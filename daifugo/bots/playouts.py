"""Playing many rounds forward side by side, so that each network call serves them all."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from daifugo.bots.candidates import Candidate, Position, candidates, make, to_act, unseen_by
from daifugo.bots.features import Array, features
from daifugo.bots.network import Network
from daifugo.bots.sketches import context, outcome, outcomes
from daifugo.engine import MAX_PLAYERS, Reason
from daifugo.engine.referee import Referee
from daifugo.engine.results import Exit


class Decisions(NamedTuple):
    """One step of many rounds. `rows` holds each decision's options in turn, `widths` of them."""

    games: list[int]
    seats: list[int]
    rows: Array
    widths: Array
    scores: Array
    chosen: Array


def option_rows(positions: Sequence[Position], options: Sequence[Sequence[Candidate]]) -> Array:
    moves: list[int] = []
    contexts: list[int] = []
    for position, choice in zip(positions, options, strict=True):
        moves += outcomes(position, choice)
        contexts += context(position)
    seats = [to_act(position) for position in positions]
    return features(moves, contexts, seats, [len(choice) for choice in options])


def starts_of(widths: Array) -> Array:
    starts: Array = np.cumsum(widths) - widths
    return starts


def log_chances(scores: Array, widths: Array) -> Array:
    """A softmax over each decision's options, as logarithms."""
    starts = starts_of(widths)
    shifted: Array = scores - np.repeat(np.maximum.reduceat(scores, starts), widths)
    shifted -= np.repeat(np.log(np.add.reduceat(np.exp(shifted), starts)), widths)
    return shifted


def _best_of_each(scores: Array, widths: Array) -> Array:
    starts = starts_of(widths)
    best = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, starts), widths))
    return best[np.searchsorted(best, starts)] - starts


def between_tricks(position: Position) -> bool:
    return bool(position.places) or (position.pile.top is None and not position.choices)


def finish_tricks(
    referees: Sequence[Referee],
    policy: Network,
    explore: np.random.Generator | None = None,
    record: Callable[[Decisions], None] | None = None,
    go_on: Callable[[], bool] = lambda: True,
) -> None:
    """Move each round on to the next start of a trick. Moves are the policy's best, or sampled."""
    waiting = {game: candidates(each) for game, each in enumerate(referees) if not each.places}
    while go_on() and (waiting := _skip_forced(referees, waiting)):
        positions, options = [referees[game] for game in waiting], list(waiting.values())
        rows, widths = option_rows(positions, options), np.array([len(each) for each in options])
        scores = policy(rows)
        noise = explore.gumbel(size=len(scores)) if explore else 0
        chosen = _best_of_each(scores + noise, widths)
        if record:
            seats = [to_act(position) for position in positions]
            record(Decisions(list(waiting), seats, rows, widths, scores, chosen))
        waiting = {
            game: [choice[at]]
            for (game, choice), at in zip(waiting.items(), chosen.tolist(), strict=True)
        }


def _skip_forced(
    referees: Sequence[Referee], waiting: dict[int, list[Candidate]]
) -> dict[int, list[Candidate]]:
    """Make every move that is no choice, and return the options of the tricks that go on."""
    open_choices = {}
    for game, options in waiting.items():
        referee = referees[game]
        while len(options) == 1:
            make(referee, options[0])
            options = [] if between_tricks(referee) else candidates(referee)
        if options:
            open_choices[game] = options
    return open_choices


class Standings(NamedTuple):
    """Rounds as the value network sees them. The grids have a row a round and a column a seat."""

    rows: Array  # one for each true cell of `racing`
    racing: Array  # whether the seat is still in
    settled: Array  # how many seats are sure to finish ahead of it


def standings_of(positions: Sequence[Position]) -> Standings:
    racing = np.zeros((len(positions), MAX_PLAYERS), bool)
    settled = np.array([_settled(len(each.hands), each.out, each.places) for each in positions])
    hands: list[int] = []
    contexts: list[int] = []
    for game, position in enumerate(positions):
        if position.places:
            continue
        shared = context(position)
        for seat, hand in enumerate(position.hands):
            if hand:
                racing[game, seat] = True
                hands += outcome(hand, unseen_by(position, seat), position.pile)
                contexts += shared
    seats = racing.nonzero()[1].tolist()
    return Standings(features(hands, contexts, seats, [1] * len(seats)), racing, settled)


@lru_cache(maxsize=4096)
def _settled(players: int, out: tuple[Exit, ...], final: tuple[Exit, ...]) -> list[int]:
    ahead = [seat for seat, reason in out if reason is Reason.WENT_OUT]
    behind = [seat for seat, reason in out if reason is not Reason.WENT_OUT]
    places = [len(ahead)] * MAX_PLAYERS
    known = dict(enumerate(ahead)) | {players - 1 - n: s for n, s in enumerate(behind)}
    for place, seat in (dict(enumerate(s for s, _ in final)) or known).items():
        places[seat] = place
    return places


def chances_behind(ratings: Array, racing: Array) -> Array:
    """For each round and pair of seats still in, the chance that the first ends behind."""
    grid = np.zeros(racing.shape, np.float32)
    grid[racing] = ratings
    pairs = racing[:, :, None] & racing[:, None, :] & ~np.eye(MAX_PLAYERS, dtype=bool)
    behind: Array = 0.5 + 0.5 * np.tanh((grid[:, None, :] - grid[:, :, None]) / 2)
    return behind * pairs


def expected_places(standings: Standings, value: Network) -> Array:
    """Each seat's expected place in each round, counted from 0."""
    places: Array = chances_behind(value(standings.rows), standings.racing).sum(2)
    return places + standings.settled
