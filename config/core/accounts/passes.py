"""Carrying a guest into the installed site, to which iOS may not give the browser's cookies.

The address that the installed site starts at holds a pass, which is a one-time link. A manifest is
fetched with every page, so the pass is derived from the browser's secret and can be given again.
"""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from config.core.accounts import guests, links
from config.core.accounts.cookies import Browser
from config.core.accounts.hashing import digest
from config.core.models import InstallPass


def unspent_pass(browser: Browser) -> str | None:
    own = InstallPass.objects.filter(browser=browser.key, used_by="", expires_at__gt=timezone.now())
    return _secret(browser, held.expires_at) if (held := own.first()) else None


def issue_pass(*, browser: Browser) -> str:
    """Also for a visitor who has saved nothing yet: what they save later is then in both places."""
    until = timezone.now() + InstallPass.LIFETIME
    return links.issue(
        InstallPass,
        of={"browser": browser.key},
        secret=_secret(browser, until),
        expires_at=until,
        device=browser.device,
        name=browser.name,
    )


@transaction.atomic
def redeem_pass(*, secret: str, browser: Browser) -> None:
    held = links.spend(InstallPass, secret, browser.key)
    device = held.device or guests.first_device(digest=held.browser, name=held.name)
    browser.sign_in(device.guest)


def _secret(browser: Browser, until: datetime) -> str:
    return digest(f"{browser.secret} {until.timestamp():f}")
