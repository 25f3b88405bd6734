"""Results that come from elsewhere: Golly and the exercism cases."""

import csv
import json
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from katas.life import jobs
from katas.life.engine.budget import COMMAND, REQUEST
from tests.katas.life.naive import cells_in, moved
from tests.support.needs import outside_data, program

GOLLY_PATTERNS = Path("/usr/share/golly/Patterns")
PATIENT = replace(REQUEST, seconds=COMMAND.seconds)


def test_the_soup_has_13439_cells_at_generation_1000():
    soup = outside_data("life/soup.rle").read_bytes()
    assert jobs.evolve(soup, 1000, budget=PATIENT).population == 13_439


def test_the_exercism_cases_hold_with_dead_edges():
    cases = json.loads(outside_data("exercism/game-of-life.json").read_text())["cases"]
    replaced = {case.get("reimplements") for case in cases}
    for case in (case for case in cases if case["uuid"] not in replaced):
        before, after = (
            "!\n" + "\n".join("".join(".O"[cell] for cell in row) for row in matrix)
            for matrix in (case["input"]["matrix"], case["expected"])
        )
        side = len(case["expected"]) or 1
        rule = f"B3/S23:P{side},{side}"
        evolved = jobs.evolve(before, 1, rule, PATIENT)
        assert cells_in(evolved.rle) == cells_in(after, rule), case["description"]


@pytest.mark.slow
def test_gollys_141_patterns_have_gollys_populations():
    rows = list(csv.reader(outside_data("life/golly-populations.csv").read_text().splitlines()))[1:]
    if not GOLLY_PATTERNS.exists():
        pytest.skip("Debian's golly package is not installed")
    assert len(rows) == 141
    for name, *expected in rows:
        data = (GOLLY_PATTERNS / name).read_bytes()
        found = [jobs.evolve(data, stop, budget=PATIENT).population for stop in (0, 100)]
        assert found == list(map(int, expected)), name


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["B3/S23", "B3678/S34678", "B3/S23:T70,31", "B36/S23:P41,66"])
def test_golly_reads_our_rle_and_reaches_the_same_cells(rule, tmp_path):
    start, end = tmp_path / "start.rle", tmp_path / "end.rle"
    start.write_text(jobs.soup(80, 0.45, rule, seed=3).rle)
    golly = [program("bgolly"), "-q", "-q", "-m", "150", "-o", end, start]
    subprocess.run(golly, check=True, capture_output=True)
    ours = jobs.evolve(start.read_text(), 150, budget=PATIENT)
    # bgolly does not write the position.
    theirs = cells_in(end.read_text(), rule="B3/S23")
    assert cells_in(ours.rle) == moved(theirs, ours.bounds.x, ours.bounds.y) != set()
