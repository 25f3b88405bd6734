"""The languages that have a starter, by their files' suffix."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str
    interpreter: str


LANGUAGES = {
    "py": Language("Python", "python3"),
    "mjs": Language("JavaScript", "node"),
    "rb": Language("Ruby", "ruby"),
}
