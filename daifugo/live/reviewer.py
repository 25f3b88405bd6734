"""Works through the due reviews. Every server process runs one, and they share the work.

Askers take turns, a decision at a time.
"""

from functools import partial

from django.db import transaction
from django.db.models import Min
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from config.core.hosting import pool
from daifugo.live.loop import Loop
from daifugo.live.workers import GuestId, Workers
from daifugo.models import Review
from daifugo.services.reviews import reviewing, take_step

POLL_SECONDS = 1.0


class Reviewer(Loop):
    def __init__(self) -> None:
        super().__init__("reviewer", self.tick)
        self.judges: Workers[None] = Workers("judge", pool.reviews.size, self.wake)

    def start(self) -> None:
        reviewing.set()
        super().start()

    def stop(self) -> None:
        super().stop()
        self.judges.stop()

    def tick(self) -> float:
        list(self.judges.finished())
        due = Review.objects.filter(due_at__lte=timezone.now())
        for asker, _first in due.values_list("asked_by").annotate(first=Min("due_at")):
            if asker not in self.judges.jobs and not self.stopped:
                self.judges.start(asker, partial(_step_for, asker))
        return POLL_SECONDS


def _step_for(asker: GuestId) -> None:
    due = Review.objects.filter(asked_by=asker, due_at__lte=timezone.now())
    if review := due.select_related("game").order_by("due_at").first():
        take_step(review=review)


reviewer = Reviewer()


@receiver(post_save, sender=Review)
def _wake(**signal: object) -> None:
    transaction.on_commit(reviewer.wake)
