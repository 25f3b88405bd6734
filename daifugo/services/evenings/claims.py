"""Handing a seat back to someone who has lost their browser. No step of it shows anyone a hand."""

from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict, Forbidden, NotFound
from config.core.text import phrase
from daifugo import bots, limits
from daifugo.models import Claim, ClaimState, Game, Participant, Round, Seat, Status
from daifugo.selectors.claims import (
    Place,
    SeenClaim,
    is_moot,
    own_place,
    place_claimed,
    place_named,
    places_of,
    seen_claim,
)
from daifugo.selectors.games import get_game
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.evenings.pauses import replanning
from daifugo.services.evenings.presence import is_present
from daifugo.services.evenings.queueing import deal_in
from daifugo.services.seats import no_person, seat_numbered, set_bot
from daifugo.services.steps.changes import changing_evening, require_changeable, require_status
from daifugo.services.steps.people import amend
from daifugo.services.steps.quotas import require_room


def claim_seat(
    *, game_id: UUID, guest: User, seat: int | None = None, name: str | None = None
) -> Claim:
    """Say that a `seat` of this game is yours, or that you are the person of that `name`.

    Sent again it gives the same claim. Another of yours that was not approved is dropped.
    """
    with changing_evening(game_id) as game:
        require_status(game, Status.WAITING, Status.PLAYING)
        require_changeable(game)
        place = place_named(game, name or "") if seat is None else _seated(game, game_id, seat)
        if not (place and place.holder_id):
            raise no_person()
        claim = Claim(evening=game.evening, claimant=guest, holder_id=place.holder_id)
        if isinstance(place, Seat):
            claim.seat = place
        else:
            claim.participant = place
        _require_claimable(game, claim, place)
        for earlier in _claims_to(game, place):
            same = (earlier.claimant_id, earlier.holder_id) == (guest.pk, claim.holder_id)
            if same and earlier.state == ClaimState.PENDING:
                return earlier
        game.evening.claims.filter(claimant=guest).exclude(state=ClaimState.APPROVED).delete()
        if game.evening.claims.count() >= limits.EVENING_CLAIMS:
            why = phrase("Too many seats have been claimed at this table. Join it as someone new.")
            raise Conflict("too_many_claims", why)
        _record(game, claim)
    return claim


def approve(*, game_id: UUID, guest: User | None, claim: int) -> Game:
    """Hand the seat over: as the host, or as another player if the seat is the host's.

    In play, a bot finishes the round, and the claimant is dealt the next.
    """
    with replanning(game_id) as game:
        seen = _find(game, guest, claim)
        row, place = seen.claim, seen.place
        if row.state == ClaimState.APPROVED and seen.decides:
            return game
        if not seen.decides:
            why = phrase("Only the host can approve this, or another player if it is the host's.")
            raise Forbidden("not_host", why)
        if not seen.is_pending or is_moot(seen) or not row.claimant.is_active:
            raise _settled()
        _require_claimable(game, row, place)
        hosts = (game.evening.host_id, game.evening.absent_host_id)
        row.was_hosts = row.holder_id in hosts and place == own_place(game, row.holder_id)
        row.was_shared, row.was_sharer = len(places_of(game, row.holder_id)) > 1, place.sharer
        # A sharer who moves to a device of their own is its guest.
        amend(place, sharer=place.sharer and bool(places_of(game, row.claimant_id)))
        if isinstance(place, Seat) and not place.withheld:
            row.holders_round = _round_in_play(game)
        for rival in _claims_to(game, place):
            if rival != row and rival.state == ClaimState.PENDING:
                _record(game, rival, ClaimState.REFUSED)
        _hand_over(game, place, row.claimant_id, with_role=row.was_hosts, own_hand=False)
        _record(game, row, ClaimState.APPROVED)
    return game


def refuse(*, game_id: UUID, guest: User | None, claim: int) -> Game:
    """Turn a claim down, as its holder or as whoever could approve it; or withdraw your own."""
    with changing_evening(game_id) as game:
        seen = _find(game, guest, claim)
        if not (seen.made or seen.held or seen.decides):
            raise _not_yours()
        if seen.is_pending:
            _record(game, seen.claim, ClaimState.REFUSED, dismissed=seen.made)
        elif seen.claim.state != ClaimState.REFUSED:
            raise _settled()
    return game


def undo(*, game_id: UUID, guest: User | None, claim: int) -> Game:
    """Take back a seat that was yours, until the evening ends.

    If it has been dealt to someone else since, a bot finishes the round and you are dealt the next.
    """
    with replanning(game_id) as game:
        seen = _find(game, guest, claim)
        row, place = seen.claim, seen.place
        if not (guest and seen.held):
            raise _not_yours()
        if row.state == ClaimState.UNDONE:
            return game
        if not seen.may_undo or is_moot(seen):
            raise _settled()
        shared = game.evening.claims.filter(holder=guest, was_shared=True).exists()
        if places_of(game, guest.pk) and not shared:
            raise _already_seated()
        require_room(guest, besides=game)
        own_hand = row.holders_round is not None and row.holders_round == _round_in_play(game)
        for later in _claims_to(game, place):  # Nobody who had it after them can take it again.
            if later.pk >= row.pk and later.state != ClaimState.REFUSED:
                _record(game, later, ClaimState.UNDONE)
        amend(place, sharer=row.was_sharer)
        _hand_over(game, place, guest.pk, with_role=row.was_hosts, own_hand=own_hand)
    return game


def dismiss(*, game_id: UUID, guest: User | None, claim: int) -> Game:
    """Put away the notice of a claim that went against you. An approval can still be undone."""
    with changing_evening(game_id) as game:
        seen = _find(game, guest, claim)
        if seen.went_against:
            _record(game, seen.claim, dismissed=True)
    return game


def _seated(game: Game, game_id: UUID, number: int) -> Place | None:
    """Whoever has that seat in the game that was named, wherever they now sit."""
    if game.pk == game_id:
        return seat_numbered(game, number)
    return Upcoming(game).people.get(seat_numbered(get_game(game_id), number).participant_id or 0)


def _find(game: Game, guest: User | None, claim: int) -> SeenClaim:
    require_status(game, Status.WAITING, Status.PLAYING)
    for each in game.evening.all_claims:
        if each.pk == claim:
            return seen_claim(game, each, guest)
    raise NotFound("not_found", phrase("There is no such claim. It may have been withdrawn."))


def _claims_to(game: Game, place: Place) -> list[Claim]:
    return [each for each in game.evening.all_claims if place_claimed(game, each) == place]


def _round_in_play(game: Game) -> Round | None:
    return None if game.turn is None else game.rounds.get(number=game.round)


def _require_claimable(game: Game, claim: Claim, place: Place) -> None:
    """A device may take over several people only if they all shared the one that was lost."""
    from_holder = [
        place_claimed(game, each)
        for each in game.evening.all_claims
        if (each.state, each.holder_id) == (ClaimState.APPROVED, claim.holder_id)
    ]
    if any(each not in from_holder or each == place for each in places_of(game, claim.claimant_id)):
        raise _already_seated()
    if is_present(game, claim.holder_id):
        why = phrase(
            "%(name)s still has this table open. If that is you, close it there, "
            "and try again in a minute or two.",
            name=str(place),
        )
        raise Conflict("holder_present", why)
    require_room(claim.claimant, besides=game)


def _hand_over(game: Game, place: Place, guest_id: int, *, with_role: bool, own_hand: bool) -> None:
    """The same participant, and so the same points, under another guest."""
    evening = game.evening
    if with_role and evening.host_id == place.guest_id:
        evening.host_id = guest_id
    if with_role and evening.absent_host_id == place.guest_id:
        evening.absent_host_id = guest_id
    evening.shared = True
    game.removed = [each for each in game.removed if each != guest_id]
    place.guest_id, place.left = guest_id, False
    if isinstance(place, Seat):
        place.withheld = game.turn is not None and not own_hand
        set_bot(game, place, bots.DEFAULT_BOT if place.withheld else "")
        game.missed = [entry for entry in game.missed if entry["seat"] != place.number]
    if key := place.participant_id if isinstance(place, Seat) else place.pk:
        Participant.objects.filter(pk=key).update(guest=guest_id, left=False)
        # An earlier game may have been stopped with cards in the hand.
        earlier = Seat.objects.filter(participant=key).exclude(game=game)
        earlier.update(guest=guest_id, withheld=True)
        if game.status == Status.PLAYING:
            deal_in(game, key)


def _record(
    game: Game, claim: Claim, state: ClaimState | None = None, *, dismissed: bool = False
) -> None:
    claim.state, claim.dismissed = state or claim.state, dismissed
    claim.save()
    game.evening.claims_version += 1
    vars(game.evening).pop("all_claims", None)


def _settled() -> Conflict:
    return Conflict("claim_settled", phrase("That claim has already been settled."))


def _not_yours() -> Forbidden:
    return Forbidden("not_your_claim", phrase("That claim is not yours to answer."))


def _already_seated() -> Conflict:
    why = phrase("You already have a place at this table. Leave it first.")
    return Conflict("already_seated", why)
