"""The exercise `life`."""

from itertools import chain
from random import Random
from typing import Any

from config.core.programs.exercise import CODING_DOJO, Draw, Exercise, Input, Step
from config.core.text import phrase
from katas.life.engine.kernel import add, next_cells
from katas.life.engine.rules import CONWAY

DEAD, ALIVE = ".*"


def _answer(case: Input) -> Any:
    if "grid" in case:
        return _evolved(case["grid"], case["generations"])
    return case["neighbours"] in (CONWAY.survivals if case["alive"] else CONWAY.births)


def _evolved(rows: list[str], generations: int) -> list[str]:
    """The grid is one integer, with a bit to a cell and a dead bit after each row."""
    stride = len(rows[0]) + 1
    places = [[1 << y * stride + x for x in range(len(row))] for y, row in enumerate(rows)]
    inside = sum(chain(*places))
    marked = zip(chain(*places), "".join(rows), strict=True)
    living = sum(place for place, mark in marked if mark == ALIVE)
    for _ in range(generations):
        sums = add(living << 1, living, living >> 1)
        ones, twos = ((bits << stride, bits, bits >> stride) for bits in sums)
        living = next_cells(CONWAY, living, ones, twos) & inside
    return ["".join(ALIVE if place & living else DEAD for place in row) for row in places]


def _cells(alive: bool, *counts: int) -> list[Input]:
    return [{"alive": alive, "neighbours": count} for count in counts]


def _grid(rows: str, generations: int = 1) -> Input:
    return {"grid": rows.split(), "generations": generations}


def _soups(*generations: int) -> Draw:
    def draw(rng: Random) -> Input:
        width, height = rng.randint(2, 8), rng.randint(2, 8)
        rows = ("".join(rng.choices([DEAD, ALIVE], [3, 2], k=width)) for _ in range(height))
        return _grid(" ".join(rows), rng.choice(generations))

    return draw


def _size(case: Input) -> tuple[int, int]:
    marks = "".join(case.get("grid", ()))
    return len(marks) * case.get("generations", 0), marks.count(ALIVE)


LIFE = Exercise(
    name="life",
    title=phrase("Game of Life"),
    task=phrase("Decide the fate of one cell, then of a whole grid, generation after generation."),
    format=phrase(
        "At first a case is one cell: whether it is `alive`, and how many of its eight `neighbours`"
        " are. Answer whether it is alive in the next generation. Later a case is a `grid`."
    ),
    source=CODING_DOJO,
    tool="life:index",
    answer=_answer,
    size=_size,
    steps=(
        Step(
            "underpopulation",
            phrase("Too few"),
            phrase("A live cell with fewer than two live neighbours dies."),
            _cells(True, 0, 1),
        ),
        Step(
            "survival",
            phrase("Survival"),
            phrase("A live cell with two or three live neighbours lives on."),
            _cells(True, 2, 3),
        ),
        Step(
            "overcrowding",
            phrase("Too many"),
            phrase("A live cell with more than three live neighbours dies."),
            _cells(True, 4, 5, 6, 7, 8),
        ),
        Step(
            "birth",
            phrase("Birth"),
            phrase("A dead cell comes alive with exactly three live neighbours."),
            _cells(False, 3, 2, 4, 0, 1, 5, 6, 7, 8),
        ),
        Step(
            "grid",
            phrase("A whole grid"),
            phrase(
                "A `grid` is a list of rows, with `*` for a live cell and `.` for a dead one."
                " Answer with the grid a generation later. All cells change at once, and everything"
                " beyond the edges is dead."
            ),
            [_grid("... *** ..."), _grid("** *."), _grid("*..* *..* *..*")],
            _soups(1),
        ),
        Step(
            "generations",
            phrase("Many generations"),
            phrase("Answer with the grid after as many `generations` as the case asks for."),
            [_grid("... *** ...", 2), _grid(".*.. ..*. ***. ....", 4), _grid("*.", 0)],
            _soups(2, 3, 5, 20),
        ),
    ),
)
