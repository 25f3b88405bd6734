"""The arena and its command."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from daifugo.bots import BOTS, Budget
from daifugo.engine import PASS, rules_for
from daifugo.workshop.arena import margin, run_arena
from tests.support.needs import ROOT

HERE = "tests.daifugo.workshop.test_arena"


def always_passes(view, history, rng, budget):
    return PASS


def returns_nothing(view, history, rng, budget):
    return None


def checks_for_secrets(view, history, rng, budget):
    for event in history:
        assert (event.cards is None) == (
            event.action == "give" and view.seat not in (event.seat, event.to)
        )
    return BOTS["easy"](view, history, rng, budget)


def arena(line):
    call_command("arena", *line.split(), stdout=(out := StringIO()))
    return out.getvalue()


def test_json_has_a_seat_for_each_bot_and_repeats_with_a_seed():
    line = "normal easy easy easy easy --preset uecda --rounds 6 --seed 1 --json"
    seats = json.loads(arena(line))["seats"]
    assert [seat["bot"] for seat in seats] == ["normal", *["easy"] * 4]
    assert list(seats[0]) == ["bot", "mean_points", "margin"]
    assert sum(seat["mean_points"] for seat in seats) == pytest.approx(15)
    assert json.loads(arena(line))["seats"] == seats


def test_the_table_shows_each_bots_points():
    rows = [row.split() for row in arena("easy easy --rounds 1 --seed 1").splitlines()[1:]]
    assert sorted(rows) == [["easy", "1.00"], ["easy", "2.00"]]


def test_an_outside_bot_plays_by_import_path_and_is_told_no_secrets():
    assert "checks_for_secrets" in arena(
        f"{HERE}.checks_for_secrets easy easy easy --preset party --rounds 3"
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("easy", "2 to 8 players"),
        ("easy genius", "no bot called “genius”"),
        ("easy math.pi", "no bot called “math.pi”"),
        ("easy easy --preset poker", "no preset called “poker”"),
        ("easy easy --rounds 0", "rounds must be at least 1"),
        ("easy easy --workers 0", "workers must be at least 1"),
        ("easy easy --think-ms -1", "think-ms must be at least 0"),
        (f"{HERE}.always_passes {HERE}.always_passes --rounds 1", "always_passes failed: You lead"),
        (f"easy {HERE}.returns_nothing --rounds 2 --seed 1", "None is not a Move"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(line, cause):
    with pytest.raises(CommandError, match=cause):
        arena(line)


def test_the_margin_is_wider_when_rounds_come_in_streaks():
    assert margin([1, 5] * 500) == 0
    assert margin(([1] * 100 + [5] * 100) * 5) == pytest.approx(2.26 * 2 / 3)
    assert margin([3]) is None


@pytest.mark.slow
def test_the_figures_do_not_depend_on_the_number_of_workers():
    one, two = (
        run_arena(["easy"] * 3, rules_for(), 120, seed=1, budget=Budget(), workers=workers)
        for workers in (1, 2)
    )
    assert one == two


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["basic", "party"])
def test_normal_beats_easy(preset):
    """The gap between `hard` and `normal` takes a long match, so it is a benchmark's to show."""
    best, *_ = run_arena(
        ["normal", *["easy"] * 3], rules_for(preset), 100, seed=1, budget=Budget(playouts=0)
    )
    assert best.mean_points - best.margin > 2.5


def test_the_bot_in_the_manual_plays(tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    (tmp_path / "my_bots.py").write_text(manual.split("```python")[1].split("```")[0], "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert "my_bots.greedy" in arena("my_bots.greedy easy easy --preset party --rounds 2 --seed 1")
