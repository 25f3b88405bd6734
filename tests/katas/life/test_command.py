import io
import json

import pytest
from django.core.management import CommandError, call_command

from katas.life.classics import CLASSICS
from katas.life.management.commands import life as command
from tests.katas.life.naive import GLIDER

GUN = CLASSICS["gosper-gun"].rle


@pytest.fixture
def life(monkeypatch, capsys):
    def run(text, *flags):
        monkeypatch.setenv("LANGUAGE", "en")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        call_command("life", "-", *flags)
        return capsys.readouterr()

    return run


def test_it_prints_the_evolved_pattern_as_rle(life):
    out, err = life(GLIDER, "--generations", "4")
    assert (out, err) == ("#CXRLE Pos=1,1\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", "")


def test_it_prints_plaintext_under_another_rule(life):
    out, _ = life("2o!", "--generations", "1", "--rule", "B2/S", "--plaintext")
    assert out == "!Name:\n!Rule: B2/S\n!Position: 0,-1\nOO\n..\nOO\n"


def test_json_is_the_rest_reply(life, anonymous):
    reply = anonymous.post("/api/v1/life/evolve/", {"pattern": GLIDER, "generations": 8})
    assert json.loads(life(GLIDER, "--generations", "2^3", "--json").out) == reply.json()


def test_its_budget_is_larger_than_a_requests(life):
    assert json.loads(life("600000o!", "--generations", "0", "--json").out)["population"] == 600_000


def test_progress_goes_to_standard_error(life, monkeypatch):
    monkeypatch.setattr(command, "LOG_EVERY", 0)
    assert life(GLIDER, "--generations", "1,000").err.endswith("Generation 1,000 of 1,000\n")


@pytest.mark.parametrize(
    ("text", "generations", "message"),
    [
        ("bo$\n2q!", "1", "Line 2: “q” is not RLE"),
        (GLIDER, "-1", "“-1” is not a number of generations"),
        (GLIDER, "9^999", "A run has at most"),
        (GUN, "2^30", "178,957,021 live cells, too many to write"),
    ],
)
def test_bad_input_gives_one_line_and_status_2(life, text, generations, message):
    with pytest.raises(CommandError, match=message) as error:
        life(text, f"--generations={generations}")
    assert error.value.returncode == 2
    assert "\n" not in str(error.value)
