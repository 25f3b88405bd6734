"""The limits of a club. Services check them; forms and the schema only repeat them."""

from datetime import timedelta

from config.core.input.limits import SHEET_BYTES

CLUBS_PER_GUEST = 50
# Former members count, since their rounds stay.
MEMBERS = 200
ROUNDS = 50_000
SEASONS = 200
TABLE_SIZES = range(3, 9)
# In use at once, after which none can be opened by hand. Its page shows them all.
OPEN_TABLES = 100
# Waiting for an owner's answer. Its page shows them all.
APPLICATIONS = 50
KEY_LENGTH = 64
PINNED_NOTE_LENGTH = 500

# In one imported file.
IMPORT_ROUNDS = 20_000
IMPORT_BYTES = SHEET_BYTES
IMPORT_COLUMNS = MEMBERS + 56
# How long a file that was only previewed is kept.
DRAFT = timedelta(hours=6)

# A draw's, unless it says otherwise.
TABLE_SIZE = 4
SET_ROUNDS = 3

CHAMPIONSHIPS = 200
SETS = range(1, 11)
QUALIFYING_SETS = 3
STAGE_ROUNDS = range(1, 21)
FINALISTS = range(2, 9)

# Before so many, a member's share ranks below the others'.
LEAST_ROUNDS = range(1, 1001)
USUAL_LEAST_ROUNDS = 10

# A round after this long without one starts a new night.
NIGHT_GAP = timedelta(hours=6)
# Longer than the longest turn clock.
TABLE_IDLE = timedelta(days=2)
# How far ahead of the server's clock a sender's may be.
CLOCK_ERROR = timedelta(minutes=5)
UNDO = timedelta(minutes=10)
RECOVERY = timedelta(days=1)
