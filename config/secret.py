"""A secret key that is made once and then kept."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path


def kept_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    try:
        if not path.exists():
            _create(path)
        return path.read_text().strip()
    except OSError:
        # Commands that store nothing must work without a data folder; `serve` insists on one.
        return secrets.token_urlsafe(50)


def _create(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        # A link appears whole or not at all, so processes that start together agree on one key.
        with contextlib.suppress(FileExistsError):
            os.link(draft.name, path)
