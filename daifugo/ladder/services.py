"""Beginning a ranked game, and changing the rank once it is over.

A `Climber` is locked as a guest is: after any evening.
"""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from daifugo import bots
from daifugo.ladder.models import Climber, RankedGame
from daifugo.ladder.ranks import LAST_PLACE, ROUNDS, RULES, Position
from daifugo.ladder.selectors import open_game_id
from daifugo.models import Game
from daifugo.selectors.games import get_game
from daifugo.selectors.sheets import standings_of
from daifugo.services.games import BOT_DELAY_MS, SeatPlan, create_game
from daifugo.services.guests.avatars import award_badge

OWN_SEAT = 0


@transaction.atomic
def play(*, guest: User, bot_delay_ms: int = BOT_DELAY_MS) -> tuple[Game, bool]:
    """The guest's open ranked game, or else a new one; and whether it is new."""
    climber, is_first = Climber.objects.select_for_update().get_or_create(guest=guest)
    if game_id := open_game_id(guest):
        return get_game(game_id), False
    if is_first:
        _move(climber, climber.position)
    opponents = climber.position.rank.opponents_among(bots.available())
    seats = [SeatPlan(bot=level, temperature=temperature) for level, temperature in opponents]
    seats.insert(OWN_SEAT, SeatPlan(name=guest.first_name or _("Guest")))
    game = create_game(
        host=guest,
        seats=seats,
        rules=RULES,
        round_count=ROUNDS,
        bot_delay_ms=bot_delay_ms,
        locked=True,
    )
    guest.ranked_games.create(game=game, rank=climber.rank, points=climber.points)
    return game, True


def settle(*, game: Game) -> None:
    """In the transaction that ends the game, so that both happen or neither does."""
    unsettled = RankedGame.objects.filter(game=game.pk, place=None)
    climber = Climber.objects.select_for_update().filter(pk__in=unsettled.values("guest")).first()
    if climber is None:
        return
    place = _place_in(game)
    after = climber.position.after(place)
    ending = {"rank_after": after.rank.number, "points_after": after.points}
    if unsettled.update(place=place, forfeited=game.forfeited, **ending):
        _move(climber, after)
        game.players[OWN_SEAT].guest_badge = after.rank.label  # Open pages are drawn from it.


def join_climbers(*, kept: User, other: User) -> None:
    """The higher position stays, and both histories do.

    The lower one's open game stops counting: it could raise a high rank against weak bots.
    """
    both = Climber.objects.select_for_update().filter(guest__in=[kept, other]).order_by("pk")
    if not (climbers := list(both)):
        return
    best = max(climbers, key=lambda each: (each.position, each.guest_id == kept.pk))
    lower = RankedGame.objects.filter(guest__in=[kept, other]).exclude(guest=best.guest_id)
    lower.filter(place=None).delete()
    lower.update(superseded=True)
    Climber.objects.filter(guest=other).delete()
    _move(Climber(guest=kept), best.position)


def _place_in(game: Game) -> int:
    if game.forfeited:
        return LAST_PLACE
    return next(each.place for each in standings_of(game) if each.seat == OWN_SEAT)


def _move(climber: Climber, position: Position) -> None:
    climber.position = position
    climber.save()
    award_badge(guest=climber.guest, text=position.rank.label)
