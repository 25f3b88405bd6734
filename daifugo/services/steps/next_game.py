"""Making the next game of an evening, with all that carries over to it."""

from django.db.models import Sum

from daifugo import bots, limits
from daifugo.models import Game, Participant, Placing, Plan, Seat, Status
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.steps.scoring import enrol_bot

_KEPT = ("name", "nameless_number", "sharer", "guest_id", "program")


def has_room(game: Game, rounds: int = 1) -> bool:
    """Whether the evening can take so many more rounds, and has the moves left to deal one."""
    return (
        max(game.rounds_played, game.number - 1) + rounds <= limits.EVENING_ROUNDS
        and _moves_before(game) + game.move_count < limits.EVENING_MOVES
    )


def _moves_before(game: Game) -> int:
    if game.number == 1:
        return 0
    earlier = game.evening.games.filter(number__lt=game.number)
    return earlier.aggregate(moves=Sum("move_count"))["moves"] or 0


def hand_on(old: Game, round_count: int | None) -> tuple[Game, list[int]]:
    """The next game, with nothing dealt and its seats unsaved, and the order that it begins from.

    The old game ends here, and the caller commits it with the evening.
    """
    evening, upcoming = old.evening, Upcoming(old)
    lineup, asked = upcoming.lineup, evening.plan.settings
    game = evening.games.create(
        number=old.number + 1,
        rounds_before=old.rounds_played,
        round_count=round_count,
        **{name: asked.get(name, getattr(old, name)) for name in ("rules", "preset", "title")},
    )
    game.players = _seats(game, upcoming)
    evening.current_game_id = old.next_game_id = game.pk
    evening.turn_seconds = upcoming.turn_seconds
    evening.plan = Plan(queue=tuple(lineup.queue), out=tuple(upcoming.resting))
    finish(old)
    return game, [lineup.seats.index(each) for each in lineup.ranking]


def finish(game: Game) -> None:
    game.status, game.deadline, game.due_at = Status.FINISHED, None, None
    game.cut_short = len(game.results) != game.round_count


def _seats(game: Game, upcoming: Upcoming) -> list[Seat]:
    placings = Placing.objects.filter(participant__evening=game.evening_id)
    points = dict(placings.values_list("participant").annotate(Sum("points")))
    seats, taken = [], list(upcoming.people)
    for number, key in enumerate(upcoming.lineup.seats):
        if key not in upcoming.people:
            spare = enrol_bot(game, bots.DEFAULT_BOT, taken)
            taken.append(spare.pk)
            seat = _seat_for(spare)
        else:
            seat = _seat_for(upcoming.people[key])
            seat.bot = upcoming.bots.get(key, seat.bot)
        seat.game, seat.number = game, number
        seat.points_before = points.get(seat.participant_id, 0)
        seats.append(seat)
    return seats


def _seat_for(who: Seat | Participant) -> Seat:
    seat = Seat(**{name: getattr(who, name) for name in _KEPT})
    if isinstance(who, Seat):
        seat.participant_id, seat.bot = who.participant_id, who.bot_next_round
        seat.auto_pass, seat.awaited = who.auto_pass, who.awaited
    else:
        seat.participant, seat.bot = who, who.bot
    return seat
