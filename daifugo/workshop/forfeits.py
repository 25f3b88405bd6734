"""The folder of forfeits: for each bot a text to read, and for each forfeit a view to run again."""

import json
import shlex
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from config.core.errors import Refusal
from config.core.input.files import decode
from config.core.text import phrase
from daifugo.workshop.bot_process import Forfeit
from daifugo.workshop.entrants import Entrant
from daifugo.workshop.protocol import View, is_offered, weakest_move

KEPT = 20  # for each bot
PATTERNS = ("*.forfeit-*.json", "*.forfeits.txt")


class ForfeitLog:
    """Counts all forfeits, and writes each bot's first ones. `command` is how `rerun` is run."""

    def __init__(self, players: Sequence[Entrant], folder: Path | None, command: str) -> None:
        self.kept: dict[str, list[Forfeit]] = defaultdict(list)
        self.counts: dict[str, int] = defaultdict(int)
        self.dropped: set[str] = set()
        self._bots = {name: bot for bot, name in players}
        self._folder, self._command = folder, command

    @cached_property
    def folder(self) -> Path:
        """A temporary one, unless one was given."""
        return self._folder or Path(tempfile.mkdtemp(prefix="daifugo-errors-"))

    def __call__(self, forfeit: Forfeit) -> None:
        bot = forfeit.bot
        self.counts[bot] += 1
        if forfeit.dropped:
            self.dropped.add(bot)
        if self.counts[bot] <= KEPT:
            self.kept[bot].append(forfeit)
            self._write(forfeit, self.counts[bot])

    def rerun(self, bot: str, number: int) -> str:
        """The command that runs a bot again on the view of one of its forfeits."""
        return f"{self._command} {shlex.join([self._bots[bot], str(self._path(bot, number))])}"

    def text(self, bot: str) -> Path:
        return self.folder / f"{bot}.forfeits.txt"

    def _path(self, bot: str, number: int) -> Path:
        return self.folder / f"{bot}.forfeit-{number}.json"

    def _write(self, forfeit: Forfeit, number: int) -> None:
        logged = forfeit._asdict() | {"reason": str(forfeit.reason)}
        self._path(forfeit.bot, number).write_text(json.dumps(logged) + "\n")
        printed = (f"    {line}" for line in forfeit.printed.splitlines())
        lines = [f"{number}. {forfeit.reason}", *printed, f"$ {self.rerun(forfeit.bot, number)}"]
        with self.text(forfeit.bot).open("a", encoding="utf-8", errors="backslashreplace") as text:
            print(*lines, "", sep="\n", file=text)


def read_view(data: bytes) -> View:
    """The view in a logged forfeit, or a bare one such as REST gives."""
    try:
        logged: dict[str, Any] = json.loads(decode(data))
        view: View = {"history": []} | logged.get("view", logged)
        is_offered(view, weakest_move(view))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        why = phrase("This file holds no view of a seat that is to move.")
        raise Refusal("bad_view", why) from error
    return view
