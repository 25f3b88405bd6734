"""The warning before a foul names the place that the foul then gets."""

import pytest

from daifugo.wording.narration import foul_warning
from tests.support.rounds import Position


@pytest.mark.parametrize(
    ("options", "before", "foul", "rest", "ending", "place"),
    [
        ({}, [], "S2", ["pass", "pass", "pass", "H2", "pass", "pass", "D4"], "in last place.", 4),
        ({}, ["S2", "pass", "pass", "pass"], "H2", ["pass", "pass", "D4"], "everyone still in.", 3),
        (
            {"gekokujo": True, "previous": (1, 3, 0, 2)},
            [],
            "S2",
            ["pass", "pass", "pass", "H2", "pass", "pass", "D4"],
            "is a foul.",
            2,
        ),
    ],
)
def test_a_foul_is_not_always_last_place(options, before, foul, rest, ending, place):
    table = Position("S2 | H2 | D4 | C4", "basic", exchange="none", **options)
    table.state = table.state._replace(leader=0, line=(0,))
    seat, warning = table.then(*before).turn, str(foul_warning(table.view()))
    assert warning.endswith(ending)
    assert table.then(foul, *rest).state.ranking.index(seat) + 1 == place
