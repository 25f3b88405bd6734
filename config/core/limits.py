"""The limits that every app shares. Pages and REST meet the same ones."""

import unicodedata

from config.core.errors import Refusal
from config.core.text import phrase

BODY_BYTES = 2 * 1024 * 1024
BODY_SECONDS = 60
JSON_DEPTH = 20
NAME_LENGTH = 30
RECORDS_PER_GUEST = 1000
LOGIN_FAILURES = 5
LOCKOUT_MINUTES = 15

# For each server process.
REQUEST_THREADS = 16
STREAMS = 2000

# For each address, which a whole party or classroom may share: so many at once, then a second.
REQUEST_RATE = (5000, 100)
UPLOAD_RATE = (100 * 1024 * 1024, 100 * 1024)
NEW_GUEST_RATE = (300, 0.2)
STREAMS_PER_ADDRESS = 300

# Control characters, lone surrogates, and the marks that would reorder the text around a name.
_BARRED_CATEGORIES = {"Cc", "Cs"}
_BARRED_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(text: str, *, field: str = "name", length: int = NAME_LENGTH) -> str:
    """A name that a person typed, with its spaces tidied."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
        raise Refusal("name_missing", phrase("Type a name."), field)
    if len(name) > length:
        message = phrase("A name has at most %(limit)d characters.", limit=length)
        raise Refusal("name_too_long", message, field)
    if any(c in _BARRED_MARKS or unicodedata.category(c) in _BARRED_CATEGORIES for c in name):
        raise Refusal("bad_name", phrase("A name cannot hold control characters."), field)
    return name


def too_deep() -> Refusal:
    return Refusal("too_deep", phrase("JSON may nest at most %(limit)d deep.", limit=JSON_DEPTH))


def require_shallow(data: object) -> None:
    """Parsed JSON that no recursive reader or writer can overflow on."""
    level = [data]
    for _depth in range(JSON_DEPTH + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [
            inner for each in nests for inner in (each.values() if isinstance(each, dict) else each)
        ]
    raise too_deep()
