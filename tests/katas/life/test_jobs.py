"""Whole runs: known results, the choice of engine, and the budget."""

from dataclasses import replace

import pytest

from config.core.errors import TooLarge
from katas.life import jobs
from katas.life.classics import CLASSICS
from katas.life.engine.budget import COMMAND, REQUEST
from tests.katas.life.naive import GLIDER, GLIDER_CELLS, cells_in, moved

GUN = CLASSICS["gosper-gun"].rle
PATIENT = replace(REQUEST, seconds=COMMAND.seconds)


def run(text, generations, budget=PATIENT):
    return jobs.evolve(text, generations, budget=budget)


@pytest.mark.parametrize(
    ("name", "generation", "population"),
    [
        ("r-pentomino", 1103, 116),
        ("acorn", 5206, 633),
        ("gosper-gun", 30, 41),
        ("gosper-gun", 10**6, 166_713),
        ("gosper-gun", 2**30, 178_957_021),
        ("diehard", 129, 2),
        ("diehard", 130, 0),
        ("diehard", 10**18, 0),
        ("puffer-train", 100, 170),
    ],
)
def test_famous_patterns_have_their_known_populations(name, generation, population):
    frame = run(CLASSICS[name].rle, generation)
    assert (frame.generation, frame.population) == (generation, population)


@pytest.mark.parametrize(
    ("name", "period", "move"),
    [
        ("glider", 4, (1, 1)),
        ("lightweight-spaceship", 4, (2, 0)),
        ("copperhead", 10, (0, -1)),
        ("pulsar", 3, (0, 0)),
        ("galaxy", 8, (0, 0)),
        ("pentadecathlon", 15, (0, 0)),
    ],
)
def test_the_classics_repeat_as_they_claim(name, period, move):
    text = CLASSICS[name].rle
    assert cells_in(run(text, period).rle) == moved(cells_in(text), *move)
    assert cells_in(run(text, 1).rle) != cells_in(text)


def test_the_switch_engine_keeps_growing():
    assert run(CLASSICS["switch-engine"].rle, 10**9).population > 10**8


def test_a_glider_is_in_the_right_place_after_the_longest_run():
    assert cells_in(run(GLIDER, 10**18).rle) == moved(GLIDER_CELLS, 10**18 // 4, 10**18 // 4)


@pytest.mark.parametrize(
    ("text", "generations", "engine"),
    [
        (GUN, 8, "numpy"),
        (GUN, 10**9, "hashlife"),
        (f"x = 3, y = 3, rule = B3/S23:T9,9\n{GLIDER}", 10**9, "numpy"),
        ("3o99999999999999$3o!", 1, "hashlife"),
    ],
)
def test_the_engine_is_chosen_to_suit_the_run(text, generations, engine):
    assert run(text, generations).engine == engine


def test_a_result_past_the_size_limit_has_an_overview_instead_of_rle():
    frame = run(GUN, 2**30)
    blocks = cells_in(frame.overview.rle)
    assert frame.rle is None
    assert frame.overview.block == 2**21
    # The first glider has flown a quarter of a cell a generation.
    assert {(0, 0), (64, 64), (127, 127)} <= blocks
    assert all(abs(x - y) <= 1 for x, y in blocks)


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:P512,512"])
def test_numpy_gives_an_overview_too(rule):
    frame = jobs.evolve("#CXRLE Pos=200,70\n3o!", 1, "B2/S" + rule[6:], replace(PATIENT, cells=3))
    assert (frame.population, frame.rle) == (4, None)
    assert cells_in(frame.overview.rle) == ({(3, 1)} if ":" in rule else {(3, 0)})


@pytest.mark.parametrize(
    ("text", "generations", "limits", "code"),
    [
        (GUN, 10**6, {"seconds": 0}, "out_of_time"),
        (GUN, 10**6, {"engine_bytes": 10_000}, "out_of_memory"),
        (GUN, 10**18 + 1, {}, "too_many_generations"),
        ("x = 1, y = 1, rule = B3/S23:T9999,9999\no!", 1, {}, "grid_too_large"),
        ("x = 1, y = 1, rule = B3/S23:T1,4000000\no!", 1, {}, "grid_too_large"),
    ],
)
def test_a_run_past_the_budget_is_refused(text, generations, limits, code):
    with pytest.raises(TooLarge) as refusal:
        run(text, generations, replace(PATIENT, **limits))
    assert refusal.value.code == code


def test_frames_are_a_step_apart(monkeypatch):
    monkeypatch.setattr(jobs, "_BATCH_SECONDS", 60)
    frames = jobs.frames(GLIDER, generations=4, step=8, count=3)
    assert [frame.generation for frame in frames] == [4, 12, 20]
    assert [cells_in(frame.rle) for frame in frames] == [
        moved(GLIDER_CELLS, n, n) for n in (1, 3, 5)
    ]


def test_a_batch_of_heavy_frames_is_cut_short():
    soup = jobs.soup(512, 0.5, "B3/S23", seed=1).rle
    assert 1 <= len(jobs.frames(soup, generations=0, step=1, count=100)) <= 3


def test_a_batch_ends_at_the_last_frame_within_the_budget():
    frames = jobs.frames("!", generations=10**18, step=1, count=5)
    assert [frame.generation for frame in frames] == [10**18]


def test_a_soup_has_its_density_and_its_seed_repeats_it():
    soup = jobs.soup(100, 0.3, "B3/S23", seed=7)
    assert soup.bounds == (-50, -50, 100, 100)
    assert soup.population == pytest.approx(3000, abs=200)
    assert jobs.soup(100, 0.3, "B3/S23", seed=7) == soup != jobs.soup(100, 0.3, "B3/S23", seed=8)


def test_a_soup_is_cut_to_its_grid():
    soup = jobs.soup(100, 1, "B3/S23:T7,4", seed=None)
    assert (soup.population, soup.bounds) == (28, soup.grid)


def test_cells_too_far_apart_for_a_reply_come_as_an_overview():
    text = "2o999999999b2o$2o999999999b2o!"
    size = len(run(text, 0).rle)
    frame = run(text, 0, replace(PATIENT, rle_bytes=size - 1))
    assert (frame.population, frame.rle) == (8, None)
    assert len(cells_in(frame.overview.rle)) == 2
