"""Taking a learner's program through an exercise, to the smallest case that it gets wrong."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from config.core.programs.exercise import Case, Exercise, Step
from config.core.programs.faults import Fault
from config.core.programs.runner import Program
from config.core.text import Phrase, phrase

SECONDS = 3.0

_NOT_JSON = phrase(
    'It printed a line that is not JSON. An answer is JSON, such as `true`, `12` or `"text"`.'
)
_SEVERAL_LINES = phrase(
    "It wrote more than one answer to this case. Print anything else to standard error."
)
_ONLY_ALONE = phrase(
    "It gets this case right alone, but not after others. Answer every line of the input, and keep"
    " nothing from one case to the next."
)


class Failure(NamedTuple):
    """`got` holds the program's answers: one, unless `causes` says otherwise."""

    case: Case
    got: Sequence[Any]
    causes: Sequence[Phrase | str]
    printed: str

    def to_json(self) -> dict[str, Any]:
        return self.case._asdict() | {
            "got": self.got[0] if self.got else None,
            "detail": " ".join(map(str, self.causes)),
            "printed": self.printed,
        }


class Outcome(NamedTuple):
    step: Step
    cases: int
    failure: Failure | None

    def to_json(self) -> dict[str, Any]:
        failure = self.failure and self.failure.to_json()
        return {"name": self.step.name, "passed": failure is None, "failure": failure}


class _Run(NamedTuple):
    answers: list[Any]
    causes: list[Phrase | str]
    printed: str
    cut_short: bool


@dataclass(frozen=True)
class Checker:
    exercise: Exercise
    command: Sequence[str]
    seconds: float

    def check(self, steps: Sequence[Step], seed: int = 0) -> Iterator[Outcome]:
        """Each step's outcome, up to the first that fails."""
        for step in steps:
            cases = self.exercise.cases(step, seed)
            outcome = Outcome(step, len(cases), self._smallest_failure(cases))
            yield outcome
            if outcome.failure:
                return

    def _smallest_failure(self, cases: Sequence[Case]) -> Failure | None:
        together = self._run(cases)
        pairs = zip(cases, together.answers, strict=False)
        verdicts = [self.exercise.accepts(case.expected, got) for case, got in pairs]
        first = [*verdicts, False].index(False)
        if first == len(cases):
            return None
        got = together.answers[first : first + 1]
        # A crash or a hang may take unwritten answers with it, so the cause may be a later case.
        suspects = cases[first:] if together.cut_short and not got else cases[first : first + 1]
        found = next(filter(None, map(self._failure_alone, suspects)), None)
        return found or Failure(cases[first], got, [_ONLY_ALONE], together.printed)

    def _failure_alone(self, case: Case) -> Failure | None:
        answers, causes, printed, _ = self._run([case], spare=1)
        if len(answers) == 1 and self.exercise.accepts(case.expected, answers[0]):
            return None
        if answers:
            causes = [_SEVERAL_LINES] if answers[1:] else []
        return Failure(case, answers, causes, printed)

    def _run(self, cases: Sequence[Case], spare: int = 0) -> _Run:
        """The answers that came, and why there were no more."""
        answers: list[Any] = []
        causes: list[Phrase | str] = []
        cut_short = False

        def read(line: str) -> Any:
            try:
                answer = json.loads(line)
                json.dumps(answer, allow_nan=False)
            except ValueError:
                causes[:] = [_NOT_JSON] if line.strip() else causes
                raise
            return answer

        # So that what a Python program printed before it hung is not lost in its buffer.
        with Program(self.command, read=read, env={"PYTHONUNBUFFERED": "1"}) as program:
            try:
                for answer in program.ask_all([case.input for case in cases], self.seconds, spare):
                    answers.append(answer)
            except Fault as fault:
                if fault.code == "not_started":
                    raise
                causes.insert(0, fault.message)
                cut_short = fault.code != "ended"
        return _Run(answers, causes, program.printed, cut_short)
