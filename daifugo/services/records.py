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
        made, state = _play(game, recorded)
        with in_round(number):
            _check_end(state, recorded, last_move=game.move_count + len(made))
        rounds.keep(game, made, state, timezone.now())
    commit(game)
    return game


def _play(game: Game, recorded: RecordedRound) -> tuple[list[rounds.Made], engine.Round]:
    state, made = game.state, []
    for each in recorded.moves:
        with at_move(each.number):
            if each.number <= game.move_count:
                _check_tribute(game, each)
                continue
            if not state.over and each.seat != state.turn:
                raise bad_record(phrase("It is the turn of seat %(seat)d.", seat=state.turn))
            state, event = engine.apply(state, each.move)
        made.append((event, each.automatic))
    return made, state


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


def _check_end(state: engine.Round, recorded: RecordedRound, last_move: int) -> None:
    if not state.over:
        why = phrase("It is not over: move %(number)d is missing.", number=last_move + 1)
        raise bad_record(why)
    if recorded.results not in (None, [result.to_json() for result in state.results]):
        why = phrase("Its results are not the ones that move %(number)d gives.", number=last_move)
        raise bad_record(why)
