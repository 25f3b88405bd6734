"""Guests: Django users with no password, made at a browser's first write. See also `cookies`."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest

from config.core.accounts.cookies import identity_of, new_username
from config.core.errors import Forbidden
from config.core.input.limits import clean_name
from config.core.text import phrase
from config.core.web import rates

# For the apps that show a guest to other people. Each is sent inside the transaction.
guest_leaving = Signal()  # with `guest`
guest_renamed = Signal()  # with `guest` and the `old` name


def guest_named(username: str) -> User:
    return User.objects.get_or_create(
        username=username, defaults={"password": make_password(None)}
    )[0]


def create_guest() -> User:
    return guest_named(new_username())


@transaction.atomic
def delete_guest(*, guest: User) -> None:
    """Everything that the guest owns goes with them."""
    if User.objects.select_for_update().filter(pk=guest.pk).first():
        guest_leaving.send(User, guest=guest)
        guest.delete()


@transaction.atomic
def rename_guest(*, guest: User, name: str) -> None:
    """Replace the guest's name wherever others see it, as an admin may."""
    old = User.objects.get(pk=guest.pk).first_name
    guest.first_name = name and clean_name(name, field="first_name")
    guest.save(update_fields=["first_name"])
    guest_renamed.send(User, guest=guest, old=old)


def remember_name(*, guest: User, name: str) -> None:
    """Keep the name last typed, to offer it next time."""
    if guest.first_name != name:
        guest.first_name = name
        User.objects.filter(pk=guest.pk).update(first_name=name)


def username_of(request: HttpRequest) -> str:
    """Who this browser is, or will be once it saves something."""
    return identity_of(request).username


def current_guest(request: HttpRequest) -> User | None:
    """This browser's guest, if it has ever saved anything."""
    return identity_of(request).guest


def ensure_guest(request: HttpRequest) -> User:
    """This browser's guest, made now if this is its first write."""
    identity = identity_of(request)
    if identity.guest is None:
        rates.new_guests.spend(request)
        guest = guest_named(identity.username)
        if not guest.is_active:
            raise Forbidden("guest_disabled", phrase("This guest has been disabled."))
        identity.guest = guest
    return identity.guest
