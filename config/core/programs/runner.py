"""Asking a program questions: a line of JSON to its input, and a line of JSON from its output."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

from config.core.programs import faults
from config.core.programs.process import Process

START_SECONDS = 10.0
MOST_OUTPUT = 1 << 20  # for each answer
KEPT_OUTPUT = 4000
_GLANCE_SECONDS = 0.01  # No pipe tells of a start or an exit, so they are looked for this often.
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Program:
    """It starts when first asked. A `Fault` stops it, and the next question starts it afresh.

    `read` turns a line into an answer. A line for which it raises `ValueError` is stray: it joins
    standard error in `printed`. Deadlines run from when the program first reads, so that a slow
    start does not count against them.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        read: Callable[[str], Any] = json.loads,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.command, self._read, self._env = command, read, env or {}
        self._process: Process | None = None
        self._printed = bytearray()
        self._room = MOST_OUTPUT
        self._sent_before_start: int | None = None  # None once it has read something

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def printed(self) -> str:
        """The end of all but its answers, since the last question."""
        return self._printed.decode(errors="replace")

    def ask(self, question: object, seconds: float) -> Any:
        """The answer to one question. Nothing printed before it is taken for the answer."""
        if process := self._process:
            process.exchange(0)
            process.out.clear()
            process.err.clear()
        self._send([question])
        return self._receive(seconds)

    def ask_all(self, questions: Sequence[object], seconds: float, spare: int = 0) -> Iterator[Any]:
        """An answer to each, within `seconds` of the one before; then the program is stopped.

        All are sent at once and the input is ended, so a program that reads to the end before it
        answers, or that never flushes, works too. `spare` listens for so many answers too many.
        """
        self.stop()
        try:
            self._send(questions).end_input()
            for _ in range(len(questions) + spare):
                yield self._receive(seconds)
        finally:
            self.stop()

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            self._keep(process.out)
            process.kill()

    def _send(self, questions: Iterable[object]) -> Process:
        data = "".join(f"{_encode(each)}\n" for each in questions).encode()
        self._printed.clear()
        if self._process is None:
            self._process, self._sent_before_start = Process(self.command, self._env), len(data)
        self._process.write(data)
        return self._process

    def _receive(self, seconds: float) -> Any:
        assert self._process
        try:
            for line in self._lines(self._process, seconds):
                try:
                    return self._read(line.decode("utf-8-sig", errors="replace"))
                except (ValueError, RecursionError):
                    self._keep(line)
        except BaseException:
            self.stop()
            raise

    def _lines(self, process: Process, seconds: float) -> Iterator[bytearray]:
        """What it writes to its output, until that ends in a fault."""
        self._room, since = MOST_OUTPUT, time.monotonic()
        yield from _whole_lines(process.out)
        while True:
            if self._has_just_started(process):
                since = time.monotonic()
            # Both are read before the pipes, so that what it wrote in time is never missed.
            waited, status = time.monotonic() - since, process.status
            moved = self._listen(process, _GLANCE_SECONDS if status is None else 0)
            yield from _whole_lines(process.out)
            if status is not None and not moved:
                yield _taken(process.out)  # The last line need not end in a newline.
                raise faults.ended(status)
            self._check_clock(waited, seconds)

    def _has_just_started(self, process: Process) -> bool:
        if self._sent_before_start is None or process.unread == self._sent_before_start:
            return False
        self._sent_before_start = None
        return True

    def _check_clock(self, waited: float, seconds: float) -> None:
        if self._sent_before_start is None and waited > seconds:
            raise faults.late(seconds)
        if self._sent_before_start is not None and waited > START_SECONDS:
            raise faults.never_read(START_SECONDS)

    def _listen(self, process: Process, seconds: float) -> bool:
        before = len(process.out)
        moved = process.exchange(seconds)
        self._room -= len(process.out) - before + len(process.err)
        self._keep(_taken(process.err))
        if self._room < 0:
            raise faults.flood()
        return moved

    def _keep(self, output: bytearray) -> None:
        self._printed += output
        del self._printed[:-KEPT_OUTPUT]


def _whole_lines(buffer: bytearray) -> Iterator[bytearray]:
    while end := buffer.find(b"\n") + 1:
        line = buffer[:end]
        del buffer[:end]
        yield line


def _taken(buffer: bytearray) -> bytearray:
    taken = buffer.copy()
    buffer.clear()
    return taken
