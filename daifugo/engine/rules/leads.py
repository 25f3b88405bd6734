"""The threes whose holders lead, under `first_lead` and `next_lead`."""

from collections.abc import Sequence

from daifugo.engine.hands import read_hand
from daifugo.engine.rules.rule_set import Rules

_THREES = {
    "spade_three": read_hand("S3"),
    "heart_three": read_hand("H3"),
    "diamond_three": read_hand("D3"),
    "club_three": read_hand("C3"),
}


def leading_card(rules: Rules, previous: Sequence[int]) -> int:
    """The card whose holder leads this round, or 0."""
    return _THREES.get(rules.next_lead if previous else rules.first_lead, 0)


def opening_cards(rules: Rules) -> int:
    """The cards that the first play of some round may have to hold."""
    leading = _THREES.get(rules.first_lead, 0) | _THREES.get(rules.next_lead, 0)
    return leading if rules.lead_holds_card else 0
