"""A guest's recovery code: written down once, and good until it is replaced."""

import secrets
import unicodedata
from textwrap import wrap

from django.contrib.auth.models import User

from config.core.accounts.devices import require_enabled
from config.core.accounts.hashing import digest
from config.core.errors import Refusal
from config.core.models import Device, RecoveryCode
from config.core.text import phrase

# Crockford's base 32, which lacks the letters that handwriting turns into digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
LENGTH = 20  # 100 bits
GROUP = 4


def issue_code(*, guest: User, device: Device | None) -> str:
    code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    fields = {"digest": digest(code), "device": device}
    RecoveryCode.objects.update_or_create(guest=guest, defaults=fields)
    return "-".join(wrap(code, GROUP))


def guest_behind(typed: str) -> User:
    """Case, width, spaces and dashes make no difference."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    code = "".join(char for char in plain if char.isascii() and char.isalnum())
    if len(code) != LENGTH:
        why = phrase(
            "A recovery code has %(length)d letters and digits, and this has %(typed)d.",
            length=LENGTH,
            typed=len(code),
        )
        raise Refusal("wrong_code", why, "code")
    found = RecoveryCode.objects.filter(digest=digest(code)).select_related("guest").first()
    if found is None:
        why = phrase("That code is mistyped, or it has been replaced or ended.")
        raise Refusal("wrong_code", why, "code")
    return require_enabled(found.guest)
