"""What every command needs of the terminal, with or without Django."""

import io
import os
import sys
from collections.abc import Sequence


def language(codes: Sequence[str]) -> str:
    """The one that the locale asks for, or else the first."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    locale = next((os.environ[name] for name in names if os.environ.get(name)), "")
    return {code[:2]: code for code in codes}.get(locale[:2].lower(), codes[0])


def write_utf8() -> None:
    """A pipe on Windows, or an ASCII locale, has no suit symbols."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
