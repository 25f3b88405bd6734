"""The limits of a game. Services check them; forms and the schema only repeat them."""

ROUNDS = range(1, 101)
TURN_SECONDS = range(10, 24 * 60 * 60 + 1)
BOT_DELAY_MS = range(10_001)
OPEN_GAMES_PER_GUEST = 200
# An import is one transaction, which on SQLite keeps every other table waiting.
RECORD_MOVES = 5000
OPEN_REVIEWS_PER_GUEST = 16
