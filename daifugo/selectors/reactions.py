from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta
from operator import attrgetter
from uuid import UUID

from django.utils import timezone

from daifugo.models import Reaction

# Any later, nobody would know what it was a reaction to.
FRESH_FOR = timedelta(seconds=4)


def fresh_reactions(game_ids: Collection[UUID]) -> dict[UUID, list[Reaction]]:
    """For each of these games that has any, oldest first."""
    # Few are fresh, and hundreds of games may be asked about.
    fresh = Reaction.objects.filter(sent_at__gt=timezone.now() - FRESH_FOR)
    by_game = defaultdict(list)
    for reaction in sorted(fresh, key=attrgetter("pk")):
        if reaction.game_id in game_ids:
            by_game[reaction.game_id].append(reaction)
    return by_game
