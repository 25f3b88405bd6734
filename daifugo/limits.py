"""The limits of a game. Services check them; forms and the schema only repeat them."""

ROUNDS = range(1, 101)
USUAL_ROUNDS = 3  # what the pages and the terminal offer, unless a preset says
# Over all the games of one evening.
EVENING_ROUNDS = 500
EVENING_PARTICIPANTS = 60  # after which no person may join; a bot still may
EVENING_CLAIMS = 60
# A table of eight bots that all go, and the two that then make up the numbers.
EVENING_BOTS = 10
# No round is dealt after so many. It takes stalling: 500 ordinary rounds of eight have 60,000.
EVENING_MOVES = 200_000
# No round gets this far. It has 54 cards to play and 52 to take back, and after each play at most
# five choices and 19 passes.
ROUND_MOVES = 3000
TURN_SECONDS = range(10, 24 * 60 * 60 + 1)
BOT_DELAY_MS = range(10_001)
OPEN_GAMES_PER_GUEST = 200
IMPORTS_PER_GUEST = 8
BRANCHES_PER_GUEST = 10  # One more deletes the one that has lain longest.
OPEN_REVIEWS_PER_GUEST = 16
# Unfinished reviews that nobody asked for: a guest's, and everyone's. Any more are not queued.
UNASKED_REVIEWS_PER_GUEST = 16
UNASKED_REVIEWS = 500
EXERCISES_PER_GUEST = 100  # that are yet to be got right. One more drops the oldest.
# So many stamps in any span of so many seconds.
STAMPS_PER_SEAT = 3
STAMP_SECONDS = 10
# How many of a departing guest's evenings are changed in one transaction.
EVENINGS_A_STEP = 25
