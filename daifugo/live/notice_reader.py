"""Keeps this process's copy of the site notice fresh."""

from django.db import close_old_connections

from config.core.web import notices
from daifugo.live.loop import Loop


def step() -> float:
    notices.refresh()
    close_old_connections()
    return notices.REFRESH_SECONDS


notice_reader = Loop("notice reader", step)
