"""The limits of a game. Services check them; forms and the schema only repeat them."""

ROUNDS = range(1, 101)
USUAL_ROUNDS = 3  # what the pages and the terminal offer, unless a preset says
# Over all the games of one evening.
EVENING_ROUNDS = 500
EVENING_PARTICIPANTS = 60
TURN_SECONDS = range(10, 24 * 60 * 60 + 1)
BOT_DELAY_MS = range(10_001)
OPEN_GAMES_PER_GUEST = 200
# More than a game under a preset has: in each round 54 plays, each with a choice and 19 passes.
RECORD_MOVES = 130_000
IMPORTS_PER_GUEST = 8
OPEN_REVIEWS_PER_GUEST = 16
# So many stamps in any span of so many seconds.
STAMPS_PER_SEAT = 3
STAMP_SECONDS = 10
