"""Holds what a game has cached or stored against what its rules, deals and moves give.

Values are compared once decoded, so that a field added since a game was saved is no difference.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Sum

from config.core.errors import Refusal
from config.core.text import Phrase, phrase
from daifugo import engine
from daifugo.models import Game, Placing, Status
from daifugo.selectors.replay import replay_round
from daifugo.selectors.visibility import Entry

_UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)


class _Line(NamedTuple):
    """A history entry, decoded."""

    number: int
    round: int
    automatic: bool
    event: engine.Event


def differences(game: Game) -> list[Phrase]:
    """Each way in which the game differs from its replay. A sound game has none."""
    while found := _differences(game):
        # On a live server, a move may have landed between two of the reads.
        latest = Game.objects.filter(pk=game.pk).first()
        if latest is None:
            return []
        if latest.version == game.version:
            break
        game = latest
    return found


def _differences(game: Game) -> list[Phrase]:
    try:
        return list(_compare(game))
    except Refusal as error:
        return [phrase("It cannot be replayed. %(why)s", why=error.message)]
    except (ObjectDoesNotExist, *_UNREADABLE) as error:
        return [phrase("Its rows are missing or unreadable (%(kind)s).", kind=type(error).__name__)]


def _compare(game: Game) -> Iterator[Phrase]:
    replays = [replay_round(game, number) for number in range(1, game.round + 1)]
    steps = [step for replay in replays for step in replay.steps]
    lines = [
        _Line(number, step.row.round, step.row.automatic, step.event)
        for number, step in enumerate(steps, 1)
    ]
    pairs = zip(steps, lines, strict=True)
    if wrong := next((step.row for step, line in pairs if not _is(step.row.entry, line)), None):
        yield phrase("Move %(number)d differs from the replay.", number=wrong.number)

    ends = [replay.end for replay in replays]
    results = [_scored(game, number, end) for number, end in enumerate(ends, 1) if end.over]
    cached: dict[str, Callable[[], bool]] = {
        "snapshot": lambda: _state(game) == (ends[-1] if ends else None),
        "results": lambda: _results(game.results) == results,
        "recent": lambda: _are(game.recent, lines[-Game.RECENT :]),
        "move_count": lambda: game.move_count == len(lines) == game.moves.count(),
        "status": lambda: _has_status(game, ends),
        "placings": lambda: _placings(game) == _placed(game, results),
        "previous": lambda: _orders_follow(game, ends),
        "points_before": lambda: _points_carry(game),
    }
    for field, is_same in cached.items():
        if not _holds(is_same):
            yield phrase("The stored %(field)s differs from the replay.", field=field)


def _scored(game: Game, number: int, end: engine.Round) -> tuple[engine.Result, ...]:
    stored = game.results[number - 1] if number <= len(game.results) else None
    return end.rescored(game.rounds_before + number, stored, is_last=number == game.round_count)


def _has_status(game: Game, ends: list[engine.Round]) -> bool:
    if game.status == Status.PLAYING and ends and ends[-1].over:
        # A pause. The game's length may have been cut to the rounds that it has had.
        may_pause = game.evening.bot_delay_ms or game.evening.plan.out or game.played_on_page
        return bool(may_pause) and not game.cut_short
    played_out = sum(end.over for end in ends) == game.round_count
    return (game.status == Status.FINISHED) == (game.cut_short or played_out)


def _placings(game: Game) -> list[tuple[object, ...]]:
    columns = ("round", "place", "participant", *engine.Result._fields)
    return sorted(game.placings.values_list(*columns))


def _placed(game: Game, results: list[tuple[engine.Result, ...]]) -> list[tuple[object, ...]]:
    return [
        (number, place, game.participant_ids[result.seat], *result)
        for number, places in enumerate(results, 1)
        for place, result in enumerate(places, 1)
    ]


def _orders_follow(game: Game, ends: list[engine.Round]) -> bool:
    """A first round's order comes from the game before, whose seats may have been others."""
    if ends and ends[0].previous and not game.rounds_before:
        return False
    return all(
        after.previous == engine.carried_order(after.rules, played, before.ranking)
        for played, (before, after) in enumerate(pairwise(ends), game.rounds_before + 1)
    )


def _points_carry(game: Game) -> bool:
    earlier = Placing.objects.filter(
        participant__in=game.participant_ids, game__number__lt=game.number
    )
    points = dict(earlier.values_list("participant").annotate(Sum("points")))
    return all(seat.points_before == points.get(seat.participant_id, 0) for seat in game.players)


def _holds(is_same: Callable[[], bool]) -> bool:
    """What cannot be decoded differs."""
    try:
        return is_same()
    except (Refusal, *_UNREADABLE):
        return False


def _state(game: Game) -> engine.Round | None:
    """Not `game.state`, which a move sets without going through the snapshot."""
    snapshot = game.snapshot
    return None if snapshot is None else engine.from_snapshot(game.parsed_rules, snapshot)


def _is(entry: Entry, line: _Line) -> bool:
    # Release 1.1.0 did not store which house rules fired, but for their names.
    event = engine.Event.from_json({"fired": line.event.fired} | entry)
    return _Line(entry["number"], entry["round"], entry["automatic"], event) == line


def _are(entries: list[Entry], lines: list[_Line]) -> bool:
    return len(entries) == len(lines) and all(map(_is, entries, lines))


def _results(rounds: list[list[Entry]]) -> list[tuple[engine.Result, ...]]:
    return [tuple(map(engine.Result.from_json, places)) for places in rounds]
