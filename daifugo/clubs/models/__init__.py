from daifugo.clubs.models.clubs import Club, Member, RecoveryLink, Season, Tallied
from daifugo.clubs.models.nights import Booking, Draw, Night
from daifugo.clubs.models.rounds import Note, Placing, Round

__all__ = [
    "Booking",
    "Club",
    "Draw",
    "Member",
    "Night",
    "Note",
    "Placing",
    "RecoveryLink",
    "Round",
    "Season",
    "Tallied",
]
