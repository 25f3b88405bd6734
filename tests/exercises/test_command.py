import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from config.core.exercises.languages import LANGUAGES
from config.core.exercises.listing import all_exercises, exercise_named
from config.core.exercises.starters import starter
from tests.support.needs import ROOT, program

pytestmark = pytest.mark.posix

SOLUTIONS = str(Path(__file__).with_name("solutions.py"))
EACH_CASE = "import json, sys\nfor line in sys.stdin:\n rolls = json.loads(line)['rolls']\n "
ALL_AT_ONCE = "import json, sys\ngames = [json.loads(line)['rolls'] for line in sys.stdin]\n"


def run(*arguments):
    out = StringIO()
    try:
        call_command("exercise", *arguments, stdout=out)
    except SystemExit as ended:
        return ended.code, out.getvalue()
    return 0, out.getvalue()


def first_step(source, *flags):
    """The failure of a bowling program in step one, if it has one."""
    code, out = run("bowling", "--step=1", "--json", *flags, "--", sys.executable, "-Ic", source)
    (step,) = json.loads(out)["steps"]
    assert code == (not step["passed"])
    return step["failure"]


def test_a_wrong_program_is_stopped_at_its_step_with_the_smallest_case():
    code, out = run("potter", "--json", "--", sys.executable, SOLUTIONS, "potter", "cheapest")
    result = json.loads(out)
    assert (code, result["passed"]) == (1, False)
    assert [step["passed"] for step in result["steps"]] == [True, True, True, False]
    failure = result["steps"][-1]["failure"]
    assert len(failure["input"]["books"]) == 8
    assert (failure["expected"], failure["got"]) == ("51.20", pytest.approx(51.6))


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(ALL_AT_ONCE + "print(*map(sum, games), sep='\\n', end='')", id="at the end"),
        pytest.param(EACH_CASE + "print('so far so good'); print(sum(rolls))", id="stray text"),
        pytest.param(EACH_CASE + "print(rolls, file=sys.stderr); print(sum(rolls))", id="errors"),
        pytest.param(EACH_CASE + "print(float(sum(rolls)), end='\\r\\n\\n')", id="CRLF"),
    ],
)
def test_these_just_work(source):
    assert first_step(source) is None


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (EACH_CASE + "print(rolls); print(sum(rolls))", "more than one answer"),
        (EACH_CASE + "print(None)", "not JSON"),
        (EACH_CASE + "print('NaN')", "not JSON"),
        (EACH_CASE + "pass", "ended without answering"),
        ("while True: print('x' * 9999)", "megabyte"),
        ("import json; print(sum(json.loads(input())['rolls']))", "right alone"),
        (
            "total = 0\n" + EACH_CASE + "total += sum(rolls); print(total)",
            "keep nothing from one case to the next",
        ),
    ],
)
def test_each_way_to_go_wrong_has_its_sentence(source, cause):
    assert cause in first_step(source)["detail"]


def test_a_crash_is_pinned_on_its_own_case_even_with_no_answer_written():
    failure = first_step(
        ALL_AT_ONCE + "print(*[sum(g) + 0 // (g[:2] != [3, 4]) for g in games], sep='\\n')"
    )
    assert failure["input"]["rolls"][:2] == [3, 4]
    assert failure["got"] is None
    assert "crashed" in failure["detail"]
    assert "ZeroDivisionError" in failure["printed"]


def test_a_hang_is_given_up():
    failure = first_step(EACH_CASE + "import time; time.sleep(60)", "--seconds=0.2")
    assert "did not answer within 0.2 s" in failure["detail"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "Choose from: cards, poker2"),
        (["life"], "Name your program"),
        (["life", "--step=7", "--cases"], "steps 1 to 6"),
        (["life", "--", "./no-such-program"], "Cannot run ./no-such-program"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


def test_the_cases_are_those_that_the_page_offers(client):
    written = json.loads(run("potter", "--cases")[1])
    assert written == client.get("/exercises/potter/cases.json").json()
    assert {"input": {"books": [1, 2]}, "expected": "15.20"} in written["steps"][1]["cases"]


@pytest.mark.parametrize("suffix", LANGUAGES)
@pytest.mark.parametrize(
    "name",
    [
        pytest.param(e.name, marks=pytest.mark.slow) if e.name != "cards" else e.name
        for e in all_exercises()
    ],
)
def test_each_starter_runs_and_fails_step_one_usefully(name, suffix, tmp_path):
    exercise = exercise_named(name)
    file = tmp_path / starter(exercise, suffix).file
    file.write_text(starter(exercise, suffix).source, "utf-8")
    code, out = run(name, "--", program(LANGUAGES[suffix].interpreter), str(file))
    assert code == 1
    assert out.startswith("✗ 1. ")
    assert str(exercise.steps[0].task) in out
    assert out.endswith("Your program gave: null\n")


@pytest.mark.slow
@pytest.mark.parametrize("name", [exercise.name for exercise in all_exercises()])
def test_each_solution_passes(name):
    code, out = run(name, "--", sys.executable, SOLUTIONS, name)
    assert (code, out.count("✓")) == (0, len(exercise_named(name).steps))


@pytest.mark.slow
def test_it_checks_again_at_a_save_and_makes_no_database(tmp_path):
    mine, data = tmp_path / "work" / "mine.py", tmp_path / "data"
    mine.parent.mkdir()
    mine.write_text(EACH_CASE + "print(0)")
    command = [sys.executable, ROOT / "manage.py", "exercise", "bowling", "--step", "1"]
    with subprocess.Popen(
        [*command, "--watch", "--json", "--", sys.executable, mine],
        env=os.environ
        | {"DJANGO_SETTINGS_MODULE": "config.settings", "DAIFUGO_DATA_DIR": str(data)},
        stdout=subprocess.PIPE,
    ) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["passed"] is False
            mine.write_text(EACH_CASE + "print(sum(rolls))")
            assert json.loads(watcher.stdout.readline())["passed"] is True
        finally:
            watcher.terminate()
    assert not list(data.glob("*.sqlite3"))
