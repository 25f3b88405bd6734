"""Importing a record, by playing it as a new game."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from config.core.text import phrase
from daifugo import engine
from daifugo.blame import at_move, in_round
from daifugo.models import Game
from daifugo.records.reading import Record, RecordedMove, RecordedRound, bad_record
from daifugo.services import rounds
from daifugo.services.changes import commit
from daifugo.services.games import SeatPlan, create_game


@transaction.atomic
def import_record(*, guest: User, record: Record) -> Game:
    """A finished, staged game of the guest's. A bad record stores nothing."""
    game = create_game(
        host=guest,
        seats=[SeatPlan(name=player.name, bot=player.bot) for player in record.players],
        rules=record.rules,
        round_count=len(record.rounds),
        deals=[recorded.deal for recorded in record.rounds],
        leader=record.leader,
    )
    for number, recorded in enumerate(record.rounds, 1):
        for move in recorded.moves:
            with at_move(move.number):
                _play(game, number, move)
        with in_round(number):
            _check_end(game, number, recorded)
    commit(game)
    return game


def _play(game: Game, round_number: int, recorded: RecordedMove) -> None:
    if len(game.results) >= round_number:
        raise bad_record(phrase("The round is over."))
    if recorded.number <= game.move_count:
        _check_tribute(game, recorded)
    elif recorded.seat != game.turn:
        raise bad_record(phrase("It is the turn of seat %(seat)d.", seat=game.turn))
    else:
        rounds.advance(game, recorded.move, timezone.now(), automatic=recorded.automatic)


def _check_tribute(game: Game, recorded: RecordedMove) -> None:
    """Tributes were paid as the round was dealt, so the record has only to agree."""
    paid = engine.Event.from_json(game.recent[recorded.number - game.move_count - 1])
    if (recorded.seat, recorded.move) != (paid.seat, paid.move):
        why = phrase(
            "The tribute comes first: seat %(seat)d gives %(cards)s.",
            seat=paid.seat,
            cards=" ".join(paid.move.words),
        )
        raise bad_record(why)


def _check_end(game: Game, number: int, recorded: RecordedRound) -> None:
    if len(game.results) < number:
        raise bad_record(
            phrase("It is not over: move %(number)d is missing.", number=game.move_count + 1)
        )
    if recorded.results not in (None, game.results[-1]):
        why = phrase(
            "Its results are not the ones that move %(number)d gives.", number=game.move_count
        )
        raise bad_record(why)
