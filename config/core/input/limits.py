"""The limits that every app shares. Pages and REST meet the same ones."""

import unicodedata
from itertools import chain
from typing import Any

from config.core.errors import Refusal
from config.core.text import phrase

BODY_BYTES = 2 * 1024 * 1024
RECORD_BYTES = 48 * 1024 * 1024  # more than the longest evening exports
BODY_SECONDS = 60
JSON_DEPTH = 20
JSON_NESTS = 50_000
# What holds wherever a form, a field or a list declares no limit of its own.
FORM_BYTES = 64 * 1024
FIELD_LENGTH = 2000
LIST_LENGTH = 100
NAME_LENGTH = 30
RECORDS_PER_GUEST = 1000
# How long a guest with nothing to lose may stay away: by default, and at most.
PRUNE_DAYS, MOST_PRUNE_DAYS = 30, 10_000
LOGIN_FAILURES = 5
LOCKOUT_MINUTES = 15

# For each server process.
REQUEST_THREADS = 16
STREAMS = 2000

# For each address, which a whole party or classroom may share: so many at once, then a second.
REQUEST_RATE = (5000, 100)
UPLOAD_RATE = (100 * 1024 * 1024, 100 * 1024)
NEW_GUEST_RATE = (300, 0.2)
GUESS_RATE = (20, 1 / 60)
STREAMS_PER_ADDRESS = 300

# Control characters, lone surrogates, and the marks that would reorder the text around a name.
_BARRED_CATEGORIES = {"Cc", "Cs"}
_BARRED_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and symbols by category, which fonts draw as nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159")
# The most characters that compose into one.
_DECOMPOSED = 4
_NESTS = frozenset({dict, list})


def clean_name(text: str, *, field: str = "name", length: int = NAME_LENGTH) -> str:
    """A name that a person typed, with its spaces tidied."""
    name = " ".join(text.split(maxsplit=length))
    if len(name) <= _DECOMPOSED * length:  # Composing a run of marks takes quadratic time.
        name = unicodedata.normalize("NFC", name)
    if len(name) > length:
        message = phrase("A name has at most %(limit)d characters.", limit=length)
        raise Refusal("name_too_long", message, field)
    if not any(map(_shows, name)):
        raise Refusal("name_missing", phrase("Type a name."), field)
    if any(c in _BARRED_MARKS or unicodedata.category(c) in _BARRED_CATEGORIES for c in name):
        raise Refusal("bad_name", phrase("A name cannot hold control characters."), field)
    return name


def _shows(char: str) -> bool:
    category = unicodedata.category(char)
    return not (char in _BLANKS or category == "Cf" or category[0] in "MZ")


def too_deep() -> Refusal:
    return Refusal("too_deep", phrase("JSON may nest at most %(limit)d deep.", limit=JSON_DEPTH))


def require_shallow(data: object) -> None:
    """Parsed JSON that no recursive reader or writer can overflow on."""
    level = [data]
    for _depth in range(JSON_DEPTH + 1):
        nests: list[Any] = [each for each in level if type(each) in _NESTS]
        if not nests:
            return
        level = list(chain.from_iterable(n.values() if type(n) is dict else n for n in nests))
    raise too_deep()
