"""From what someone typed to bots: ours by name, others by file, folder or import path."""

import os
import pkgutil
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from config.core.errors import Refusal
from config.core.input.names import folded
from config.core.text import excerpt, phrase
from daifugo.bots import BOTS, Bot
from daifugo.workshop.bot_files import can_run


def find_bot(name: str) -> Bot | Path:
    """A function to call, or the path of a program to run."""
    if name in BOTS:
        return BOTS[name]
    if os.path.isfile(name):  # noqa: PTH113 (`Path.is_file` raises on a name that is too long)
        path = Path(name).absolute()
        if can_run(path):
            return path
        raise not_runnable(name)
    try:
        bot: Bot = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError):
        pass
    else:
        if callable(bot):
            return bot
    why = phrase(
        "There is no bot called “%(name)s”: use %(bots)s, a bot file or an import path.",
        name=excerpt(name, 200),
        bots=", ".join(BOTS),
    )
    raise Refusal("unknown_bot", why)


def find_program(name: str) -> Path:
    found = find_bot(name)
    if not isinstance(found, Path):
        why = phrase("“%(name)s” is not a bot file or an executable.", name=excerpt(name, 200))
        raise Refusal("not_a_program", why)
    return found


def not_runnable(name: str) -> Refusal:
    why = phrase(
        "“%(name)s” is neither a Python file nor a program. A script needs a #! line and chmod +x.",
        name=excerpt(name, 200),
    )
    return Refusal("not_executable", why)


def files_in(folder: Path) -> list[Path]:
    """Its files, less the hidden ones and those that begin with `_`, which bots may import."""
    try:
        return sorted(p for p in folder.iterdir() if p.name[0] not in "._" and p.is_file())
    except OSError as error:
        why = phrase("Cannot read %(file)s: %(cause)s.", file=str(folder), cause=error.strerror)
        raise Refusal("unreadable_file", why) from error


def short_names(bots: Sequence[str]) -> list[str]:
    """A file goes by its name without the suffix. No two are alike, whatever their case."""
    names: dict[str, str] = {}
    for bot in bots:
        stem = Path(bot).stem if isinstance(find_bot(bot), Path) else bot
        name = first = excerpt(unicodedata.normalize("NFC", " ".join(stem.split())), 60) or "bot"
        number = 1
        while folded(name) in names:
            number += 1
            name = f"{first}-{number}"
        names[folded(name)] = name
    return list(names.values())
