from daifugo.clubs.models.applications import Application
from daifugo.clubs.models.championships import Championship, Entrant
from daifugo.clubs.models.clubs import Club, Member, Ranking, RecoveryLink, Season, Shows, Tallied
from daifugo.clubs.models.credits import Credit
from daifugo.clubs.models.imports import Import
from daifugo.clubs.models.nights import Booking, Draw, Night
from daifugo.clubs.models.rounds import Note, Placing, Round

__all__ = [
    "Application",
    "Booking",
    "Championship",
    "Club",
    "Credit",
    "Draw",
    "Entrant",
    "Import",
    "Member",
    "Night",
    "Note",
    "Placing",
    "Ranking",
    "RecoveryLink",
    "Round",
    "Season",
    "Shows",
    "Tallied",
]
