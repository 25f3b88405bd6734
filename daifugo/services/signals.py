from django.dispatch import Signal

# Sent once a change is committed, with `game_id`, `due` (whether a turn is scheduled) and, after
# a move made in this process, the `game` as saved.
# It only saves waiting: listeners also poll, so a lost signal costs time, never correctness.
game_changed = Signal()

# For the apps on top of games. Each is sent inside the transaction, which may yet be rolled back.
# With the `game`, whose `round` has just ended, and its `placings`, first place first.
round_scored = Signal()
# With the `game`, which is now over: played out, stopped, left by everyone, or deleted in play.
game_ended = Signal()
# With the `old` game, the new `game` that "Play again" made of it, and the `guest` who asked.
game_repeated = Signal()
# With the `game`, and the `person` who is new to its evening: a `Seat` in the waiting room, and
# later a `Participant`.
sat_down = Signal()
# With the `review`, whose last decision has just been judged, and its locked `game`.
review_finished = Signal()
