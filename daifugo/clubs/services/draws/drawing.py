"""Drawing a crowd into tables, and regrouping it by score."""

from collections.abc import Sequence
from random import Random
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict, Forbidden
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.grouping import group
from daifugo.clubs.models import Draw, Member
from daifugo.clubs.selectors.clubs import membership, require_owner
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.standings import sheet
from daifugo.clubs.selectors.tables import current_draw, is_in_use, may_replace
from daifugo.clubs.services.draws import seating
from daifugo.limits import ROUNDS
from daifugo.services.games import require_within


def draw_tables(
    *,
    club_id: UUID,
    guest: User | None,
    people: Sequence[int],
    by_score: bool = False,
    real_cards: bool = False,
    table_size: int = limits.TABLE_SIZE,
    round_count: int | None = limits.SET_ROUNDS,
    hold: bool = False,
    stop: bool = False,
    after: int | None = None,
    rng: Random = SYSTEM_RANDOM,
) -> Draw:
    """Seat these members at tables: by chance, or by tonight's points per round.

    The last draw's tables finish their rounds in play, unless an owner says to `stop` them. An
    owner can also `hold` the new tables, to arrange them before they start. With `after`, it is
    refused unless that is the number of tonight's last draw, or 0 for none, which makes a retry
    safe.
    """
    require_within(table_size, limits.TABLE_SIZES, "table_size", phrase("A table’s size"))
    if round_count is not None:
        require_within(round_count, ROUNDS, "rounds", phrase("The number of rounds"))
    drawer = membership(club_id, guest)
    if hold or stop:
        require_owner(drawer)
    last = last_draw(drawer, after)
    return seating.carry_out(
        _draw,
        opens=0 if real_cards or hold else len(people) // table_size,
        touches=[last],
        club_id=club_id,
        guest_id=drawer.guest_id,
        last_id=last and last.pk,
        people=people,
        by_score=by_score,
        stop=stop,
        rng=Random(rng.getrandbits(128)),
        real_cards=real_cards,
        table_size=table_size,
        round_count=round_count,
        held=hold,
    )


def _draw(
    club_id: UUID,
    guest_id: int,
    last_id: int | None,
    people: Sequence[int],
    by_score: bool,
    stop: bool,
    rng: Random,
    **fields: Any,
) -> int:
    with seating.reseating(club_id, guest_id, last_id) as drawer:
        club = drawer.club
        seen = Draw.objects.get(pk=last_id).number if last_id else 0
        if last := last_draw(drawer, seen):
            _replace(last, drawer, stop)
        players = [each.number for each in seating.players_among(club, people, "people")]
        rows = sheet(club, night) if by_score and (night := tonight(club)) else []
        scores = {row.member.number: row.record.points_per_round for row in rows}
        parties = group(players, fields["table_size"], scores, rng)
        return seating.open_draw(drawer, parties, **fields).pk


def last_draw(drawer: Member, after: int | None) -> Draw | None:
    last = current_draw(tonight(drawer.club))
    if last and after not in (None, last.number):
        why = phrase("%(name)s has just drawn the tables.", name=str(last.made_by))
        raise Conflict("already_drawn", why)
    return last


def _replace(draw: Draw, drawer: Member, stop: bool) -> None:
    """A championship's tables play on, since its stage may last longer than a night."""
    if not may_replace(drawer, draw) and is_in_use(draw):
        why = phrase(
            "Some tables are still playing. Only %(name)s or an owner can draw again.",
            name=str(draw.made_by),
        )
        raise Forbidden("tables_in_play", why)
    if not draw.is_open_stage:
        seating.wind_down(draw, now=stop)
