"""Carrying a guest into the installed site, to which iOS may not give the browser's cookies.

The address that the installed site starts at holds a pass, which is a one-time link. A manifest is
fetched with every page, so the pass is derived from the browser's secret and can be given again.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from config.core.accounts import guests, links
from config.core.accounts.cookies import Browser
from config.core.accounts.hashing import digest
from config.core.models import InstallPass

# So a pass has a week left when the site is installed, and a browser stores one a day.
GIVEN_FOR = timedelta(days=1)


def fresh_pass(browser: Browser) -> str | None:
    until = timezone.now() + InstallPass.LIFETIME - GIVEN_FOR
    held = InstallPass.objects.filter(browser=browser.key, used_by="", expires_at__gt=until).first()
    return _secret(browser, held.expires_at) if held else None


def issue_pass(*, browser: Browser) -> str:
    """Also for a visitor who has saved nothing yet: what they save later is then in both places."""
    until = timezone.now() + InstallPass.LIFETIME
    return links.issue(
        InstallPass,
        of={"browser": browser.key, "expires_at": until},
        secret=_secret(browser, until),
        device=browser.device,
        name=browser.name,
    )


@transaction.atomic
def redeem_pass(*, secret: str, browser: Browser) -> None:
    """It spends the browser's other passes too."""
    held = links.spend(InstallPass, secret, browser.key)
    InstallPass.objects.filter(browser=held.browser).exclude(pk=held.pk).delete()
    device = held.device or guests.first_device(digest=held.browser, name=held.name)
    browser.sign_in(device.guest)


def _secret(browser: Browser, until: datetime) -> str:
    return digest(f"{browser.secret} {until.timestamp():f}")
