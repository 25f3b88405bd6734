"""A backup is a folder of two files: the database, and the key that signs guests' cookies."""

import os
import shutil
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from django.conf import settings
from django.db import connection
from django.utils import timezone

from config.core.errors import Refusal
from config.core.hosting.database import cause_of, not_serving
from config.core.hosting.dumps import DATABASES, damaged
from config.core.text import phrase

KEY = "secret_key"


def back_up(folder: Path) -> None:
    """Into a new folder. It is safe while the server runs."""
    database = DATABASES[connection.vendor]()
    _make(folder)
    try:
        database.save(folder / database.file)
        (folder / KEY).write_text(settings.SECRET_KEY)
    except BaseException:
        shutil.rmtree(folder)  # Half a backup would pass for a whole one.
        raise


def restore(folder: Path) -> Path:
    """Gives the folder that now holds what was replaced, which can be restored in its turn."""
    database = DATABASES[connection.vendor]()
    _require_files(folder, database.file, KEY)
    key = (folder / KEY).read_text().strip()
    if os.environ.get("SECRET_KEY", "") not in ("", key):
        why = phrase("SECRET_KEY differs from the backup’s, so guests would lose their games.")
        raise Refusal("other_key", why)
    aside = settings.DATA_DIR / f"replaced-{timezone.now():%Y%m%d-%H%M%S-%f}"
    with not_serving():
        database.check(folder / database.file)
        _make(aside)
        (aside / KEY).write_text(settings.SECRET_KEY)
        database.replace(folder / database.file, aside)
        settings.SECRET_KEY_FILE.touch(mode=0o600)
        settings.SECRET_KEY_FILE.write_text(key)
    return aside


def pack(stream: BinaryIO) -> None:
    """A backup as one tar file, which a pipe can carry out of a container."""
    with TemporaryDirectory() as scratch:
        back_up(folder := Path(scratch) / "backup")
        with tarfile.open(fileobj=stream, mode="w|") as archive:
            for file in folder.iterdir():
                archive.add(file, file.name)


@contextmanager
def unpacked(stream: BinaryIO) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        try:
            with tarfile.open(fileobj=stream, mode="r|*") as archive:
                for member in archive:
                    if member.isfile() and (content := archive.extractfile(member)):
                        with Path(scratch, Path(member.name).name).open("wb") as file:
                            shutil.copyfileobj(content, file)
        except tarfile.TarError as error:
            raise damaged(cause_of(error)) from error
        yield Path(scratch)


def _make(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True)
    except OSError as error:
        why = phrase(
            "Cannot make the folder %(folder)s: %(cause)s.", folder=folder, cause=error.strerror
        )
        raise Refusal("no_folder", why) from error


def _require_files(folder: Path, *names: str) -> None:
    for name in names:
        if not (folder / name).is_file():
            why = phrase(
                "This is not a backup of %(database)s: it has no %(file)s.",
                database=connection.display_name,
                file=name,
            )
            raise Refusal("no_backup", why)
