"""Preparing files where no one takes them for finished ones."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from config.core.ignoring import keep_from_git

_UNFINISHED = ".daifugo-unfinished-"


@contextmanager
def scratch(parent: Path | None = None) -> Iterator[Path]:
    """A private folder. What is made in it can be renamed into `parent`, which needs no room."""
    if parent:
        parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=_UNFINISHED, dir=parent, ignore_cleanup_errors=True) as name:
        keep_from_git(Path(name), "*")
        yield Path(name)


def sweep(parent: Path) -> None:
    """Free the room that was taken by runs that were killed."""
    for folder in parent.glob(f"{_UNFINISHED}*"):
        shutil.rmtree(folder, ignore_errors=True)


def keep(file: Path, name: Path) -> None:
    """Give the file a second name: a hard link, which takes no room, or else a copy."""
    try:
        name.hardlink_to(file)
    except OSError:
        shutil.copyfile(file, name)


def flush(*folders: Path) -> None:
    """Force the files onto the disk, to survive a power cut. Some disks only now say "full"."""
    for folder in folders:
        for path in folder.iterdir():
            with path.open("rb+") as file:
                os.fsync(file.fileno())
