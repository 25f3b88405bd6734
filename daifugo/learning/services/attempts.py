"""Moves and new tries in a lesson or a puzzle."""

from typing import Any

from django.contrib.auth.models import User
from django.dispatch import receiver
from django.utils import timezone

from config.core.accounts.joining import guests_joining
from config.core.errors import Conflict
from config.core.text import phrase
from daifugo import engine
from daifugo.learning.drills import Drill, Frame
from daifugo.learning.models import Attempt
from daifugo.learning.selectors import attempt_at, frame_of
from daifugo.services.steps.changes import stale


def make_move(
    *, guest: User, drill: Drill, move: engine.Move, version: int
) -> tuple[Attempt, list[Frame]]:
    """The guest's move and the opponents' answers, as a frame after each."""
    attempt = attempt_at(drill, guest)
    if version != attempt.version:
        raise stale()
    before = open_frame(drill, attempt)
    frames = [before.after(move)]
    for answer in drill.answer(before, move):
        frames.append(frames[-1].after(answer))
    played = frames[-1].events[len(drill.position.start().events) :]
    changes: dict[str, Any] = {"moves": [str(event.move) for event in played]}
    if drill.verdict(frames[-1]) and not attempt.solved_at:
        changes |= {"solved_at": timezone.now(), "solved_on_try": attempt.tries}
    saved, _made = Attempt.objects.get_or_create(guest=guest, drill=drill.key)
    if not _update(saved, version, len(frames), **changes):
        raise stale()
    return saved, frames


def start_over(*, guest: User | None, drill: Drill) -> None:
    """A new try, unless this one has not begun."""
    attempt = attempt_at(drill, guest)
    if attempt.moves:
        _update(attempt, attempt.version, 1, moves=[], tries=attempt.tries + 1)


def open_frame(drill: Drill, attempt: Attempt) -> Frame:
    """The position in which the guest is to move."""
    frame = frame_of(drill, attempt)
    if drill.verdict(frame) is not None:
        raise Conflict("round_over", phrase("The round is over."))
    return frame


def _update(attempt: Attempt, version: int, steps: int, **changes: Any) -> bool:
    """Whether it was saved: of two tabs at one version, only the first is."""
    changes["version"] = version + steps
    for name, value in changes.items():
        setattr(attempt, name, value)
    return bool(Attempt.objects.filter(pk=attempt.pk, version=version).update(**changes))


@receiver(guests_joining)
def _join_attempts(kept: User, other: User, **signal: object) -> None:
    """A drill that both tried has all their tries, and the earlier success."""
    own = {attempt.drill: attempt for attempt in kept.attempts.all()}
    for theirs in other.attempts.filter(drill__in=own):
        attempt = own[theirs.drill]
        first = min(attempt, theirs, key=lambda each: each.solved_at or timezone.now())
        solved = {"solved_at": first.solved_at, "solved_on_try": first.solved_on_try}
        _update(attempt, attempt.version, 1, tries=attempt.tries + theirs.tries, **solved)
        theirs.delete()
