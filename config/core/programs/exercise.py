"""What an exercise is: small steps, each with cases whose answers the product's own rules give."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from config.core.errors import NotFound
from config.core.text import Phrase, excerpt, phrase

Input = dict[str, Any]
Draw = Callable[[Random], Input]

DRAWS = 60


class Case(NamedTuple):
    input: Input
    expected: Any


class Source(NamedTuple):
    name: Phrase
    url: str = ""


CODING_DOJO = Source(phrase("the Coding Dojo’s kata catalogue"), "https://codingdojo.org/kata/")
TDDBC = Source(phrase("the poker exercise of TDD Boot Camp Sendai 07"))


@dataclass(frozen=True)
class Step:
    """`chosen` are the edge cases, which the page shows. No case may need a later step."""

    name: str
    title: Phrase
    task: Phrase
    chosen: Sequence[Input]
    draw: Draw | None = None


def same_json(expected: Any, got: Any) -> bool:
    """Equality as JSON has it, where `1` is not `true`."""
    if isinstance(expected, dict) and isinstance(got, dict):
        return expected.keys() == got.keys() and all(same_json(expected[k], got[k]) for k in got)
    return bool(expected == got) and isinstance(expected, bool) == isinstance(got, bool)


@dataclass(frozen=True)
class Exercise:
    """`tool` names the URL of the finished tool. `size` ranks cases, so the smallest is shown."""

    name: str
    title: Phrase
    task: Phrase
    format: Phrase
    source: Source
    tool: str
    steps: Sequence[Step]
    answer: Callable[[Input], Any]
    accepts: Callable[[Any, Any], bool] = same_json
    size: Callable[[Input], Any] = lambda case: len(json.dumps(case))

    def examples(self, step: Step) -> list[Case]:
        return [Case(given, self.answer(given)) for given in step.chosen]

    def cases(self, step: Step, seed: int = 0) -> list[Case]:
        """The chosen cases and the drawn ones, each once, smallest first."""
        rng = Random(f"{self.name} {step.name} {seed}")
        drawn = [step.draw(rng) for _ in range(DRAWS)] if step.draw else []
        distinct = {json.dumps(given): given for given in (*step.chosen, *drawn)}
        return [Case(each, self.answer(each)) for each in sorted(distinct.values(), key=self.size)]

    def to_json(self, steps: Sequence[Step], seed: int = 0) -> dict[str, Any]:
        """For a learner's own test framework."""
        return {
            "exercise": self.name,
            "seed": seed,
            "steps": [
                {"name": step.name, "cases": [case._asdict() for case in self.cases(step, seed)]}
                for step in steps
            ],
        }


def named(name: str, exercises: Sequence[Exercise]) -> Exercise:
    known = {exercise.name: exercise for exercise in exercises}
    if name not in known:
        message = phrase(
            "There is no exercise “%(name)s”. Choose from: %(names)s.",
            name=excerpt(name),
            names=", ".join(known),
        )
        raise NotFound("not_found", message)
    return known[name]


def only(draw: Draw, wanted: Callable[[Input], object]) -> Draw:
    """A generator that draws again until it has a wanted case."""

    def filtered(rng: Random) -> Input:
        while not wanted(case := draw(rng)):
            pass
        return case

    return filtered
