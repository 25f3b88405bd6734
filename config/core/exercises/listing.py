"""The exercises that the setting `EXERCISES` names, in its order."""

from django.conf import settings
from django.utils.module_loading import import_string

from config.core.programs.exercise import Exercise, named


def all_exercises() -> list[Exercise]:
    return [import_string(path) for path in settings.EXERCISES]


def exercise_named(name: str) -> Exercise:
    return named(name, all_exercises())
