"""Works through the due reviews. Every server process runs one, and they share the work.

Askers take turns, a decision at a time. Unasked reviews wait until no other is unfinished.
"""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Min, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from config.core.hosting import pool
from config.core.hosting.capacity import capacity
from daifugo.live.loop import Loop
from daifugo.live.workers import Workers
from daifugo.models import Review
from daifugo.selectors.reviews import unfinished
from daifugo.services.reviews import reviewing, take_step

POLL_SECONDS = 1.0


class Reviewer(Loop):
    def __init__(self) -> None:
        super().__init__("reviewer", self.tick)
        self.judges: Workers[None] = Workers("judge", pool.reviews.size, self.wake)
        self.idler: Workers[None] = Workers("idler", pool.idle.size, self.wake)

    def start(self) -> None:
        reviewing.set()
        super().start()

    def stop(self) -> None:
        super().stop()
        self.judges.stop()
        self.idler.stop()

    def tick(self) -> float:
        list(self.judges.finished())
        list(self.idler.finished())
        for asker, _first in _due().values_list("asked_by").annotate(first=Min("due_at")):
            if asker not in self.judges.jobs and not self.stopped:
                self.judges.start(asker, partial(_step, asked_by=asker))
        if not (self.idler.jobs or self.stopped) and _is_time_for_unasked():
            self.idler.start(None, partial(_step, unasked=True))
        return POLL_SECONDS


def _due(*, unasked: bool = False, **lookups: object) -> QuerySet[Review]:
    return Review.objects.filter(due_at__lte=timezone.now(), unasked=unasked, **lookups)


def _is_time_for_unasked() -> bool:
    asked = unfinished(unasked=False)
    return _due(unasked=True).exists() and not (asked.exists() or capacity.is_full())


def _step(**lookups: Any) -> None:
    if review := _due(**lookups).select_related("game").order_by("due_at").first():
        take_step(review=review)


reviewer = Reviewer()


@receiver(post_save, sender=Review)
def _wake(**signal: object) -> None:
    transaction.on_commit(reviewer.wake)
