"""Who sits where: joining, leaving, and bots that fill a gap or stand in."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from config.core.accounts.guests import remember_name
from config.core.errors import Conflict, Refusal
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import excerpt, phrase
from daifugo import bots
from daifugo.bots.loading import NO_NUMBA
from daifugo.models import Game, Participant, Seat, Status
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import require_seat
from daifugo.services.signals import sat_down
from daifugo.services.steps import rounds, schedule
from daifugo.services.steps.changes import (
    changing,
    changing_evening,
    release_rematches,
    require_host,
    require_status,
    require_unlocked,
)
from daifugo.services.steps.names import names_for
from daifugo.services.steps.quotas import require_room
from daifugo.wording.mascots import BOT_NAMES

# How long one absent person can hold up the others, where there is no clock.
PATIENCE = timedelta(minutes=1)
REMOVALS_KEPT = 20


def join(
    *,
    game_id: UUID,
    guest: User,
    name: str,
    another: bool = False,
    program: bool = False,
    remember: bool = True,
) -> Game:
    """Take an open seat. Sent again it changes nothing; `another` seats a second person here."""
    name = clean_name(name)
    with changing(game_id) as game:
        held = game.seats_of(guest)
        if sits_as(game, guest, name) or (held and not another):
            return game
        seat = next((seat for seat in game.players if seat.is_open), None)
        if seat is None:
            raise Conflict("game_full", phrase("Every seat is taken. You can still watch."))
        require_status(game, Status.WAITING)
        require_room(guest, besides=game)
        seat.guest, seat.name, seat.program = guest, _names_for(name, game)[-1], program
        seat.sharer = bool(held)
        game.removed = [each for each in game.removed if each != guest.pk]
        sat_down.send(Game, game=game, person=seat)
        rounds.start_if_full(game, timezone.now())
        if remember and not held:
            remember_name(guest=guest, name=name)
    return game


def sits_as(game: Game, guest: User | None, name: str) -> bool:
    """Whether the guest already has a seat that they asked for under this name."""
    held = {folded(game.players[number].name) for number in game.seats_of(guest)}
    return any(folded(each) in held for each in _names_for(name, game))


def add_bot(*, game_id: UUID, guest: User | None, seat: int, bot: str | None = None) -> Game:
    """The host puts a bot in an open seat."""
    with changing(game_id) as game:
        require_host(game, guest)
        require_status(game, Status.WAITING)
        place = seat_numbered(game, seat)
        if not place.is_open:
            raise Conflict("seat_taken", phrase("That seat is taken."))
        fill_with_bot(place, bot)
        rounds.start_if_full(game, timezone.now())
    return game


def start_now(*, game_id: UUID, guest: User | None, bot: str | None = None) -> Game:
    """Start with bots in the open seats: as the host, or as any player after a quiet minute."""
    with changing(game_id) as game:
        if not (game.status == Status.WAITING and has_waited(game, guest)):
            require_host(game, guest)
        require_status(game, Status.WAITING)
        for seat in game.players:
            if seat.is_open:
                fill_with_bot(seat, bot)
        rounds.start_if_full(game, timezone.now())
    return game


def free_seat(*, game_id: UUID, guest: User | None, seat: int) -> Game:
    """The host removes a person or a bot from the waiting room."""
    with changing(game_id) as game:
        require_host(game, guest)
        require_status(game, Status.WAITING)
        place = seat_numbered(game, seat)
        if place.guest_id not in (None, game.evening.host_id, *game.removed):
            game.removed = [*game.removed, place.guest_id][-REMOVALS_KEPT:]
        _reopen(place)
    return game


def leave(*, game_id: UUID, guest: User | None, seat: int | None = None) -> Game:
    """Give up every seat, or one, for good. With no person left, the game is abandoned."""
    # A seat's number means nothing in the evening's later games.
    with (changing_evening if seat is None else changing)(game_id) as game:
        evening = game.evening
        benched, owned = _benched(game, guest), game.seats_owned_by(guest)
        if seat is not None or not (benched or owned or evening.is_host(guest)):
            require_seat(game, guest, seat)
        require_status(game, Status.WAITING, Status.PLAYING)
        for place in owned if seat is None else [game.players[seat]]:
            _vacate(game, place)
        if seat is None:
            _strike_off(game, *benched)
        # A program would make a poor host.
        everyone = sorted(game.everyone, key=lambda each: each.program)
        people = [each.holder_id for each in everyone if each.holder_id]
        if guest and guest.pk == evening.absent_host_id and guest.pk not in people:
            evening.absent_host_id = None
        if people and evening.is_host(guest) and evening.host_id not in people:
            evening.host_id = people[0]
        elif not people and (evening.is_host(guest) or game.status == Status.PLAYING):
            game.status, game.deadline, game.due_at = Status.ABANDONED, None, None
            release_rematches([game.evening_id])
    return game


def drop_disabled(game: Game) -> None:
    """Before a finished game's people are seated again: whoever admin has disabled leaves it."""
    guests = User.objects.filter(pk__in=[each.holder_id for each in game.everyone])
    for guest in guests.filter(is_active=False):
        strike_off_guest(game, guest)


def strike_off_guest(game: Game, guest: User) -> None:
    """As `leave`, for a caller who sees to it that the table keeps a host."""
    for seat in game.seats_owned_by(guest):
        _vacate(game, seat)
    _strike_off(game, *_benched(game, guest))


def _benched(game: Game, guest: User | None) -> list[int]:
    return [key for key, each in game.bench.items() if guest and each.guest_id == guest.pk]


def may_hand_over(game: Game, guest: User | None, seat: Seat) -> bool:
    """The host may for anyone. Any player may for a seat that is holding up the table."""
    if game.evening.is_host(guest) or seat.number in game.seats_of(guest):
        return True
    return game.turn == seat.number and game.deadline is None and has_waited(game, guest)


def patience_left(game: Game) -> timedelta:
    since = min(game.waiting_since, game.updated_at)  # A turn may be set to begin after a pause.
    return max(timedelta(0), since + PATIENCE - timezone.now())


def has_waited(game: Game, guest: User | None) -> bool:
    return bool(game.seats_of(guest)) and not patience_left(game)


def set_away(*, game_id: UUID, guest: User | None, seat: int, away: bool) -> Game:
    """Hand a seat to a bot, as its player or the host; or take it back, as its player."""
    with changing(game_id) as game:
        place = seat_numbered(game, seat)
        if not (away and may_hand_over(game, guest, place)):
            require_seat(game, guest, seat)
        require_status(game, Status.PLAYING)
        require_unlocked(game)
        if not place.holder_id:
            raise no_person()
        if place.away != away:
            set_bot(game, place, bots.DEFAULT_BOT if away else "")
    return game


def set_auto_pass(*, game_id: UUID, guest: User | None, seat: int, on: bool) -> Game:
    """Pass for this seat, after a random delay, whenever it has nothing to play."""
    with changing(game_id) as game:
        place = game.players[require_seat(game, guest, seat)]
        changed, place.auto_pass = place.auto_pass != on, on
        if changed and game.turn == seat and not place.bot:
            schedule.await_person(game, timezone.now())
    return game


def fill_with_bot(seat: Seat, bot: str | None, field: str = "bot") -> None:
    seat.bot, seat.name = check_bot(bot, field), BOT_NAMES[seat.number]


def check_bot(bot: str | None, field: str) -> str:
    """A level that can play on this site."""
    bot = check_level(bots.DEFAULT_BOT if bot is None else bot, field)
    if bot not in bots.available():
        raise Refusal("no_numba", NO_NUMBA, field)
    return bot


def check_level(bot: str, field: str) -> str:
    if bot not in bots.BOTS:
        why = phrase(
            "There is no bot called “%(name)s”: choose from %(bots)s.",
            name=excerpt(bot),
            bots=", ".join(bots.BOTS),
        )
        raise Refusal("unknown_bot", why, field)
    return bot


def _names_for(name: str, game: Game) -> list[str]:
    return names_for(name, (seat.name for seat in game.players))


def seat_numbered(game: Game, seat: int) -> Seat:
    if seat not in range(len(game.players)):
        raise Refusal("no_such_seat", phrase("This game has no such seat."), "seat")
    return game.players[seat]


def no_person() -> Conflict:
    return Conflict("no_person", phrase("No person holds that seat."))


def _reopen(seat: Seat) -> None:
    seat.guest, seat.name, seat.bot = None, "", ""
    seat.auto_pass = seat.awaited = seat.program = seat.sharer = False
    seat.claims.all().delete()


def _vacate(game: Game, seat: Seat) -> None:
    if game.status == Status.WAITING:
        _reopen(seat)
    else:
        seat.left, seat.withheld = True, False
        _strike_off(game, game.participant_ids[seat.number])
        set_bot(game, seat, bots.DEFAULT_BOT)


def _strike_off(game: Game, *participants: int) -> None:
    Participant.objects.filter(pk__in=participants).update(left=True)
    game.evening.plan = game.evening.plan.without(*participants)


def set_bot(game: Game, seat: Seat, bot: str) -> None:
    awaited_a_tap = Upcoming(game).awaits_a_tap
    seat.bot, seat.awaited = bot, False
    if awaited_a_tap != Upcoming(game).awaits_a_tap:
        schedule.start_turn(game, timezone.now())
    elif game.turn == seat.number:
        now = timezone.now()
        schedule.resume_turn(game, max(now, game.waiting_since))
