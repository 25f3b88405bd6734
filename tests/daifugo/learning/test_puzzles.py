import json
from datetime import UTC, datetime, time, timedelta, timezone
from random import Random

import pytest
from django.core.management import CommandError, call_command

from daifugo import engine
from daifugo.engine import Move
from daifugo.learning import composing, puzzles
from daifugo.learning.drills import Position
from daifugo.learning.puzzles import DAY, FIRST_DAY, Puzzle
from daifugo.learning.solver import Solver, after, moves, verdict

SECOND = timedelta(seconds=1)


def legal(state):
    return [Move.of(play) for play in engine.legal_plays(state)] + [engine.PASS] * state.can_pass


def takes_first_place(state, known):
    """A plain search, which shares nothing with the solver but the engine."""
    finishers = [seat for seat, reason in state.out if reason is engine.Reason.WENT_OUT]
    if finishers or state.over:
        return (finishers or state.ranking)[0] == 0
    if not state.hands[0]:
        return False
    key = state[1:]  # Everything but the rules.
    if key not in known:
        wins = (takes_first_place(engine.apply(state, m)[0], known) for m in reversed(legal(state)))
        known[key] = any(wins) if state.turn == 0 else all(wins)
    return known[key]


def prove(position):
    state, known = position.start().state, {}
    assert (state.turn, state.out) == (0, ())
    wins = [m for m in legal(state) if takes_first_place(engine.apply(state, m)[0], known)]
    assert len(wins) == 1, position
    assert len(legal(state)) >= 3
    lowest = engine.view_of(state, 0).sorted_hand
    playable = {word for play in engine.legal_plays(state) for word in play.words}
    obvious = next(card for card in lowest if card.code in playable)
    assert obvious.code not in wins[0].words, position


@pytest.mark.slow
def test_exactly_one_first_move_wins_every_puzzle_and_it_is_not_the_lowest_card():
    for position in puzzles.shipped():
        prove(position)


def test_the_file_holds_a_year_of_different_puzzles_in_whole_weeks():
    shipped = puzzles.shipped()
    assert len(shipped) > 366
    assert (len(shipped) % 7, FIRST_DAY.weekday()) == (0, 0)
    assert len({tuple(position.hands) for position in shipped}) == len(shipped)


def test_a_week_runs_from_easy_to_hard():
    ratings = [composing.tosses(each.start().state, Solver()) for each in puzzles.shipped()[:7]]
    assert ratings == sorted(ratings)
    assert ratings[0] < ratings[-1]


@pytest.mark.parametrize("number", range(1, 8))
def test_the_defence_beats_every_mistake_and_loses_to_any_winning_line(number):
    puzzle, solver, rng = Puzzle(number), Solver(), Random(number)
    for first in moves(puzzle.position.start().state):
        frame, move = puzzle.position.start(), first
        should_win = solver.wins(after(frame.state, first))
        while puzzle.verdict(frame := frame.after(move, *puzzle.answer(frame, move))) is None:
            move = rng.choice(solver.winning_moves(frame.state) or moves(frame.state))
        assert puzzle.verdict(frame) is should_win


def test_a_foul_loses_and_an_opponents_foul_does_not():
    assert verdict(Position(["S2", "H4 H5", "D6"], opening=["play S2"]).start().state) is False
    fouled = Position(["H4", "S2", "D5 D6"], leader=1, opening=["play S2"]).start().state
    assert verdict(fouled) is None


def at(day, hours=0):
    """So many hours after that puzzle's date begins in UTC."""
    return datetime.combine(Puzzle(day).day, time.min, UTC) + timedelta(hours=hours)


@pytest.mark.parametrize("offset", ["+14:00", "+09:00", "+00:00", "-12:00"])
def test_the_day_changes_at_the_players_own_midnight(offset):
    midnight = datetime.fromisoformat(f"2026-12-28T00:00{offset}")
    assert [puzzles.todays(now).number for now in (midnight - SECOND, midnight)] == [7, 8]
    assert puzzles.todays(midnight - 99 * DAY).number == 1


def test_a_puzzle_opens_when_its_date_begins_anywhere():
    assert [puzzles.newest(now).number for now in (at(8, -14) - SECOND, at(8, -14))] == [7, 8]


def test_the_puzzles_come_round_again_on_the_same_weekdays():
    again = Puzzle(len(puzzles.shipped()) + 3)
    assert (again.original, again.position, again.level) == (3, Puzzle(3).position, Puzzle(3).level)
    assert again.key != Puzzle(3).key


@pytest.mark.parametrize(
    ("solved_on", "streak"),
    [
        ({}, 0),
        ({8: 8, 9: 9, 10: 10}, 3),
        ({8: 8, 9: 9}, 2),  # Today's is still to do.
        ({7: 7, 8: 8}, 2),  # So is yesterday's.
        ({6: 6, 7: 7}, 0),
        ({8: 8, 9: 10, 10: 10}, 3),
        ({8: 10, 9: 10, 10: 10}, 2),  # The archive mends no streak.
        ({7: 7, 8: 8, 10: 10}, 2),  # There is still time to fill the gap.
        ({6: 6, 7: 7, 10: 10}, 1),
    ],
)
def test_the_streak_on_day_ten(solved_on, streak):
    solved = {Puzzle(number).key: at(day, 12) for number, day in solved_on.items()}
    assert puzzles.streak(solved, at(10, 13)) == streak


def streak_by_utc(hours_solved, now):
    """As earlier releases counted it: 48 hours for each puzzle, from midnight UTC."""
    counted = {number for number, hours in hours_solved.items() if hours < 48}
    today = (now - at(1)).days + 1
    last = max(counted & {today, today - 1, today - 2}, default=0)
    return next(length for length in range(99) if last - length not in counted)


def test_no_streak_is_shorter_than_it_was_by_utc():
    rng, longest = Random(0), 0
    for _ in range(3000):
        now = at(10, rng.uniform(0, 24))
        hours = {number: rng.uniform(0, 64) for number in range(1, 11) if rng.random() < 0.9}
        hours = {number: after for number, after in hours.items() if at(number, after) <= now}
        solved = {Puzzle(number).key: at(number, after) for number, after in hours.items()}
        zone, before = timezone(timedelta(hours=rng.randint(-12, 14))), streak_by_utc(hours, now)
        assert puzzles.streak(solved, now.astimezone(zone)) >= before
        longest = max(longest, before)
    assert longest >= 9


def test_a_puzzle_that_a_change_of_date_skipped_is_offered_while_it_counts():
    tokyo = timezone(timedelta(hours=9))
    solved = {Puzzle(number).key: at(number, 23) for number in (7, 8)}
    assert puzzles.skipped(solved, at(9, 1).astimezone(tokyo)) is None
    assert puzzles.skipped(solved, at(9, 23).astimezone(tokyo)) == Puzzle(9)
    assert puzzles.skipped(solved, Puzzle(9).counts_until - SECOND) == Puzzle(9)
    assert puzzles.skipped(solved, Puzzle(9).counts_until) is None
    assert puzzles.skipped({}, at(9, 23).astimezone(tokyo)) is None


@pytest.mark.slow
def test_the_command_finds_a_week_of_sound_puzzles(tmp_path, monkeypatch):
    monkeypatch.setattr(composing, "WEEKS_GRADED", 1)
    call_command("make_puzzles", tmp_path / "week.jsonl", weeks=1, seed=2)
    rows = (tmp_path / "week.jsonl").read_text().splitlines()
    assert len(rows) == 7
    for row in rows:
        prove(Position(**json.loads(row)))


@pytest.mark.parametrize(
    ("name", "weeks", "why"), [("a.jsonl", 0, "from 1 to"), ("no/a.jsonl", 1, "Cannot write")]
)
def test_the_command_refuses_before_it_searches(tmp_path, name, weeks, why):
    with pytest.raises(CommandError, match=why):
        call_command("make_puzzles", tmp_path / name, weeks=weeks)
