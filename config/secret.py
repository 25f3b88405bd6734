"""A secret key that is made once and then kept."""

import os
import secrets
from pathlib import Path

from django.core.files import locks

from config.core.ignoring import keep_from_git


def kept_secret_key(path: Path) -> str:
    try:
        return (path.exists() and path.read_text("utf-8").strip()) or _create(path)
    except OSError:
        # Commands that store nothing must work without a data folder; `serve` insists on one.
        return secrets.token_urlsafe(50)


def _create(path: Path) -> str:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    keep_from_git(path.parent, f"{path.name}*")
    with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+", encoding="utf-8") as file:
        locks.lock(file, locks.LOCK_EX)  # Processes that start together must agree on one key.
        if not (key := file.read().strip()):
            file.write(key := secrets.token_urlsafe(50))
            file.flush()
            os.fsync(file.fileno())
        return key
