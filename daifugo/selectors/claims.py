"""Claims to seats, and who may answer them. It reads nothing but the game and what that caches."""

from operator import attrgetter
from typing import NamedTuple

from django.contrib.auth.models import User

from config.core.input.names import folded
from daifugo.models import Claim, ClaimState, Game, Participant, Seat

# Someone at the table: in a seat, or on the bench.
Place = Seat | Participant


def id_of(guest: User | None) -> int | None:
    return guest.pk if guest else None


def places_of(game: Game, guest_id: int | None) -> list[Place]:
    return [each for each in game.everyone if guest_id and each.holder_id == guest_id]


def own_place(game: Game, guest_id: int | None) -> Place | None:
    """Of those on a guest's device, the guest themself; or with only sharers there, the first."""
    return min(places_of(game, guest_id), key=attrgetter("sharer"), default=None)


def name_of(game: Game, guest_id: int | None) -> str | None:
    return next(map(str, places_of(game, guest_id)), None)


def place_named(game: Game, name: str) -> Place | None:
    people = (each for each in game.everyone if each.holder_id)
    return next((each for each in people if folded(each.name) == folded(name)), None)


def namesake(game: Game, guest: User | None, name: str) -> Place | None:
    """Who a newcomer of this name may really be."""
    return None if game.is_over or places_of(game, id_of(guest)) else place_named(game, name)


def place_claimed(game: Game, claim: Claim) -> Place:
    """As it now stands in the evening's current game."""
    key = claim.participant_key
    for seat in game.players:
        if seat.pk == claim.seat_id or (key and seat.participant_id == key):
            return seat
    person = claim.seat.participant if claim.seat else claim.participant
    assert person, "A seat of an earlier game has a participant."
    return game.bench.get(person.pk, person)


class SeenClaim(NamedTuple):
    """A claim, and what one guest has to do with it."""

    claim: Claim
    place: Place
    made: bool
    held: bool
    decides: bool

    @property
    def state(self) -> str:
        return self.claim.state

    @property
    def seat(self) -> int | None:
        return self.place.number if isinstance(self.place, Seat) else None

    @property
    def went_against(self) -> bool:
        """This guest, who is therefore told."""
        lost = self.state in (ClaimState.REFUSED, ClaimState.UNDONE)
        return self.may_undo or (self.made and lost)

    @property
    def is_pending(self) -> bool:
        return self.state == ClaimState.PENDING

    @property
    def may_approve(self) -> bool:
        return self.is_pending and self.decides

    @property
    def may_undo(self) -> bool:
        return self.held and self.state == ClaimState.APPROVED


def seen_claim(game: Game, claim: Claim, guest: User | None) -> SeenClaim:
    guest_id = id_of(guest)
    made, held = claim.claimant_id == guest_id, claim.holder_id == guest_id
    # An approval moves the host's role with the seat, and so leaves the same people to decide.
    if needs_another_player(game, claim):
        decides = bool(places_of(game, guest_id)) and not (made or held)
    else:
        decides = game.evening.is_host(guest)
    return SeenClaim(claim, place_claimed(game, claim), made, held, decides)


def needs_another_player(game: Game, claim: Claim) -> bool:
    """A host is no judge in their own case."""
    return game.evening.host_id in (claim.holder_id, claim.claimant_id, None)


def claims_seen_by(game: Game, guest: User | None) -> list[SeenClaim]:
    """Those that concern the guest, oldest first. They end with the evening."""
    claims = [] if game.is_over else game.evening.all_claims
    seen = (seen_claim(game, claim, guest) for claim in claims)
    return [each for each in seen if (each.made or each.held or each.decides) and not is_moot(each)]


def is_moot(seen: SeenClaim) -> bool:
    """The holder has left before an answer, or has the place again by another way."""
    holds = seen.place.holder_id == seen.claim.holder_id
    return not holds if seen.is_pending else holds and seen.state == ClaimState.APPROVED
