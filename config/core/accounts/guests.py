"""Guests: Django users with no password, made at a browser's first write. See also `cookies`."""

import secrets
from collections.abc import Sequence

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import CASCADE
from django.dispatch import Signal, receiver
from django.http import HttpRequest

from config.core.accounts import devices
from config.core.accounts.cookies import browser_of
from config.core.hosting import purging
from config.core.hosting.purging import Steps
from config.core.input.limits import clean_name
from config.core.models import DELETED, Device, Passkey, PushSubscription, RecoveryCode
from config.core.web import rates

PREFIX = "guest-"
# Ways of being a guest, not things that one owns.
KEYS = (*devices.CREDENTIALS, Device, PushSubscription)

# For the apps that show a guest to other people. Each is sent with the `guest`.
guest_leaving = Signal()  # Receivers give the `Steps` that take their name off everything.
guest_disabled = Signal()  # Receivers give the `Steps` that free their places.


def new_username() -> str:
    return PREFIX + secrets.token_hex(12)


def guest_named(username: str) -> User:
    return User.objects.get_or_create(
        username=username, defaults={"password": make_password(None)}
    )[0]


def create_guest() -> User:
    return guest_named(new_username())


def first_device(*, digest: str, name: str) -> Device:
    """That of a new guest. Requests that race for one digest all get the same."""
    try:
        with transaction.atomic():
            return devices.add(guest=create_guest(), digest=digest, name=name)
    except IntegrityError:
        return Device.objects.get(digest=digest)


def is_kept(guest: User) -> bool:
    """Whether they could come back after losing every device."""
    codes = RecoveryCode.objects.filter(guest=guest).values("guest")
    return codes.union(Passkey.objects.filter(guest=guest).values("guest")).exists()


def delete_guest(*, guest: User) -> None:
    """Everything that the guest owns goes with them. It is hidden at once, and purged in steps."""
    delete_guests(guests=[guest])


def delete_guests(*, guests: Sequence[User]) -> None:
    """Between them they take no more of a request's time than one may."""
    for guest in guests:
        _hide(guest)
    purging.now(step for guest in guests for step in _forget(guest))


@transaction.atomic
def _hide(guest: User) -> None:
    marks = {"username": f"{DELETED}{guest.pk}", "first_name": "", "is_active": False}
    User.objects.filter(pk=guest.pk).update(**marks)
    for relation in purging.relations_to(User):
        if relation.related_model in KEYS:
            purging.pointing_at(relation, [guest.pk]).delete()


def _forget(guest: User) -> Steps:
    yield from purging.steps_from(guest_leaving, User, guest=guest)
    purging.later(_purge(guest))


def _purge(guest: User) -> Steps:
    """A request that was under way may yet seat them, so the apps are asked again."""
    yield from purging.steps_from(guest_leaving, User, guest=guest)
    owned = {each: purging.pointing_at(each, [guest.pk]) for each in purging.relations_to(User)}
    for relation, rows in owned.items():
        if relation.on_delete is CASCADE:
            yield from purging.purge(rows)
    with transaction.atomic():
        # With anything left, deleting would lock it after the guest. The next sweep has it.
        row = User.objects.select_for_update().filter(pk=guest.pk).first()
        if row and not any(rows.exists() for rows in owned.values()):
            row.delete()
    yield


@receiver(purging.leftovers)
def _leftovers(**signal: object) -> Steps:
    for guest in User.objects.filter(is_active=False):
        if guest.username.startswith(DELETED):
            yield from _purge(guest)
        else:
            yield from purging.steps_from(guest_disabled, User, guest=guest)
            yield


def disable_guest(*, guest: User) -> None:
    """They can save nothing more, and no table waits for them. Their data stays."""
    User.objects.filter(pk=guest.pk).update(is_active=False)
    purging.now(purging.steps_from(guest_disabled, User, guest=guest))


def enable_guest(*, guest: User) -> None:
    """The seats that they gave up are not theirs again."""
    User.objects.filter(pk=guest.pk).update(is_active=True)


def rename_guest(*, guest: User, name: str) -> None:
    """Replace the name that the guest is offered. Their seats and nicknames hold copies of it."""
    guest.first_name = name and clean_name(name, field="first_name")
    guest.save(update_fields=["first_name"])


def remember_name(*, guest: User, name: str) -> None:
    """Keep the name last typed, to offer it next time."""
    if guest.first_name != name:
        guest.first_name = name
        User.objects.filter(pk=guest.pk).update(first_name=name)


def current_guest(request: HttpRequest) -> User | None:
    """This browser's guest, if it has ever saved anything."""
    return browser_of(request).guest


def ensure_guest(request: HttpRequest) -> User:
    """This browser's guest, made now if this is its first write."""
    return ensure_device(request).guest


def ensure_device(request: HttpRequest) -> Device:
    browser = browser_of(request)
    device = browser.device
    if device is None:
        rates.new_guests.spend(request)
        device = first_device(digest=browser.key, name=browser.name)
        browser.signed_in[browser.visitor] = device
    devices.require_enabled(device.guest)
    return device
