"""The command `exercise`, as both `daifugo` and the downloaded checker run it."""

import json
import os
import shlex
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from config.core.errors import Refusal
from config.core.exercises.languages import LANGUAGES
from config.core.exercises.report import outcome_lines, verdict_line
from config.core.programs.checking import SECONDS, Checker
from config.core.programs.exercise import Exercise, Step, named
from config.core.programs.faults import NotStarted
from config.core.programs.watching import saves
from config.core.text import phrase

HELP = "Check your own program against an exercise, as in: bowling -- python3 my_bowling.py"
_WAITING = phrase("Waiting for a save. Ctrl-C stops.")


class Stream(Protocol):
    def write(self, text: str, /) -> object: ...

    def flush(self) -> None: ...


@dataclass(frozen=True)
class Output:
    """`passed` and `failed` colour a step's heading."""

    stream: Stream
    passed: Callable[[str], str]
    failed: Callable[[str], str]

    def write(self, *lines: object) -> None:
        self.stream.write("".join(f"{line}\n" for line in lines))
        self.stream.flush()


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    parser.usage = "%(prog)s NAME [OPTION ...] -- PROGRAM [ARG ...]"
    names = "cards, poker2, poker5, daifugo, bowling, potter or life"
    add("name", metavar="NAME", help=names).required = False  # `run` says what is missing.
    add("--step", type=int, metavar="N", help="only this step, counted from 1")
    add("--seed", type=int, default=0, metavar="S", help="draw other cases")
    add("--seconds", type=float, default=SECONDS, metavar="T", help="the time for an answer")
    add("--watch", action="store_true", help="check again at each save")
    add("--cases", action="store_true", help="write the cases and answers as JSON, and stop")
    add("--json", action="store_true", dest="as_json", help="write the result as JSON")
    # With "*", argparse would settle on no words as soon as it had read the name.
    program = add("program", nargs="+", metavar="PROGRAM", help="after --, with its arguments")
    program.required = False


def run(exercises: Sequence[Exercise], options: Mapping[str, Any], output: Output) -> None:
    if options["name"] is None:
        why = phrase(
            "Name an exercise, and your program after --, as in: potter -- python3 my_potter.py\n"
            "The exercises: %(names)s.",
            names=", ".join(exercise.name for exercise in exercises),
        )
        raise Refusal("no_exercise", why)
    exercise, program = named(options["name"], exercises), options["program"]
    steps, seed = _steps(exercise, options["step"]), options["seed"]
    if options["cases"]:
        output.write(json.dumps(exercise.to_json(steps, seed)))
        return
    if not program:
        why = phrase(
            "Name your program after --, as in: %(name)s -- python3 mine.py", name=exercise.name
        )
        raise Refusal("no_program", why)
    checker = Checker(exercise, program, options["seconds"])
    try:
        _check(checker, steps, options, output)
    except NotStarted as fault:
        if not isinstance(fault.__cause__, OSError) or not (meant := _command_for(*program)):
            raise
        why = phrase(
            "%(file)s is a file, not a command. Say what runs it, as in: %(name)s -- %(command)s",
            file=program[0],
            name=exercise.name,
            command=shlex.join(meant),
        )
        raise Refusal(fault.code, why) from fault


def _command_for(file: str, *arguments: str) -> list[str] | None:
    """What was probably meant by a file that could not be started."""
    if not (os.access(file, os.R_OK) and Path(file).is_file()):
        return None
    suffix = Path(file).suffix.removeprefix(".")
    if language := LANGUAGES.get("mjs" if suffix == "js" else suffix):
        return [language.interpreter, file, *arguments]
    if not os.access(file, os.X_OK):
        return ["INTERPRETER", file, *arguments]
    return None if "/" in file else [f"./{file}", *arguments]


def _check(
    checker: Checker, steps: Sequence[Step], options: Mapping[str, Any], output: Output
) -> None:
    seed = options["seed"]
    show = _show_json if options["as_json"] else _show
    if options["watch"]:
        for _save in saves(checker.command):
            show(checker, steps, seed, output)
            print(f"\n{_WAITING}\n", file=sys.stderr)
    elif not show(checker, steps, seed, output):
        sys.exit(1)


def _show(checker: Checker, steps: Sequence[Step], seed: int, output: Output) -> bool:
    for outcome in checker.check(steps, seed):
        colour = output.failed if outcome.failure else output.passed
        heading, *details = outcome_lines(checker.exercise, outcome)
        output.write(colour(heading), *details)
    if outcome.failure is None:
        output.write(verdict_line(checker.exercise, steps))
    return outcome.failure is None


def _show_json(checker: Checker, steps: Sequence[Step], seed: int, output: Output) -> bool:
    outcomes = list(checker.check(steps, seed))
    passed = outcomes[-1].failure is None
    output.write(json.dumps({"passed": passed, "steps": [each.to_json() for each in outcomes]}))
    return passed


def _steps(exercise: Exercise, number: int | None) -> Sequence[Step]:
    if number is None:
        return exercise.steps
    if not 1 <= number <= len(exercise.steps):
        why = phrase("This exercise has steps 1 to %(last)d.", last=len(exercise.steps))
        raise Refusal("no_such_step", why)
    return [exercise.steps[number - 1]]
