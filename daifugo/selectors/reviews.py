"""Which moves a review judges, who may ask for one, and what it shows."""

from itertools import pairwise
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from daifugo import engine
from daifugo.models import Game, Review
from daifugo.selectors.replay import Replay, Step

KEY_MOMENTS = 3
BEST_MOVES = 3
# Expected places lost. A smaller slip is listed, but not marked as one that mattered.
MATTERS = 0.1
# Expected places gained or lost between two decisions, by anyone's moves.
TURNS = 0.4

Finding = dict[str, Any]
# What the findings of earlier releases lack.
_BLANK: Finding = {"expected_place": None, "candidates": [], "caused_by": None}


def may_review(game: Game, guest: User | None) -> bool:
    sat = guest is not None and any(seat.guest_id == guest.pk for seat in game.players)
    return sat or game.evening.is_host(guest)


def unfinished(**lookups: object) -> QuerySet[Review]:
    return Review.objects.filter(due_at__isnull=False, **lookups)


def unfinished_for(guest: User | None) -> int:
    """How many reviews are under way that the guest asked for, or that were queued for them."""
    return unfinished(asked_by=guest).count() if guest else 0


def decisions(replay: Replay, seat: int) -> list[int]:
    """The indexes of the steps at which the seat had more than one move."""
    steps = enumerate(replay.steps)
    return [at for at, step in steps if step.event.seat == seat and _had_choice(step)]


def _had_choice(step: Step) -> bool:
    state = step.before
    if step.event.forced:
        return False
    return bool(state.choices) or len(engine.legal_plays(state)) + state.can_pass > 1


def shown_findings(review: Review) -> list[Finding]:
    """Marked, and with `foul` on a foul and `before_foul` on the seat's move before it.

    Playouts fault a move only against a better one, which a lost position lacks. The stored moves
    say what was a foul, whichever release made the review.
    """
    foul, before = _foul_moves(review)
    findings = marked_findings(review)
    causes = _causes(review, findings)
    return [
        each
        | {
            "foul": each["number"] == foul,
            "before_foul": each["number"] == before,
            "candidates": each["candidates"][:BEST_MOVES],
            "caused_by": causes.get(each["number"]),
        }
        for each in findings
    ]


def _causes(review: Review, findings: list[Finding]) -> dict[int, dict[str, Any]]:
    """The move behind each turning point, by the number of its decision."""
    turning = {each["caused_by"]: each["number"] for each in findings if each["turning_point"]}
    return {
        turning[move.number]: {"number": move.number, "seat": move.seat} | move.event.move.to_json()
        for move in review.game.moves.filter(number__in=turning.keys() - {None})
    }


def _foul_moves(review: Review) -> tuple[int | None, int | None]:
    """A foul ends a seat's round, so it can only be the last of its moves."""
    moves = review.game.moves.filter(round=review.round, seat=review.seat)
    with_cards = moves.exclude(action=engine.Action.PASS).exclude(count=0, ranks=[])
    last = list(with_cards.order_by("-number")[:2])
    if not last or engine.Effect.FOUL not in last[0].effects:
        return None, None
    return last[0].number, last[1].number if last[1:] else None


def marked_findings(review: Review) -> list[Finding]:
    """The findings so far. Once all are in, `key` marks the costliest few, and `turning_point`
    those at which the expected place had moved most since the one before.
    """
    findings = [_BLANK | each for each in review.findings]
    done = findings if review.complete else []
    key = _greatest({each["number"]: each["places_lost"] or 0 for each in done}, MATTERS)
    turning = _greatest(_swings(done), TURNS)
    return [
        each | {"key": each["number"] in key, "turning_point": each["number"] in turning}
        for each in findings
    ]


def _swings(findings: list[Finding]) -> dict[int, float]:
    """By move number, how far the expected place has moved since the last decision that has one."""
    judged = [each for each in findings if each["expected_place"] is not None]
    return {
        now["number"]: abs(now["expected_place"] - before["expected_place"])
        for before, now in pairwise(judged)
    }


def _greatest(sizes: dict[int, float], least: float) -> list[int]:
    ranked = sorted(sizes, key=lambda number: -sizes[number])
    return [number for number in ranked[:KEY_MOMENTS] if sizes[number] >= least]
