"""Secrets are random and long, so a plain hash guards them, and no `SECRET_KEY` is involved."""

import hashlib
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
