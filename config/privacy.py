"""The page of what is stored, and for how long. Each period comes from the code that keeps it."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from config.core import housekeeping
from config.core.accounts import cookies
from config.core.accounts.guests import current_guest
from config.core.input import limits
from config.core.models import DeviceLink, InstallPass
from config.core.text import Phrase, plural
from daifugo.clubs.limits import DRAFT
from daifugo.clubs.models import RecoveryLink


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    periods = {
        "cookie": cookies.LIFETIME,
        "device_link": DeviceLink.LIFETIME,
        "club_link": RecoveryLink.LIFETIME,
        "install_pass": InstallPass.LIFETIME,
        "draft": DRAFT,
        "lockout": settings.AXES_COOLOFF_TIME,
        "guesses": timedelta(seconds=limits.GUESS_RATE[0] / limits.GUESS_RATE[1]),
        "housekeeping": housekeeping.EVERY,
    }
    if settings.PRUNE_DAYS:
        periods["absence"] = timedelta(days=settings.PRUNE_DAYS)
    context = {
        "guest": current_guest(request),
        "contact": settings.CONTACT,
        "pushes": bool(settings.PUSH_SERVICES),
        **{name: _in_words(period) for name, period in periods.items()},
    }
    return render(request, "privacy.html", context)


def _in_words(period: timedelta) -> Phrase:
    if period % timedelta(hours=1):
        return plural("%(count)d minute", "%(count)d minutes", period // timedelta(minutes=1))
    if period.seconds:
        return plural("%(count)d hour", "%(count)d hours", period // timedelta(hours=1))
    return plural("%(count)d day", "%(count)d days", period.days)
