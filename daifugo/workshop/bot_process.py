"""Someone's bot in a process of its own. Whatever it does, a legal move comes of asking it."""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from config.core.errors import Refusal
from config.core.programs.faults import Fault, NotStarted
from config.core.programs.runner import Program
from config.core.text import Phrase, excerpt, phrase
from daifugo.engine import Move
from daifugo.workshop import runner
from daifugo.workshop.bot_files import command_for
from daifugo.workshop.protocol import View, find_reply, read_move, weakest_move

THINK_MS = "DAIFUGO_THINK_MS"
GRACE_MS = 300  # Beyond its time to think, for the pipes and a busy machine.
# A bot is dropped for so many forfeits within so many moves.
MOST_FORFEITS, RECENT_MOVES = 20, 100
RESTART_FORFEITS = 5  # A forfeit that needs a new process counts as this many.
# A Python bot need not flush, and the order of its sets is the same in every run.
_PYTHON = {"PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


class Forfeit(NamedTuple):
    """A move that a bot failed to make. `dropped` marks the one that was too many."""

    bot: str
    code: str
    reason: Phrase | str
    printed: str
    view: View
    dropped: bool


Log = Callable[[Forfeit], object]


class Terms(NamedTuple):
    """`seed` is for the bot's own chance. With `echo`, what it prints goes to standard error."""

    think_ms: int
    seed: int | None = None
    echo: bool = False


def program_for(path: Path, terms: Terms) -> Program:
    env = _PYTHON | {THINK_MS: str(terms.think_ms)}
    if terms.seed is not None:
        env[runner.SEED] = str(terms.seed)
    return Program(command_for(path), read=find_reply, env=env)


class BotProcess:
    def __init__(self, path: Path, name: str, terms: Terms, log: Log) -> None:
        self.name, self.dropped = name, False
        self._terms, self._log = terms, log
        self._program = program_for(path, terms)
        self._strikes = deque[int](maxlen=RECENT_MOVES)

    def close(self) -> None:
        self._program.stop()

    def move(self, view: View, check: Callable[[Move], object]) -> Move:
        """Its move, if `check` does not refuse it; else, or once dropped, the weakest."""
        if self.dropped:
            return weakest_move(view)
        try:
            move = self._ask(view)
            _judge(move, check)
        except Refusal as error:
            self._forfeit(error, view)
            return weakest_move(view)
        self._strikes.append(0)
        return move

    def _ask(self, view: View) -> Move:
        try:
            return read_move(self._program.ask(view, (self._terms.think_ms + GRACE_MS) / 1000))
        finally:
            if self._terms.echo:
                for line in self._program.printed.splitlines():
                    print(f"{self.name}: {line}", file=sys.stderr)

    def _forfeit(self, error: Refusal, view: View) -> None:
        self._strikes.append(_strikes_for(error))
        self.dropped = sum(self._strikes) >= MOST_FORFEITS
        printed = self._program.printed
        self._log(Forfeit(self.name, error.code, error.message, printed, view, self.dropped))
        if self.dropped:
            self.close()


def _judge(move: Move, check: Callable[[Move], object]) -> None:
    try:
        check(move)
    except Refusal as error:
        tried = excerpt(str(move), 60)
        why = phrase("“%(move)s” is illegal. %(reason)s", move=tried, reason=error.message)
        raise Refusal(error.code, why) from error


def _strikes_for(error: Refusal) -> int:
    if isinstance(error, NotStarted):
        return MOST_FORFEITS
    return RESTART_FORFEITS if isinstance(error, Fault) else 1
