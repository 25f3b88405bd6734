from daifugo.models.avatars import Avatar, Badge
from daifugo.models.calls import Call
from daifugo.models.claims import Claim, ClaimState, Presence
from daifugo.models.evenings import Evening, Participant, Placing, PlayedBy
from daifugo.models.games import Game, Seat, Status
from daifugo.models.history import DealtCard, Move, Round
from daifugo.models.plans import Plan
from daifugo.models.reactions import Reaction, Stamp
from daifugo.models.reviews import Review
from daifugo.models.rule_sets import RuleSet
from daifugo.models.table_codes import TableCode

__all__ = [
    "Avatar",
    "Badge",
    "Call",
    "Claim",
    "ClaimState",
    "DealtCard",
    "Evening",
    "Game",
    "Move",
    "Participant",
    "Placing",
    "Plan",
    "PlayedBy",
    "Presence",
    "Reaction",
    "Review",
    "Round",
    "RuleSet",
    "Seat",
    "Stamp",
    "Status",
    "TableCode",
]
