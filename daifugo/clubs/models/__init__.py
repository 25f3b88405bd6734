from daifugo.clubs.models.applications import Application
from daifugo.clubs.models.clubs import Club, Member, RecoveryLink, Season, Tallied
from daifugo.clubs.models.credits import Credit
from daifugo.clubs.models.imports import Import
from daifugo.clubs.models.nights import Booking, Draw, Night
from daifugo.clubs.models.rounds import Note, Placing, Round

__all__ = [
    "Application",
    "Booking",
    "Club",
    "Credit",
    "Draw",
    "Import",
    "Member",
    "Night",
    "Note",
    "Placing",
    "RecoveryLink",
    "Round",
    "Season",
    "Tallied",
]
