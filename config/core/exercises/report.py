"""A step's outcome, as the terminal shows it."""

import json
from collections.abc import Iterator, Sequence
from textwrap import indent

from config.core.programs.checking import Failure, Outcome
from config.core.programs.exercise import Exercise, Step
from config.core.text import Phrase, excerpt, phrase, plural

LONGEST_LINE = 600
LAST_LINES = 15


def outcome_lines(exercise: Exercise, outcome: Outcome) -> list[str]:
    step, cases, failure = outcome
    title = str(step.title)
    heading = f"{exercise.steps.index(step) + 1}. {title[:1].upper()}{title[1:]}"
    if failure is None:
        count = plural("%(count)d case", "%(count)d cases", cases)
        return [f"✓ {heading} ({count})"]
    task = [exercise.format, step.task] if step is exercise.steps[0] else [step.task]
    lines = map(str, [*task, "", *_failure_lines(failure)])
    return [f"✗ {heading}", *(indent(line, "  ") for line in lines)]


def _failure_lines(failure: Failure) -> Iterator[Phrase | str]:
    yield phrase("The smallest case that fails: %(json)s", json=_shown(failure.case.input))
    yield phrase("Expected: %(json)s", json=_shown(failure.case.expected))
    for answer in failure.got:
        yield phrase("Your program gave: %(json)s", json=_shown(answer))
    yield from failure.causes
    if printed := failure.printed.strip("\r\n").expandtabs(4).splitlines():
        yield from ("", phrase("It printed:"))
        yield from (f"│ {excerpt(line, LONGEST_LINE)}" for line in printed[-LAST_LINES:])


def _shown(value: object) -> str:
    return excerpt(json.dumps(value, ensure_ascii=False), LONGEST_LINE)


def verdict_line(exercise: Exercise, steps: Sequence[Step]) -> Phrase:
    if len(steps) < len(exercise.steps):
        return phrase("This step passes. Leave out --step to check them all.")
    return phrase("Every step passes. Now try it with no if, else or for.")
