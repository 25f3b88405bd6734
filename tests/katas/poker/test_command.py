import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from katas.poker.lines import judge_lines
from tests.support.needs import ROOT

FILE = "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH\nAD KH\n"
VERDICTS = "White wins. - with high card: A\nhand: straight, cards: 'A♦' and 'K♥'\n"


@pytest.fixture
def poker(tmp_path):
    def run(content, *flags):
        path = tmp_path / "hands.txt"
        path.write_bytes(content)
        call_command("poker", str(path), *flags)

    return run


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode(),
        FILE.encode("utf-8-sig"),
        FILE.replace("\n", "\r\n").encode("utf-16"),
        FILE.encode("utf-16-be"),
        FILE.replace("\n", "\n \n\n").encode(),
        FILE.replace(" ", "\t").encode(),
        FILE.replace(" ", "\u00a0").encode("cp1252"),
        FILE.replace(" ", "\u3000").encode(),
        FILE.lower().encode(),
        FILE.upper().encode(),
    ],
    ids=lambda saved: saved[:8],
)
def test_files_as_people_save_them(poker, capsys, saved):
    poker(saved)
    assert capsys.readouterr().out == VERDICTS


def test_a_bad_line_fails_the_run_after_the_other_verdicts(poker, capsys):
    with pytest.raises(CommandError, match=r"^Line 1: Hand 1: “ZZ” is not a card") as failed:
        poker(b"AS ZZ\n" + FILE.encode())
    assert failed.value.returncode == 2
    assert capsys.readouterr().out == VERDICTS


def test_warnings_stay_out_of_the_verdicts(poker, capsys):
    poker(b"AS 2H 3D 4C 5S AS KH QD 4H 2S", "--no-ace-low")
    out, err = capsys.readouterr()
    assert out == "White wins. - with high card: K\n"
    assert err.startswith("Line 1: A♠ is in more than one hand")


def test_a_deal_prints_a_line_that_reads_back_to_its_verdict(capsys):
    call_command("poker", "--deal", "5", "--hands", "3")
    dealt, verdict = capsys.readouterr().out.splitlines()
    [line] = judge_lines(dealt)
    assert (len(line.judgement.hands), line.judgement.verdict) == (3, verdict)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "either a FILE"),
        (("--deal", "3"), "2 or 5"),
        (("--deal", "2", "--hands", "11"), "1 to 10"),
        (("missing.txt",), "Cannot read missing.txt"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("poker", *arguments)


def test_standard_input_to_a_pipe_that_is_not_unicode():
    run = subprocess.run(
        [sys.executable, ROOT / "manage.py", "poker", "-"],
        input=FILE.encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert run.stdout.decode().splitlines() == VERDICTS.splitlines()
