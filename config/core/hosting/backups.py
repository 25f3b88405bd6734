"""A backup is a folder of two files: the database, and the key that signs guests' cookies.

Backups and restores do all that can fail in a scratch folder, and end with a rename.
"""

import errno
import os
import shutil
import sqlite3
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from config.core.errors import Refusal
from config.core.hosting import folders
from config.core.hosting.database import cause_of, not_serving, require_whole, swap_mark
from config.core.hosting.dumps import DATABASES, Swap, damaged
from config.core.ignoring import keep_from_git
from config.core.text import Phrase, phrase

KEY = "secret_key"
_NO_BACKUP = phrase("No backup was made")
_NOT_RESTORED = phrase("Nothing was restored")


def back_up(folder: Path) -> None:
    """Into a new folder. It is safe while the server runs."""
    database = DATABASES[connection.vendor]()
    require_whole()
    _require_free(folder)
    with _explained(_NO_BACKUP), folders.scratch(folder.parent) as scratch:
        new = _with_key(scratch / "backup", settings.SECRET_KEY)
        database.save(new / database.file)
        folders.flush(new)
        new.rename(folder)


def restore(folder: Path) -> Path:
    """Gives the folder that now holds what was replaced, which can be restored in its turn."""
    database = DATABASES[connection.vendor]()
    _require_files(folder, database.file, KEY)
    aside = settings.DATA_DIR / f"replaced-{timezone.now():%Y%m%d-%H%M%S-%f}"
    with not_serving(), _explained(_NOT_RESTORED):
        key = _key_of(folder)
        database.check(folder / database.file)
        folders.sweep(settings.DATA_DIR)
        with folders.scratch(settings.DATA_DIR) as scratch:
            old = _with_key(scratch / "old", settings.SECRET_KEY)
            new = _with_key(scratch / "new", key)
            with database.prepared(folder / database.file, old) as swap:
                folders.flush(old, new)
                _swap_both(swap, new / KEY, old.rename(aside))
    return aside


def _swap_both(swap: Swap, key: Path, aside: Path) -> None:
    """Swap the database, then the key. A stop between leaves the mark that `require_whole` sees."""
    mark, marked_before = swap_mark(), swap_mark().exists()
    try:
        key.replace(mark)
        swap()
    except OSError:
        if not marked_before:
            mark.unlink(missing_ok=True)
        shutil.rmtree(aside)
        raise
    with suppress(OSError):
        mark.replace(settings.SECRET_KEY_FILE)
    require_whole()


def pack(stream: BinaryIO) -> None:
    """A backup as one tar file, which a pipe can carry out of a container."""
    with _explained(_NO_BACKUP), folders.scratch() as scratch:
        back_up(folder := scratch / "backup")
        with tarfile.open(fileobj=stream, mode="w|") as archive:
            for name in (DATABASES[connection.vendor]().file, KEY):
                archive.add(folder / name, name)
        stream.flush()


@contextmanager
def unpacked(stream: BinaryIO) -> Iterator[Path]:
    with _explained(_NOT_RESTORED), folders.scratch() as scratch:
        try:
            with tarfile.open(fileobj=stream, mode="r|*") as archive:
                for member in archive:
                    if member.isfile() and (content := archive.extractfile(member)):
                        with (scratch / Path(member.name).name).open("wb") as file:
                            shutil.copyfileobj(content, file)
        except tarfile.TarError as error:
            raise damaged(cause_of(error)) from error
        yield scratch


def _with_key(folder: Path, key: str) -> Path:
    folder.mkdir(mode=0o700)
    keep_from_git(folder, "*")
    (folder / KEY).touch(mode=0o600)
    (folder / KEY).write_text(key, "utf-8")
    return folder


def _key_of(folder: Path) -> str:
    key = (folder / KEY).read_text("utf-8", errors="replace").strip()
    if not key or "\ufffd" in key:
        raise damaged(KEY)
    if os.environ.get("SECRET_KEY", "") not in ("", key):
        why = phrase("SECRET_KEY differs from the backup’s, so guests would lose their games.")
        raise Refusal("other_key", why)
    return key


@contextmanager
def _explained(outcome: Phrase) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DatabaseError) as error:
        cause = getattr(error, "strerror", None) or cause_of(error)
        why = phrase("%(outcome)s: %(cause)s.", outcome=outcome, cause=cause)
        raise Refusal("not_done", why) from error


def _require_free(folder: Path) -> None:
    if os.path.lexists(folder):
        cause = os.strerror(errno.EEXIST)
        why = phrase("Cannot make the folder %(folder)s: %(cause)s.", folder=folder, cause=cause)
        raise Refusal("no_folder", why)


def _require_files(folder: Path, *names: str) -> None:
    for name in names:
        if not (folder / name).is_file():
            why = phrase(
                "This is not a backup of %(database)s: it has no %(file)s.",
                database=connection.display_name,
                file=name,
            )
            raise Refusal("no_backup", why)
