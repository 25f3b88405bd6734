from django.dispatch import Signal

# Sent with `game_id` and `due` (whether a turn is scheduled) once a change is committed. It only
# saves waiting: listeners also poll, so a lost signal costs time, never correctness.
game_changed = Signal()
