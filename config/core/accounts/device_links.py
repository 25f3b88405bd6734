"""The link that signs a guest in on another device."""

from django.contrib.auth.models import User
from django.db import transaction

from config.core.accounts import links
from config.core.accounts.cookies import Browser
from config.core.models import Device, DeviceLink


def issue_link(*, guest: User, device: Device | None = None) -> str:
    return links.issue(DeviceLink, of={"guest": guest}, device=device)


def guest_behind(secret: str, browser: Browser) -> User:
    """A guest's own link leads to them even when it is spent."""
    if browser.guest and links.in_date(DeviceLink, secret).filter(guest=browser.guest).exists():
        return browser.guest
    return links.find(DeviceLink, secret, browser.key).guest


@transaction.atomic
def redeem_link(*, secret: str, browser: Browser) -> None:
    if guest_behind(secret, browser) != browser.guest:
        browser.sign_in(links.spend(DeviceLink, secret, browser.key).guest)
