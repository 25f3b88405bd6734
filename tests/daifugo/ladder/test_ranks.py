from io import StringIO
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from daifugo import bots
from daifugo.ladder import calibration
from daifugo.ladder.ranks import (
    EASY,
    HARD,
    MASTER,
    NORMAL,
    RANKS,
    SAFE_RANKS,
    START,
    Position,
    casual,
)
from daifugo.wording.mascots import level_name
from tests.support.ladder import coming


def test_ranks_run_from_tenth_kyu_to_ninth_dan():
    named = [(RANKS[at].label, RANKS[at].reading) for at in (0, 9, 10, -1)]
    assert named == [("10級", "10 kyu"), ("1級", "1 kyu"), ("初段", "1 dan"), ("九段", "9 dan")]
    assert len({rank.label for rank in RANKS}) == len(RANKS) == 19


@pytest.mark.parametrize("rank", RANKS, ids=lambda rank: rank.reading)
def test_a_rank_is_left_only_by_a_step_and_never_by_one_game(rank):
    for points in range(rank.goal + (rank.next is None)):
        after = [Position(rank, points).after(place) for place in (1, 2, 3, 4)]
        assert after == sorted(after, reverse=True)
        assert all(abs(each.rank.number - rank.number) <= 1 for each in after)
        assert all(0 <= each.points <= each.rank.goal for each in after)
    assert rank.entry.after(4).rank == rank
    assert (Position(rank, 0).after(4).rank == rank) == (rank.number < SAFE_RANKS)
    assert Position(rank, rank.goal - 1).after(1).rank == (rank.next or rank)


def test_without_master_hard_sits_under_its_own_name():
    assert RANKS[-1].opponents_among(bots.BOTS) == (MASTER,) * 3
    assert RANKS[-1].opponents_among(["easy", "normal", "hard"]) == (HARD,) * 3


def test_the_manual_lists_every_rank_as_it_is():
    manual = Path("docs/ladder.md").read_text("utf-8")
    for rank in RANKS:
        opponents = ", ".join(level_name(*each) for each in rank.opponents)
        awards = " ".join(f"{points:+d}" for points in rank.awards).replace("-", "−")
        assert f"| {rank.label} | {opponents} | {rank.goal} | {awards} |" in manual


@pytest.mark.parametrize("place", [1, 2, 3, 4])
def test_a_simulated_game_gives_the_first_seat_its_place(place):
    with coming(place):
        assert calibration.play_set([EASY, EASY, NORMAL, casual(5)], Random(0), 0)[0] == place


def test_calibration_finds_where_wins_turn_to_losses(monkeypatch):
    beaten = {rank.opponents for rank in RANKS[:7]}
    monkeypatch.setattr(
        calibration, "play_set", lambda table, *_: [1 if table[1:] in beaten else 4] * 4
    )
    monkeypatch.setattr(calibration, "load_kernel", lambda: None)
    out = StringIO()
    call_command("calibrate_ladder", "--bot", "easy", "--sets", "2", stdout=out)
    *_, row = out.getvalue().splitlines()
    assert row.startswith("| `easy` |")
    assert f"| {RANKS[6].label} to {RANKS[7].label} |" in row
    assert row.endswith("| 16 |")
    assert START.rank.label not in row
    with pytest.raises(CommandError, match="sets must be at least 1"):
        call_command("calibrate_ladder", "--sets", "0")
