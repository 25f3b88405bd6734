import pytest

from daifugo.pages.table.cues import cue_of
from tests.support.rounds import Position

FALLS = {"previous": [1, 0, 2], "miyako_ochi": True}


@pytest.mark.parametrize(
    ("hands", "rules", "look", "says", "leaver"),
    [
        ("S8 S4 | H5 | D5", {"eight_cut": True}, "cut", ["8-cut"], None),
        ("S8 | H5 | D5", {}, "out", ["Went out"], 0),
        ("S8 | H5 | D5", FALLS, "fall", ["Fall from the capital"], 1),
    ],
)
def test_a_moment_says_what_happened_and_to_whom(hands, rules, look, says, leaver):
    moment = cue_of(Position(hands, **rules).then("S8").events[-1].to_json()).moment
    assert (moment.look, list(map(str, moment.meanings)), moment.leaver) == (look, says, leaver)
    assert moment.dethroned is (rules is FALLS)


@pytest.mark.parametrize(
    ("plays", "look"), [(("S7", "H7"), "lock"), (("S7 D7", "H7 C7"), "cut")], ids=str
)
def test_a_matched_rank_is_announced(plays, look):
    position = Position("S7 D7 S4 | H7 C7 H5 | D5", equal_rank="match", four_clears=True)
    moment = cue_of(position.then(*plays).events[-1].to_json()).moment
    assert (moment.look, bool(moment.call)) == (look, True)
