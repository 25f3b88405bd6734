"""Checking a record by playing it."""

from typing import NamedTuple

from config.core.text import phrase
from daifugo import engine
from daifugo.records.reading import Record, RecordedMove, RecordedRound, bad_record
from daifugo.wording.locations import at_move, in_earlier_game, in_round


class PlayedRound(NamedTuple):
    recorded: RecordedRound
    # What each move after the tributes did, and whether it was automatic.
    made: list[tuple[engine.Event, bool]]
    end: engine.Round
    results: tuple[engine.Result, ...]


def play_record(record: Record) -> list[list[PlayedRound]]:
    """The rounds of each of its games, oldest first."""
    earlier = []
    for number, game in enumerate(record.earlier, 1):
        with in_earlier_game(number):
            earlier.append(_play_game(game))
    return [*earlier, _play_game(record)]


def _play_game(record: Record) -> list[PlayedRound]:
    rounds: list[PlayedRound] = []
    move_count = 0
    for number, recorded in enumerate(record.rounds, 1):
        ranking = rounds[-1].end.ranking if rounds else record.previous
        leader = None if rounds else record.leader
        previous = engine.carried_order(record.rules, record.rounds_before + len(rounds), ranking)
        start, tributes = engine.start_round(record.rules, recorded.deal, previous, leader)
        for tribute, each in zip(tributes, recorded.moves, strict=False):
            with at_move(each.number):
                _check_tribute(tribute, each)
        made, end = _play(start, recorded.moves[len(tributes) :])
        move_count += len(tributes) + len(made)
        with in_round(number):
            results = _results(record, number, end, last_move=move_count)
        rounds.append(PlayedRound(recorded, made, end, results))
    return rounds


def _play(
    state: engine.Round, moves: list[RecordedMove]
) -> tuple[list[tuple[engine.Event, bool]], engine.Round]:
    made = []
    for each in moves:
        with at_move(each.number):
            if not state.over and each.seat != state.turn:
                raise bad_record(phrase("It is the turn of seat %(seat)d.", seat=state.turn))
            state, event = engine.apply(state, each.move)
        made.append((event, each.automatic))
    return made, state


def _check_tribute(paid: engine.Event, recorded: RecordedMove) -> None:
    """Tributes are paid as the round is dealt, so the record has only to agree."""
    if (recorded.seat, recorded.move) != (paid.seat, paid.move):
        why = phrase(
            "The tribute comes first: seat %(seat)d gives %(cards)s.",
            seat=paid.seat,
            cards=" ".join(paid.move.words),
        )
        raise bad_record(why)


def _results(
    record: Record, number: int, state: engine.Round, last_move: int
) -> tuple[engine.Result, ...]:
    if not state.over:
        why = phrase("It is not over: move %(number)d is missing.", number=last_move + 1)
        raise bad_record(why)
    stored, is_last = record.rounds[number - 1].results, number == len(record.rounds)
    results = state.rescored(record.rounds_before + number, stored, is_last=is_last)
    if stored in (None, [each.to_json() for each in results]):
        return results
    why = phrase("Its results are not the ones that move %(number)d gives.", number=last_move)
    raise bad_record(why)
