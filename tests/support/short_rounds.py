"""`manage.py`, for a server whose every round is the same few cards, with bots that never pause.

Seat 0 leads. Its 2 and then its 9 come first; the other way round is a foul.
"""

import sys
from pathlib import Path

import django

HANDS = ["S9 S2", "H4", "H5", "H6"]

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    django.setup()

    from config.cli import main
    from daifugo import engine
    from daifugo.pages.lobby.usual_game import UsualGame

    engine.deal = lambda rules, *_: engine.staged_deal(rules, HANDS)._replace(drawn_seat=0)
    engine.carried_order = lambda *_: ()
    UsualGame.of = lambda guest: UsualGame(bot_delay_ms=0)
    main()
