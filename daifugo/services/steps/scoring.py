"""Who is at the table, and the result rows that say how each of them did."""

from collections.abc import Collection, Sequence
from datetime import datetime

from daifugo import engine
from daifugo.models import Game, Participant, Placing, PlayedBy, Seat
from daifugo.services.signals import round_scored
from daifugo.services.steps.names import names_for
from daifugo.wording.mascots import BOT_NAMES


def enrol(game: Game) -> None:
    """Make a participant of whoever is in a seat and new to the evening."""
    new = [seat for seat in game.players if seat.participant_id is None]
    participants = Participant.objects.bulk_create(
        Participant(
            evening_id=game.evening_id,
            name=seat.name,
            guest_id=seat.guest_id,
            bot="" if seat.is_a_persons else seat.bot,
            program=seat.program,
            sharer=seat.sharer,
            nameless_number=0 if seat.name else seat.number + 1,
        )
        for seat in new
    )
    for seat, participant in zip(new, participants, strict=True):
        seat.participant_id = participant.pk


def enrol_bot(game: Game, level: str, taken: Collection[int]) -> Participant:
    """A bot that has been at the table and is not among `taken`, with its points; or a new one."""
    everyone = list(game.evening.participants.all())
    bot = next((each for each in everyone if each.bot and each.pk not in taken), None)
    if bot is None:
        used = [each.name for each in everyone]
        name = min((names_for(each, used) for each in BOT_NAMES), key=len)[-1]
        bot = Participant(evening_id=game.evening_id, name=name)
    bot.bot = level
    bot.save()
    return bot


def score_round(game: Game, now: datetime, results: Sequence[engine.Result] = ()) -> None:
    """Store the results of the round that has just ended. An import brings its own."""
    is_last = game.round == game.round_count
    results = results or game.state.scored(game.rounds_before + game.round, is_last=is_last)
    game.results = [*game.results, [result.to_json() for result in results]]
    stood_in = set(
        game.moves.filter(round=game.round, stand_in=True).values_list("seat", flat=True)
    )
    previous = game.state.previous
    titles = {seat: engine.title_for(at, len(previous)) for at, seat in enumerate(previous)}
    placings = Placing.objects.bulk_create(
        Placing(
            game_id=game.pk,
            round=game.round,
            seat=result.seat,
            participant_id=game.participant_ids[result.seat],
            played_by=_played_by(game.players[result.seat], result.seat in stood_in),
            place=place,
            points=result.points,
            title=result.title,
            title_before=titles.get(result.seat, ""),
            reason=result.reason,
            ended_at=now,
        )
        for place, result in enumerate(results, 1)
    )
    round_scored.send(Game, game=game, placings=placings)


def _played_by(seat: Seat, stood_in: bool) -> PlayedBy:
    if not seat.is_a_persons:
        return PlayedBy.BOT
    return PlayedBy.STAND_IN if stood_in else PlayedBy.PERSON
