"""A drawn table plays a set of rounds: which rounds are of it, and whether it has begun."""

from collections.abc import Collection

from config.core.errors import Conflict, Refusal
from config.core.text import listed, phrase
from daifugo.clubs import limits
from daifugo.clubs.models import Booking, Championship, Club, Draw, Round
from daifugo.clubs.selectors.rounds import tonight
from daifugo.models import Game, Move
from daifugo.selectors.games import current_games


def usual_length(club: Club) -> int | None:
    """Rules with a target are played until it is reached."""
    return None if club.parsed_rules.target_points else limits.SET_ROUNDS


def current_stage(championship: Championship) -> Draw:
    return championship.draws.get(stage=championship.stage)


def players_at(booking: Booking) -> list[int]:
    """The numbers of those who were drawn to it, less any who have withdrawn."""
    championship = booking.draw and booking.draw.championship
    return [each for each in booking.drawn if not championship or each in championship.competing]


def game_in_play(booking: Booking) -> Game | None:
    game = current_games([booking.evening_id]).first() if booking.evening_id else None
    return None if game is None or game.is_over else game


def rounds_counted(booking: Booking) -> int:
    return booking.rounds.filter(void=False).count()


def has_begun(booking: Booking) -> bool:
    """A round has been counted, or someone has made a move."""
    moves = Move.objects.filter(game__evening=booking.evening_id, automatic=False)
    return bool(rounds_counted(booking) or (booking.evening_id and moves.exists()))


def takes_a_round(booking: Booking) -> bool:
    """A championship's table takes only its stage's rounds, and only until the next is drawn."""
    draw = booking.draw
    if draw is None or draw.championship is None:
        return draw is not None
    return draw.is_open_stage and rounds_counted(booking) < draw.championship.round_count


def table_tonight(club: Club, order: Collection[int]) -> Booking | None:
    """Where these people sit with real cards, if they were drawn together in no championship."""
    night = tonight(club)
    draw = night.draws.first() if night else None
    if draw is None or draw.championship_id:
        return None
    tables = draw.bookings.filter(real_cards=True)
    return next((each for each in tables if set(order) <= set(each.drawn)), None)


def table_in(championship: Championship, order: Collection[int], after: int | None) -> Booking:
    """The table whose next round this is. `after` is how many its writer saw there."""
    require_running(championship)
    draw = current_stage(championship)
    booking = max(draw.bookings.all(), key=lambda each: len(set(order) & set(each.drawn)))
    _require_party(booking, order, players_at(booking))
    if draw.held:
        raise Conflict("not_started", phrase("The tables have not started yet."))
    if game_in_play(booking):
        why = phrase("Table %(number)d is playing on phones.", number=booking.number)
        raise Conflict("on_phones", why)
    if after not in (None, rounds_counted(booking)):
        why = phrase(
            "This table’s rounds have just changed. Check that yours is not there already."
        )
        raise Conflict("already_entered", why)
    _require_room(booking)
    return booking


def require_running(championship: Championship) -> None:
    if not championship.is_running:
        raise Conflict("championship_over", phrase("This championship is over."))


def is_settled(played: Round) -> bool:
    """Its championship has gone on from it, so that it can no longer be amended."""
    stage = stage_of(played)
    return stage is not None and not stage.is_open_stage


def stage_of(played: Round) -> Draw | None:
    """The stage of a championship that it counts for, if any."""
    draw = played.booking.draw if played.booking else None
    return draw if draw and draw.championship and not draw.championship.is_called_off else None


def require_amendable(
    played: Round, *, order: Collection[int] | None = None, restoring: bool = False
) -> None:
    if played.booking is None or stage_of(played) is None:
        return
    if is_settled(played):
        why = phrase("The championship has gone on from this round, so it cannot be changed.")
        raise Conflict("stage_closed", why)
    if restoring:
        _require_room(played.booking)
    if order is not None:
        placed = [each.member.number for each in played.placings.all()]
        needed = [each for each in players_at(played.booking) if each in placed]
        _require_party(played.booking, [n for n in order if n not in placed or n in needed], needed)


def _require_party(booking: Booking, order: Collection[int], needed: Collection[int]) -> None:
    """A name left out would change everyone's share."""
    if not set(needed) <= set(order) <= set(booking.drawn):
        why = phrase(
            "Give a place to everyone at table %(number)d, and to nobody else: %(names)s.",
            number=booking.number,
            names=listed(booking.club.numbered(each) for each in needed),
        )
        raise Refusal("wrong_table", why, "order")


def _require_room(booking: Booking) -> None:
    if not takes_a_round(booking):
        why = phrase(
            "Table %(number)d has all its rounds. An owner can correct or void one.",
            number=booking.number,
        )
        raise Conflict("table_finished", why)
