"""Saves patterns, and sends all reading and running to the worker pool, away from any game."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, TypeVar
from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.text import slugify

from config.core.accounts import ownership
from config.core.errors import TooLarge
from config.core.hosting import pool
from config.core.input import limits
from config.core.text import phrase
from katas.life import jobs
from katas.life.engine.budget import REQUEST
from katas.life.formats import rle
from katas.life.formats.reader import LONGEST_NAME, one_line
from katas.life.models import SavedPattern

T = TypeVar("T")

SAVED_BYTES = 500_000
# A job stops itself at its budget. The pool ends one that is still writing its answer after this.
_GRACE_SECONDS = 0.6


def evolve(*, pattern: bytes | str, generations: int, rule: str = "") -> jobs.Frame:
    return _in_pool(jobs.evolve, pattern, generations, rule)


def frames(
    *, pattern: str, generations: int, step: int, count: int, rule: str = ""
) -> list[jobs.Frame]:
    return _in_pool(jobs.frames, pattern, generations, step, count, rule)


def soup(*, size: int, density: float, rule: str, seed: int | None = None) -> jobs.Frame:
    return _in_pool(jobs.soup, size, density, rule, seed)


def export(*, pattern: str, file_format: str, name: str = "", rule: str = "") -> tuple[str, str]:
    """A file's name and its text."""
    stem = slugify(name, allow_unicode=True) or "pattern"
    text = _in_pool(jobs.convert, pattern, file_format, rule)
    return f"{stem}.{jobs.FORMATS[file_format].extension}", text


def save_pattern(
    *, guest: User, name: str, pattern: str, rule: str = "", key: str = ""
) -> SavedPattern:
    """Sent again with its key, the same pattern is not saved twice."""
    fields = _fields(name, pattern, rule)
    pk = _id_for(guest, key, fields["rle"]) if key else uuid4()
    with transaction.atomic():
        if not SavedPattern.objects.filter(pk=pk).exists():
            ownership.require_room(SavedPattern, guest)
        return SavedPattern.objects.get_or_create(pk=pk, owner=guest, defaults=fields)[0]


def change_pattern(
    *,
    saved: SavedPattern,
    guest: User | None,
    name: str | None = None,
    pattern: str | None = None,
    rule: str = "",
) -> SavedPattern:
    ownership.require_owner(saved, guest)
    fields = _fields(
        saved.name if name is None else name, saved.rle if pattern is None else pattern, rule
    )
    # An update, since `save` would bring back a pattern that was deleted while this one was read.
    SavedPattern.objects.filter(pk=saved.pk).update(**fields)
    return SavedPattern(pk=saved.pk, owner_id=saved.owner_id, created_at=saved.created_at, **fields)


def rename_pattern(*, saved: SavedPattern, name: str) -> None:
    """As an admin may. The RLE holds the name too, and anyone with the link can read that."""
    name = limits.clean_name(name, length=LONGEST_NAME)
    _rewrite(saved, lambda written: rle.renamed(written, name), name=name)


def replace_comments(*, saved: SavedPattern, changes: Mapping[str, str]) -> None:
    """As an admin may: each old comment by its new one."""
    lines = {old: one_line(new).rstrip() for old, new in changes.items()}
    _rewrite(saved, lambda written: rle.recommented(written, lines))


@transaction.atomic
def _rewrite(saved: SavedPattern, change: Callable[[str], str], **fields: str) -> None:
    """The RLE is read afresh, so as not to undo what its owner has just saved."""
    row = SavedPattern.objects.filter(pk=saved.pk)
    for written in row.select_for_update().values_list("rle", flat=True):
        row.update(rle=change(written), **fields)


def _id_for(guest: User, key: str, text: str) -> UUID:
    """An id is the right to read, so it must not be guessable even if the key is."""
    mac = salted_hmac(__name__, ascii((guest.pk, key, text)), algorithm="sha256")
    return UUID(bytes=mac.digest()[:16], version=4)


def _fields(name: str, pattern: str, rule: str) -> dict[str, Any]:
    name = limits.clean_name(name, length=LONGEST_NAME)
    digest = _in_pool(jobs.digest, pattern, name, rule)
    if len(digest.rle) > SAVED_BYTES:
        message = phrase(
            "A saved pattern has at most %(limit)d kB of RLE: export this one instead.",
            limit=SAVED_BYTES // 1000,
        )
        raise TooLarge("too_large_to_save", message, "pattern")
    return {"name": name, **asdict(digest)}


def _in_pool(job: Callable[..., T], *args: object) -> T:
    return pool.background.run(job, *args, seconds=REQUEST.seconds + _GRACE_SECONDS)
