from typing import Self

from django.conf import settings
from django.db import models

from daifugo.clubs.models.clubs import Member
from daifugo.clubs.models.nights import Booking
from daifugo.models import Participant, Seat


class Credit(models.Model):
    """Says which member someone at a club's table is. A visitor has none."""

    booking = models.ForeignKey(Booking, models.CASCADE, related_name="credits")
    member = models.ForeignKey(Member, models.CASCADE, related_name="credits")
    # A waiting room has no participants, so whoever sat down in one is reached by that seat.
    participant = models.OneToOneField(Participant, models.CASCADE, null=True, related_name="+")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="+")
    # Who had the seat when they sat down, and whom an owner has let have it since.
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="credits"
    )
    approved = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="approved_credits"
    )

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(participant=None) ^ models.Q(seat=None),
                name="a_credit_has_one_person",
            )
        ]

    def __str__(self) -> str:
        return f"{self.member_id} at {self.booking_id}"

    @classmethod
    def of(cls, person: Seat | Participant, booking: Booking, member: Member) -> Self:
        """Unsaved, for someone who has just sat down."""
        credit = cls(booking=booking, member=member, guest_id=person.guest_id)
        if isinstance(person, Participant):
            credit.participant = person
        elif person.participant_id:
            credit.participant_id = person.participant_id
        else:
            credit.seat = person
        return credit

    @property
    def person(self) -> Seat | Participant:
        seat = self.seat
        return (seat.participant or seat) if seat else self.participant  # type: ignore[return-value]

    def is_for(self, person: Seat | Participant) -> bool:
        return self.person == person or (
            isinstance(person, Seat) and self.person == Participant(pk=person.participant_id)
        )

    def trusts(self, guest_id: int | None) -> bool:
        return bool(guest_id) and guest_id in (
            self.guest_id,
            self.approved_id,
            self.member.guest_id,
        )

    @property
    def is_on_a_strangers_device(self) -> bool:
        """So that the member's place could move there. A sharer's device is someone else's."""
        person = self.person
        return not (person.sharer or self.member.club.member_with(person.guest_id))

    @property
    def needs_approval(self) -> bool:
        """The seat has passed to a device that nobody has vouched for."""
        return not self.trusts(self.person.guest_id)
