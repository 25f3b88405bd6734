"""Who sits after whom, and who holds the card that leads."""

from collections.abc import Sequence
from functools import cache

from daifugo.engine.hands import read_hand
from daifugo.engine.rules.options import Rules

_THREES = {
    "spade_three": read_hand("S3"),
    "heart_three": read_hand("H3"),
    "diamond_three": read_hand("D3"),
    "club_three": read_hand("C3"),
}


@cache
def seats_after(seat: int, direction: int, players: int) -> tuple[int, ...]:
    """The other seats, in turn order."""
    return tuple((seat + step * direction) % players for step in range(1, players))


def leading_card(rules: Rules, previous: Sequence[int]) -> int:
    """The card whose holder leads this round, or 0."""
    return _THREES.get(rules.next_lead if previous else rules.first_lead, 0)


def opening_cards(rules: Rules) -> int:
    """The cards that the first play of some round may have to hold."""
    leading = _THREES.get(rules.first_lead, 0) | _THREES.get(rules.next_lead, 0)
    return leading if rules.lead_holds_card else 0


def holder(card: int, hands: Sequence[int], otherwise: int) -> int:
    return next((seat for seat, hand in enumerate(hands) if hand & card), otherwise)
