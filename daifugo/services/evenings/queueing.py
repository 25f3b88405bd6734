"""Coming and going between an evening's rounds."""

from collections.abc import Collection
from uuid import UUID

from django.contrib.auth.models import User

from config.core.accounts.guests import remember_name
from config.core.errors import Conflict, Forbidden, Refusal
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import phrase
from daifugo import limits
from daifugo.models import Game, Participant, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import not_seated
from daifugo.services import seats
from daifugo.services.evenings.pauses import replanning
from daifugo.services.signals import sat_down
from daifugo.services.steps.changes import require_changeable, require_status
from daifugo.services.steps.names import names_for
from daifugo.services.steps.quotas import require_room


def queue(
    *,
    game_id: UUID,
    guest: User,
    name: str,
    another: bool = False,
    program: bool = False,
    remember: bool = True,
) -> Game:
    """Be dealt in from the next round, or come back with your points.

    Sent again it changes nothing; `another` brings a second person on this device. The name is
    offered to the guest next time, unless `remember` is false.
    """
    name = clean_name(name)
    asked = {"another": another, "program": program, "remember": remember}
    with replanning(game_id) as game:
        if game.status != Status.WAITING:
            require_status(game, Status.PLAYING)
            require_changeable(game)
            require_room(guest, besides=game)
            deal_in(game, _participant(game, guest, name, **asked))
            game.evening.shared |= not game.evening.is_host(guest)
            return game
    try:
        return seats.join(game_id=game_id, guest=guest, name=name, **asked)
    except Conflict:  # The last seat has just gone, and the game has begun.
        return queue(game_id=game_id, guest=guest, name=name, **asked)


def require_new_name(game: Game, guest: User, name: str) -> None:
    """For a second person on a device, whom `queue` would take for a repeat of the first."""
    upcoming = Upcoming(game)
    if folded(name) in (folded(upcoming.name(each)) for each in upcoming.of(guest)):
        why = phrase("Someone on this device already has that name: choose another.")
        raise Refusal("name_taken", why)


def come_back(*, game_id: UUID, guest: User | None, participant: int) -> Game:
    """As `queue`, for one of this device's people who is sitting out."""
    with replanning(game_id) as game:
        _require_among(participant, Upcoming(game).of(guest))
        require_status(game, Status.PLAYING)
        deal_in(game, participant)
    return game


def sit_out(*, game_id: UUID, guest: User | None, seat: int | None = None) -> Game:
    """Be dealt out from the next round, or leave the queue. Your points wait for you.

    It is for all of your seats, or for one `seat`, which the host may name for anyone.
    """
    if seat is not None:
        named = get_game(game_id)
        participant = seats.seat_numbered(named, seat).participant_id or 0
        return deal_out(game_id=game_id, guest=guest, participant=participant)
    with replanning(game_id) as game:
        require_status(game, Status.PLAYING)
        if not (own := Upcoming(game).of(guest)):
            raise not_seated()
        _deal_out(game, own)
    return game


def deal_out(*, game_id: UUID, guest: User | None, participant: int) -> Game:
    """As `sit_out`, for one person: one of this device's, or anyone if the host asks."""
    with replanning(game_id) as game:
        require_status(game, Status.PLAYING)
        upcoming = Upcoming(game)
        if not game.evening.is_host(guest):
            _require_among(participant, upcoming.of(guest))
        if participant not in upcoming.people or not upcoming.people[participant].holder_id:
            raise seats.no_person()
        _deal_out(game, [participant])
    return game


def _require_among(participant: int, own: Collection[int]) -> None:
    if participant not in own:
        raise Forbidden("not_your_seat", phrase("That seat is not yours."))


def deal_in(game: Game, participant: int) -> None:
    evening = game.evening
    if participant not in evening.plan.queue:
        plan = evening.plan.without(participant)
        seated = participant in game.participant_ids
        evening.plan = plan if seated else plan._replace(queue=(*plan.queue, participant))


def _deal_out(game: Game, participants: Collection[int]) -> None:
    require_changeable(game)
    evening = game.evening
    new = [each for each in participants if each not in evening.plan.out]
    plan = evening.plan.without(*new)
    evening.plan = plan._replace(out=(*plan.out, *new))


def _participant(
    game: Game, guest: User, name: str, another: bool, program: bool, remember: bool
) -> int:
    """The guest's person of that name; else their only one, if no sharer; else someone new."""
    everyone = list(game.evening.participants.all())
    names = names_for(name, [each.name for each in everyone])
    own = [each for each in everyone if each.guest_id == guest.pk]
    known = [each for each in own if folded(each.name) in map(folded, names)]
    is_guest = not another and all(each.sharer for each in own)
    if known or (len(own) == 1 and not (another or is_guest)):
        return _returning(game, (known or own)[0])
    if len(everyone) >= limits.EVENING_PARTICIPANTS:
        why = phrase(
            "This table has had %(limit)d players, and takes no more. You can still watch.",
            limit=limits.EVENING_PARTICIPANTS,
        )
        raise Conflict("game_full", why)
    sharer = bool(own) and not is_guest
    new = Participant.objects.create(
        evening_id=game.evening_id, guest=guest, name=names[-1], program=program, sharer=sharer
    )
    sat_down.send(Game, game=game, person=new)
    if remember and not own:
        remember_name(guest=guest, name=name)
    return new.pk


def _returning(game: Game, participant: Participant) -> int:
    """Someone who left is welcome again, once the bot that took their seat has given it up."""
    if participant.left and participant.pk in game.participant_ids:
        why = phrase("You left this game, and a bot still has your seat. You can still watch.")
        raise Conflict("left_game", why)
    Participant.objects.filter(pk=participant.pk).update(left=False)
    return participant.pk
