import pytest

from daifugo.wording.highlights import highlights
from daifugo.wording.narration import places

NAMES = ["Aki", "Ben", "Chie"]
REVOLUTIONS = [
    (1, ["revolution"]),
    (0, ["clear"]),
    (2, ["counter_revolution"]),
    (1, ["revolution"]),
]


def told(reasons=("went_out",) * 3, deeds=(), was=(None, None)):
    results = [
        {"seat": seat, "title": "heimin", "points": 0, "reason": reason}
        for seat, reason in enumerate(reasons)
    ]
    found = highlights(places(results, NAMES), deeds, was_first=was[0], was_last=was[1])
    return [str(each) for each in found]


@pytest.mark.parametrize(
    ("round", "expected"),
    [
        ({}, []),
        ({"was": (1, 2)}, []),
        ({"was": (0, 1)}, ["Aki stayed on top"]),
        ({"was": (2, 0)}, ["Aki climbed from last to first", "Chie fell from first to last"]),
        ({"was": (1, 0), "reasons": ["went_out"] * 2}, []),
        (
            {"was": (2, 1), "reasons": ["went_out", "went_out", "miyako_ochi"]},
            ["Chie fell from the capital"],
        ),
        (
            {"was": (2, 0), "reasons": ["gekokujo"] * 3},
            ["Aki overthrew the whole table", "Chie fell from first to last"],
        ),
        ({"deeds": REVOLUTIONS}, ["Ben started a revolution", "Chie turned the revolution back"]),
    ],
)
def test_what_is_told_of_a_round(round, expected):
    assert told(**round) == expected


def test_three_are_enough():
    assert len(told(deeds=REVOLUTIONS, was=(2, 0))) == 3
