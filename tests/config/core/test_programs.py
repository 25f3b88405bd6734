"""The runner, with real programs that misbehave."""

import signal
import subprocess
import sys

import pytest

from config.core.programs.faults import Fault, NotStarted
from config.core.programs.runner import Program
from tests.support.needs import ROOT
from tests.support.processes import eventually, is_running

pytestmark = pytest.mark.posix

LONG = 30


def shell(script):
    return Program(["sh", "-c", script])


def test_one_process_answers_question_after_question():
    with shell(r'while read -r n; do printf "[%s, $$]\n" "$n"; done') as program:
        (first, pid), (second, same) = program.ask("é", LONG), program.ask({"a": 1}, LONG)
    assert (first, second, same) == ("é", {"a": 1}, pid)
    assert not is_running(pid)


def test_stray_output_is_kept_apart_from_the_answer():
    with shell(r"read n; echo oops >&2; printf 'hm \377\n\n'; printf '7\r\n'; read n") as program:
        assert program.ask(1, LONG) == 7
        assert sorted(program.printed.split()) == ["hm", "oops", "\ufffd"]


def test_a_second_answer_is_not_taken_for_the_next_one():
    with shell(r'while read n; do printf "$n\n$n\n"; done') as program:
        assert [program.ask(n, LONG) for n in (1, 2, 3)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("script", "code", "said", "printed"),
    [
        ("read n; echo why >&2; exit 3", "crashed", "exit status 3", "why"),
        ("read n; printf half", "ended", "ended without answering", "half"),
        ("read n; kill -s KILL $$", "crashed", "by a signal", ""),
        ("sleep 60 & exit 1", "crashed", "exit status 1", ""),
        ("read n; yes $(seq 50)", "flooded", "megabyte", "49 50"),
        ("read n; yes $(seq 50) >&2", "flooded", "megabyte", "49 50"),
        ("read n; cat /dev/zero", "flooded", "megabyte", "\0"),
    ],
)
def test_a_fault_has_a_sentence_and_the_end_of_the_output(script, code, said, printed):
    with shell(script) as program:
        with pytest.raises(Fault, match=said) as fault:
            program.ask(1, LONG)
        assert fault.value.code == code
        assert printed in program.printed
        assert len(program.printed) <= 4000


@pytest.mark.parametrize("wait", ["sleep 60", "while :; do echo hm; sleep 0.01; done"])
def test_after_a_hang_the_next_question_starts_afresh(wait):
    with shell(f"read n; if [ $n = 1 ]; then {wait}; fi; echo $n") as program:
        with pytest.raises(Fault, match=r"within 0\.05 s") as fault:
            program.ask(1, 0.05)
        assert fault.value.code == "timed_out"
        assert program.ask(2, LONG) == 2


def test_a_slow_start_does_not_count_against_the_deadline():
    with shell("sleep 0.7; read n; echo $n") as program:
        assert program.ask(1, 0.5) == 1


def test_a_program_that_never_reads_cannot_block_a_long_question(monkeypatch):
    monkeypatch.setattr("config.core.programs.runner.START_SECONDS", 0.05)
    with shell("sleep 60") as program, pytest.raises(NotStarted, match="read"):
        program.ask("x" * 200_000, LONG)


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(NotStarted, match=r"Cannot run .*nothing: No such file"):
        Program([str(tmp_path / "nothing")]).ask(1, LONG)


@pytest.mark.parametrize("script", ["cat", 'all=$(cat); printf %s "$all"'])
def test_a_batch_suits_a_program_that_answers_at_once_or_at_the_end(script):
    questions = [[n] * 50 for n in range(1000)]  # More than the pipes hold.
    assert list(shell(script).ask_all(questions, LONG)) == questions


def test_a_batch_gives_the_answers_that_came_before_a_crash():
    answers = shell("read n; echo $n; exit 1").ask_all([1, 2], LONG)
    assert next(answers) == 1
    with pytest.raises(Fault, match="crashed"):
        next(answers)


PARENT = """
from config.core.programs.runner import Program
with Program(["sh", "-c", "trap '' INT TERM; read n; sleep 600 & echo [$$, $!]; wait"]) as program:
    print(*program.ask(1, 30), flush=True)
    program.ask(2, 600)
"""


@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_no_child_or_grandchild_outlives_its_parent(how):
    command = [sys.executable, "-c", PARENT]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as parent:
        pids = [int(pid) for pid in parent.stdout.readline().split()]
        assert [is_running(pid) for pid in pids] == [True, True]
        parent.send_signal(signal.Signals[how])
    eventually(lambda: not any(map(is_running, pids)))
