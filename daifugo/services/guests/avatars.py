"""The face and the badge that a guest wears at every table."""

from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import receiver

from config.core.accounts.joining import guests_joining
from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.models import Avatar, Badge, Status
from daifugo.selectors.avatars import face_of
from daifugo.selectors.games import games_of
from daifugo.services.steps.changes import lock_evenings, raise_versions
from daifugo.wording.mascots import CAST


def choose_avatar(*, guest: User, face: str) -> None:
    """With a blank face, the guest is shown by their initial again."""
    if face and face not in CAST:
        raise Refusal("unknown_avatar", phrase("Choose one of the avatars shown."), "face")
    if face == face_of(guest):
        return
    if face:
        Avatar.objects.update_or_create(guest=guest, defaults={"face": face})
    else:
        Avatar.objects.filter(guest=guest).delete()
    _redraw_tables(guest)


def award_badge(*, guest: User, text: str) -> None:
    """For an app on top of games, inside its own transaction."""
    if not Badge.objects.filter(guest=guest, text=text).exists():
        Badge.objects.update_or_create(guest=guest, defaults={"text": text})
        transaction.on_commit(partial(_redraw_tables, guest), robust=True)


@transaction.atomic
def _redraw_tables(guest: User) -> None:
    """In a transaction of its own, since evenings are locked before a guest is."""
    live = games_of(guest, Status.WAITING, Status.PLAYING)
    evenings = list(live.values_list("evening", flat=True))
    lock_evenings(pk__in=evenings)
    raise_versions(evenings)


@receiver(guests_joining)
def _join_avatars(kept: User, other: User, **signal: object) -> None:
    """The kept guest's stays. If they chose none, the other's becomes theirs."""
    if face_of(kept):
        Avatar.objects.filter(guest=other).delete()
    elif face_of(other):
        transaction.on_commit(partial(_redraw_tables, kept))


@receiver(guests_joining)
def _drop_badge(other: User, **signal: object) -> None:
    """The app that awarded it says which one the joined guest wears."""
    Badge.objects.filter(guest=other).delete()
