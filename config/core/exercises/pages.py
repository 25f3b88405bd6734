"""`/exercises/`. Nothing here is stored, and no program is run."""

import json
from functools import cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from config.core.exercises.archive import CHECKER, checker_archive
from config.core.exercises.languages import LANGUAGES
from config.core.exercises.listing import all_exercises, exercise_named
from config.core.exercises.starters import starter
from config.core.programs.exercise import Exercise, Step
from config.core.web.downloads import download

EXAMPLES_SHOWN = 5


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "exercises/index.html", {"exercises": all_exercises()})


@require_safe
def exercise_page(request: HttpRequest, name: str) -> HttpResponse:
    exercise = exercise_named(name)
    context = {
        "exercise": exercise,
        "steps": [(step, _examples(exercise, step)) for step in exercise.steps],
        "starters": [starter(exercise, suffix) for suffix in LANGUAGES],
    }
    return render(request, "exercises/exercise.html", context)


def _examples(exercise: Exercise, step: Step) -> list[list[str]]:
    shown = exercise.examples(step)[:EXAMPLES_SHOWN]
    return [[json.dumps(side, ensure_ascii=False) for side in case] for case in shown]


@require_safe
def cases(request: HttpRequest, name: str) -> HttpResponse:
    return download(f"{name}-cases.json", _all_cases(name), "application/json")


@cache
def _all_cases(name: str) -> str:
    exercise = exercise_named(name)
    return json.dumps(exercise.to_json(exercise.steps))


@require_safe
def starter_file(request: HttpRequest, name: str, suffix: str) -> HttpResponse:
    if suffix not in LANGUAGES:
        raise Http404
    chosen = starter(exercise_named(name), suffix)
    return download(chosen.file, chosen.source, "text/plain; charset=utf-8")


@require_safe
def checker(request: HttpRequest) -> HttpResponse:
    # Not application/zip, which Safari would unpack.
    return download(CHECKER, checker_archive(), "application/octet-stream")


app_name = "exercises"
urlpatterns = [
    path("", index, name="index"),
    path(CHECKER, checker, name="checker"),
    path("<slug:name>/", exercise_page, name="exercise"),
    path("<slug:name>/cases.json", cases, name="cases"),
    path("<slug:name>/starter.<slug:suffix>", starter_file, name="starter"),
]
