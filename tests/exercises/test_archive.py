"""The checker that the site offers, run by a Python that can see no package and no checkout."""

import os
import shlex
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from django.utils import translation

from config.core.exercises.listing import all_exercises
from tests.exercises.test_command import SOLUTIONS, run
from tests.support.needs import ROOT

pytestmark = pytest.mark.posix

BARE = (sys.executable, "-I", "-S")
NAMES = [exercise.name for exercise in all_exercises()]


@pytest.fixture
def checker(client, tmp_path):
    reply = client.get("/exercises/exercise.pyz")
    assert reply["Content-Disposition"] == 'attachment; filename="exercise.pyz"'
    (file := tmp_path / "exercise.pyz").write_bytes(reply.content)
    return file


def bare(checker, *arguments, locale="C"):
    env = {"PATH": os.environ["PATH"], "LANG": locale}
    return subprocess.run(
        [*BARE, *arguments], cwd=checker.parent, env=env, capture_output=True, encoding="utf-8"
    )


@pytest.mark.parametrize("path", ["/exercises/", "/exercises/life/"])
def test_the_pages_lead_to_it(client, path):
    assert 'href="/exercises/exercise.pyz"' in client.get(path).text


def test_a_starters_first_line_checks_it_in_the_learners_language(client, checker):
    source = client.get("/exercises/cards/starter.py").text
    (checker.parent / "my_cards.py").write_text(source, "utf-8")
    (checker.parent / "cards.py").write_text("raise SystemExit('a name of the learner’s own')")
    _hash, _python, *words = shlex.split(source.partition("\n")[0].replace(" --watch", ""))
    done = bare(checker, *words, locale="ja_JP.UTF-8")
    assert (done.returncode, done.stderr) == (1, "")
    with translation.override("ja"):
        assert str(all_exercises()[0].steps[0].task) in done.stdout
    assert done.stdout.endswith("プログラムの答え：null\n")


def test_all_but_its_first_lines_are_the_projects_own_files(checker):
    with ZipFile(checker) as archive:
        for name in set(archive.namelist()) - {"__main__.py"}:
            assert archive.read(name) == (ROOT / name).read_bytes()


def test_an_older_python_is_told_which_it_needs(checker):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = project["requires-python"].removeprefix(">=")
    older = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('exercise.pyz')"
    done = bare(checker, "-c", older)
    assert (done.returncode, f"needs Python {oldest} or later" in done.stderr) == (2, True)


@pytest.mark.slow
def test_a_mistake_is_one_line(checker):
    done = bare(checker, checker, "chess")
    assert done.returncode == 2
    assert done.stderr == f"There is no exercise “chess”. Choose from: {', '.join(NAMES)}.\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_it_has_the_commands_cases_and_passes_a_solution(checker, name):
    drawn = (name, "--cases", "--seed=7")
    assert bare(checker, checker, *drawn).stdout == run(*drawn)[1]
    done = bare(checker, checker, name, "--step=1", "--", sys.executable, SOLUTIONS, name)
    assert (done.returncode, done.stdout[:4]) == (0, "✓ 1.")


@pytest.mark.parametrize(
    ("file", "mode", "meant"),
    [
        ("my_potter.py", 0o644, "python3 my_potter.py"),
        pytest.param("./mine.js", 0o755, "node ./mine.js", marks=pytest.mark.slow),
        pytest.param("my potter", 0o755, "'./my potter'", marks=pytest.mark.slow),
        pytest.param("mine.lua", 0o644, "INTERPRETER mine.lua", marks=pytest.mark.slow),
    ],
)
def test_a_file_in_place_of_a_command_is_told_what_runs_it(checker, file, mode, meant):
    (checker.parent / file).touch(mode)
    done = bare(checker, checker, "potter", file)
    assert done.returncode == 2
    assert done.stderr.endswith(f"as in: potter -- {meant}\n")


def test_with_no_arguments_it_names_the_exercises_and_shows_a_command(checker):
    done = bare(checker, checker)
    assert done.returncode == 2
    assert done.stderr.endswith(f"-- python3 my_potter.py\nThe exercises: {', '.join(NAMES)}.\n")
