"""Tells every process who has a stream open in this one, and passes on absent hosts' roles."""

import time

from django.db import close_old_connections
from django.utils import timezone

from daifugo.live.channels import all_subscriptions
from daifugo.live.loop import Loop
from daifugo.services.evenings import host_role, presence


def step() -> float:
    now = time.monotonic()
    present = {
        (each.update.game.evening_id, guest_id)
        for each in all_subscriptions()
        if now < each.trusted_until and (guest_id := each.insider(each.update))
    }
    if present:
        presence.renew(present)
    host_role.pass_overdue(now=timezone.now())
    close_old_connections()
    return presence.RENEWAL.total_seconds()


attendance = Loop("attendance", step)
