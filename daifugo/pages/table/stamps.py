"""How stamps look, and how a page hears of one."""

import json

from daifugo.models import Reaction, Stamp

FACES = {
    Stamp.NICE: "👏",
    Stamp.WOW: "😲",
    Stamp.LAUGH: "😆",
    Stamp.THINKING: "🤔",
    Stamp.OOPS: "😅",
    Stamp.CRY: "😭",
    Stamp.THANKS: "🙏",
    Stamp.GOOD_GAME: "🤝",
}


def stamp_event(reaction: Reaction) -> bytes:
    """It has no `id` line, since that is the game's version."""
    data = {"id": reaction.pk, "seat": reaction.seat, "stamp": reaction.stamp}
    return f"event: stamp\ndata: {json.dumps(data)}\n\n".encode()
