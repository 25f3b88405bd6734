"""Telling a bot file from an executable, and how each is started."""

import os
import re
import sys
from codecs import BOM_UTF8
from pathlib import Path

from daifugo.workshop import runner

_PROJECT = Path(__file__).parents[2]
_DEFINES_CHOOSE = re.compile(rb"^(def choose\b|choose *[:=]|from .* import .*\bchoose\b)", re.M)
# How a script begins, and a binary of Linux, macOS (two kinds) and Windows.
_PROGRAMS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ")
_LONGEST_FIRST_LINE = 256


def can_run(path: Path) -> bool:
    """Some drives mark every file executable, so a program must also begin as programs do."""
    return _is_python(path) or _is_program(path)


def is_bot_file(path: Path) -> bool:
    """Any Python file, unless it is a script of its own: executable, with `#!` and no `choose`."""
    if _is_python(path) and _is_program(path):
        return bool(_DEFINES_CHOOSE.search(path.read_bytes()))
    return _is_python(path)


def command_for(path: Path) -> list[str]:
    if is_bot_file(path):
        return [sys.executable, "-BP", runner.__file__, str(path), str(_PROJECT)]
    # The system would take the `\r` of a script saved on Windows for part of its interpreter.
    line = _first_line(path)
    interpreter = line[2:].strip().split(maxsplit=1) if line.startswith(b"#!") else []
    return [*map(os.fsdecode, interpreter), str(path)]


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def _is_program(path: Path) -> bool:
    return os.access(path, os.X_OK) and _first_line(path).startswith(_PROGRAMS)


def _first_line(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.readline(_LONGEST_FIRST_LINE).removeprefix(BOM_UTF8).replace(b"\0", b"")
    except OSError:
        return b""
