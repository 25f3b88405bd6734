"""Each engine against the naive stepper, and against the others."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from katas.life.classics import CLASSICS
from katas.life.engine.bounded import Bounded
from katas.life.engine.budget import COMMAND, OutOfRoom, OutOfTime
from katas.life.engine.hashlife import HashLife
from katas.life.engine.pattern import bounds_of
from katas.life.engine.tiles import Tiles
from katas.life.formats.reader import read_pattern
from tests.katas.life import naive
from tests.katas.life.naive import GLIDER_CELLS, as_set, moved, pattern_of

ROOM = COMMAND.engine_bytes
UNBOUNDED = {
    "tiles": lambda pattern: Tiles(pattern, ROOM),
    "hashlife": lambda pattern: HashLife(pattern, ROOM, math.inf),
}

counts = st.sets(st.sampled_from("12345678")).map("".join)
rules = st.just("B3/S23") | st.builds("B{}/S{}{}".format, counts, counts, st.sampled_from(["", 0]))
seeds = st.integers(0, 2**32)
# Soups are put across the seams between tiles and between leaves.
corners = st.sampled_from([-53, -4, 0, 27, 40, 10**17])


def soup(seed, width, height, left=0, top=0):
    live = np.random.default_rng(seed).random((width, height)) < 0.45
    return moved(as_set(np.argwhere(live)), left, top)


def assert_holds(engine, cells):
    assert as_set(engine.cells()) == cells
    assert engine.population() == len(cells)
    assert engine.bounds() == bounds_of(pattern_of(cells).cells)


@settings(max_examples=30)
@given(rules, seeds, corners, corners, st.lists(st.integers(0, 18), min_size=1, max_size=2))
def test_the_unbounded_engines_agree_with_the_definition(rule, seed, left, top, stops):
    pattern = pattern_of(soup(seed, 11, 11, left, top), rule)
    engines = [start(pattern) for start in UNBOUNDED.values()]
    for stop in sorted(stops):
        expected = naive.evolve(as_set(pattern.cells), pattern.rule, stop)
        for engine in engines:
            engine.run(stop, math.inf)
            assert_holds(engine, expected)


@settings(max_examples=40)
@given(
    rules,
    seeds,
    st.sampled_from("PT"),
    st.sampled_from([1, 2, 7, 63, 64, 65, 129]),
    st.integers(1, 5),
)
def test_bounded_grids_agree_with_the_definition(rule, seed, kind, width, height):
    cells = soup(seed, width, height, -(width // 2), -(height // 2))
    pattern = pattern_of(cells, f"{rule}:{kind}{width},{height}")
    engine = Bounded(pattern, pattern.rule.grid)
    for stop in (5, 12):
        engine.run(stop, math.inf)
        assert_holds(engine, naive.evolve(cells, pattern.rule, stop))


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B2/S"])
def test_the_engines_agree_with_each_other_over_a_longer_run(rule):
    cells = soup(1, 70, 70, -35, -35)
    walled = pattern_of(cells, f"{rule}:P400,400")
    engines = [start(pattern_of(cells, rule)) for start in UNBOUNDED.values()]
    engines.append(Bounded(walled, walled.rule.grid))
    for engine in engines:
        engine.run(131, math.inf)
    tiles, hashlife, bounded = (as_set(engine.cells()) for engine in engines)
    assert tiles == hashlife == bounded != set()


def test_a_glider_laps_a_torus_any_number_of_times():
    pattern = pattern_of(GLIDER_CELLS, "B3/S23:T10,10")
    engine = Bounded(pattern, pattern.rule.grid)
    engine.run(40 * 10**15 + 4, math.inf)
    assert_holds(engine, moved(GLIDER_CELLS, 1, 1))


@pytest.mark.parametrize("name", UNBOUNDED)
def test_an_engine_stopped_at_its_deadline_can_go_on(name):
    engine = UNBOUNDED[name](pattern_of(GLIDER_CELLS))
    with pytest.raises(OutOfTime):
        engine.run(400, deadline=0)
    engine.run(400, math.inf)
    assert_holds(engine, moved(GLIDER_CELLS, 100, 100))


def test_hashlife_forgets_to_stay_within_its_memory():
    pentomino = read_pattern(CLASSICS["r-pentomino"].rle, COMMAND)
    engine = HashLife(pentomino, room=200_000, deadline=math.inf)
    engine.run(1103, math.inf)
    assert engine.population() == 116
    with pytest.raises(OutOfRoom):
        HashLife(pentomino, room=10_000, deadline=math.inf).run(1103, math.inf)
