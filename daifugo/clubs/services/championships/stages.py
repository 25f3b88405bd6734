"""Starting a championship, taking it from stage to stage, and ending it."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict, Refusal
from config.core.input.limits import clean_name
from config.core.text import listed, phrase, plural
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.grouping import group
from daifugo.clubs.mixing import Tables, mix
from daifugo.clubs.models import Booking, Championship, Club, Entrant, Member
from daifugo.clubs.selectors.championships import (
    Progress,
    championship_numbered,
    running_championship,
)
from daifugo.clubs.selectors.clubs import membership, require_owner
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.sets import current_stage, require_running
from daifugo.clubs.selectors.tables import current_draw
from daifugo.clubs.services.championships.entrants import new_entrant
from daifugo.clubs.services.draws import seating
from daifugo.services.games import require_within


def start_championship(
    *,
    club_id: UUID,
    guest: User | None,
    name: str,
    entrants: Sequence[int],
    sets: int = limits.QUALIFYING_SETS,
    round_count: int = limits.SET_ROUNDS,
    finalists: int = limits.TABLE_SIZE,
    table_size: int = limits.TABLE_SIZE,
    real_cards: bool = False,
    hold: bool = False,
    rng: Random = SYSTEM_RANDOM,
) -> Championship:
    """An owner starts a championship, and its first set is drawn. A club holds one at a time."""
    require_owner(owner := membership(club_id, guest))
    name = clean_name(name)
    require_within(sets, limits.SETS, "sets", phrase("The number of sets"))
    require_within(round_count, limits.STAGE_ROUNDS, "rounds", phrase("The number of rounds"))
    require_within(finalists, limits.FINALISTS, "finalists", phrase("The number of finalists"))
    require_within(table_size, limits.TABLE_SIZES, "table_size", phrase("A table’s size"))
    last = current_draw(tonight(owner.club))
    draw = seating.carry_out(
        _start,
        opens=0 if real_cards or hold else len(entrants) // table_size,
        touches=[last],
        club_id=club_id,
        guest_id=owner.guest_id,
        last_id=last and last.pk,
        entrants=entrants,
        hold=hold,
        rng=Random(rng.getrandbits(128)),
        name=name,
        sets=sets,
        round_count=round_count,
        finalists=finalists,
        table_size=table_size,
        real_cards=real_cards,
    )
    return owner.club.championships.get(draws=draw)


def _start(
    club_id: UUID,
    guest_id: int,
    last_id: int | None,
    entrants: Sequence[int],
    hold: bool,
    rng: Random,
    **fields: Any,
) -> int:
    with seating.reseating(club_id, guest_id, last_id) as owner:
        club = owner.club
        members = seating.players_among(club, entrants, "entrants")
        if len(members) < fields["finalists"]:
            why = phrase("There are more finalists than entrants.")
            raise Refusal("too_few", why, "finalists")
        championship = club.championships.create(number=_next_number(club), **fields)
        seating.require_among(current_draw(tonight(club)), [last_id])
        Entrant.objects.bulk_create(new_entrant(championship, each, rng) for each in members)
        parties = group([each.number for each in members], championship.table_size, {}, rng)
        return _draw_stage(championship, parties, owner, hold)


def _next_number(club: Club) -> int:
    if running := running_championship(club):
        why = phrase("%(name)s is still going on: finish it, or call it off.", name=running.name)
        raise Conflict("championship_running", why)
    if (count := club.championships.count()) >= limits.CHAMPIONSHIPS:
        why = phrase("A club has at most %(limit)d championships.", limit=limits.CHAMPIONSHIPS)
        raise Conflict("too_many_championships", why)
    return count + 1


def advance(
    *,
    club_id: UUID,
    guest: User | None,
    number: int,
    force: bool = False,
    hold: bool = False,
    after: str | None = None,
    rng: Random = SYSTEM_RANDOM,
) -> Championship:
    """An owner draws the next set; after the last, the final; after that, names the champion.

    With a table unfinished it is refused, unless `force` says to stop that table. With `after`, it
    is refused unless that is still the stage, which makes a retry safe.
    """
    require_owner(owner := membership(club_id, guest))
    championship = championship_numbered(owner.club, number)
    require_stage(championship, after)
    _require_finished(Progress(championship), force)
    parties = _next_set(championship, Random(rng.getrandbits(128)))  # Before any lock is taken.
    replaced = [current_stage(championship), current_draw(tonight(owner.club))]
    seating.carry_out(
        _advance,
        opens=0 if championship.real_cards or hold else len(parties),
        touches=replaced,
        club_id=club_id,
        guest_id=owner.guest_id,
        draw_ids=[each and each.pk for each in replaced],
        number=number,
        after=championship.stage_code,
        parties=parties,
        force=force,
        hold=hold,
    )
    return championship_numbered(owner.club, number)


def _advance(
    club_id: UUID,
    guest_id: int,
    draw_ids: Sequence[int | None],
    number: int,
    after: str,
    parties: Tables,
    force: bool,
    hold: bool,
) -> int:
    with seating.reseating(club_id, guest_id, *draw_ids) as owner:
        championship = championship_numbered(owner.club, number)
        require_stage(championship, after)
        _require_finished(progress := Progress(championship), force)
        seating.wind_down(progress.draw, now=True)
        if championship.has_reached_final:
            _end(championship, _winner(progress))
            return progress.draw.pk
        if championship.stage == championship.sets:
            _require_enough(championship)
            parties = [progress.qualified]
        elif {each for party in parties for each in party} != championship.competing:
            raise Conflict("entrants_changed", phrase("The entrants have just changed. Try again."))
        seating.require_among(current_draw(tonight(owner.club)), draw_ids)
        championship.stage += 1
        championship.save(update_fields=["stage"])
        return _draw_stage(championship, parties, owner, hold)


def call_off(*, club_id: UUID, guest: User | None, number: int) -> Championship:
    """An owner ends it with no champion. Its rounds still count for the season."""
    require_owner(owner := membership(club_id, guest))
    draw = current_stage(championship_numbered(owner.club, number))
    asked = {"club_id": club_id, "guest_id": owner.guest_id, "number": number}
    seating.carry_out(_call_off, opens=0, touches=[draw], draw_id=draw.pk, **asked)
    return championship_numbered(owner.club, number)


def _call_off(club_id: UUID, guest_id: int, number: int, draw_id: int) -> int:
    with seating.reseating(club_id, guest_id, draw_id) as owner:
        championship = championship_numbered(owner.club, number)
        if not championship.is_called_off:
            require_running(championship)
            seating.require_among(stage := current_stage(championship), [draw_id])
            seating.wind_down(stage, now=False)
            _end(championship, None)
    return draw_id


def require_stage(championship: Championship, stage_code: str | None) -> None:
    require_running(championship)
    if stage_code not in (None, championship.stage_code):
        raise Conflict("already_advanced", phrase("The championship has gone on to another stage."))


def _require_finished(progress: Progress, force: bool) -> None:
    if progress.unfinished and not force:
        why = plural(
            "Table %(numbers)s has rounds still to play.",
            "Tables %(numbers)s have rounds still to play.",
            len(progress.unfinished),
            numbers=listed(progress.unfinished),
        )
        raise Conflict("tables_unfinished", why)


def _require_enough(championship: Championship) -> None:
    if len(championship.competing) < engine.MIN_PLAYERS:
        raise _too_few()


def _too_few() -> Conflict:
    return Conflict("too_few", phrase("Too many have withdrawn for the championship to go on."))


def _next_set(championship: Championship, rng: Random) -> Tables:
    """There is none once the qualifying is over."""
    if not (sets_left := max(championship.sets - championship.stage, 0)):
        return []
    _require_enough(championship)
    earlier = defaultdict(list)
    tables = Booking.objects.filter(draw__championship=championship)
    for draw, drawn in tables.values_list("draw", "drawn"):
        earlier[draw].append(drawn)
    people = sorted(championship.competing)
    return mix(people, championship.table_size, list(earlier.values()), sets_left, rng)


def _draw_stage(championship: Championship, parties: Tables, owner: Member, hold: bool) -> int:
    if last := current_draw(tonight(owner.club)):
        seating.wind_down(last, now=False)
    kept = ("stage", "real_cards", "table_size", "round_count")
    fields = {name: getattr(championship, name) for name in kept}
    return seating.open_draw(owner, parties, championship=championship, held=hold, **fields).pk


def _winner(progress: Progress) -> Member:
    if not any(row.rank for row in progress.final):
        raise _too_few()
    return progress.final[0].member


def _end(championship: Championship, champion: Member | None) -> None:
    """From here on, leaving the club takes nobody out of its results."""
    championship.entrants.filter(member__left=True).update(withdrawn=True)
    championship.champion, championship.ended_at = champion, timezone.now()
    championship.save(update_fields=["champion", "ended_at"])
