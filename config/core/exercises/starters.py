"""A first program for each exercise: it reads the cases, and answers none of them yet."""

import json
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from config.core.exercises.archive import CHECKER
from config.core.exercises.languages import LANGUAGES
from config.core.programs.exercise import Exercise


class Starter(NamedTuple):
    language: str
    suffix: str
    file: str
    command: str
    source: str


def starter(exercise: Exercise, suffix: str) -> Starter:
    language = LANGUAGES[suffix]
    # Not the bare name, which for `cards` would hide a package from the checker.
    file = f"my_{exercise.name}.{suffix}"
    command = f"python3 {CHECKER} {exercise.name} --watch -- {language.interpreter} {file}"
    example = exercise.examples(exercise.steps[0])[0]
    context = {
        "command": command,
        "advice": _("Standard output is for answers. Print anything else to standard error."),
        "input": json.dumps(example.input),
        "expected": json.dumps(example.expected, ensure_ascii=False),
    }
    source = render_to_string(f"exercises/starters/{suffix}.txt", context)
    return Starter(language.name, suffix, file, command, source)
