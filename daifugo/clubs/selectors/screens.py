"""What the venue's screen shows. Anyone may have its link, so it gets names and figures alone."""

from typing import NamedTuple
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.models import Championship, Club, Draw, Night, Shows
from daifugo.clubs.selectors.championships import Progress, Tie, championships_of
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.sets import current_stage
from daifugo.clubs.selectors.standings import sheet
from daifugo.clubs.selectors.tables import current_draw, tables_of


class Table(NamedTuple):
    number: int | None
    state: str
    names: list[str]


class Line(NamedTuple):
    rank: int | None
    name: str
    score: float
    goes_through: bool = False


class Scores(NamedTuple):
    title: str
    lines: list[Line]
    tie: dict[str, str] | None = None


class Screen(NamedTuple):
    """A part that is None is not asked for."""

    club: str
    title: str
    stage: str
    champion: str
    tables: list[Table] | None
    scores: Scores | None


def club_behind(key: UUID) -> Club:
    club = Club.objects.filter(screen_key=key).defer("checkpoint").first()
    if club is None:
        raise NotFound("no_screen", phrase("This screen’s link has ended."))
    return club


def signs_of_change(club: Club) -> tuple[object, ...]:
    """Cheaper than the screen itself. Games and the clock change it without the club's version."""
    return club.version, tonight(club), tables_of(club, None), timezone.now().hour


def screen_of(club: Club) -> Screen:
    shows, night = club.screen_shows, tonight(club)
    draw = current_draw(night)
    championship = _championship(club, draw)
    if championship:
        draw = current_stage(championship)
    champion = championship and championship.champion
    has_tables = shows == Shows.TABLES or (shows == Shows.BOTH and not champion)
    return Screen(
        club=club.name,
        title=championship.name if championship else "",
        stage=championship.stage_name if championship else _name_of_set(draw),
        champion=str(champion) if champion else "",
        tables=_tables(club, draw) if has_tables else None,
        scores=None if shows == Shows.TABLES else _scores(club, night, championship),
    )


def _championship(club: Club, draw: Draw | None) -> Championship | None:
    """The latest, if the owner asks for it or it is what the room is playing."""
    latest = championships_of(club).first()
    if latest is None or latest.is_called_off or club.screen_shows == Shows.TONIGHT:
        return None
    is_recent = not latest.ended_at or timezone.now() - latest.ended_at < limits.NIGHT_GAP
    is_played = draw.championship_id == latest.pk if draw else is_recent
    return latest if is_played or club.screen_shows == Shows.CHAMPIONSHIP else None


def _name_of_set(draw: Draw | None) -> str:
    """Blank for a championship's stage: over tonight's scores, "Final" would mislead."""
    return str(draw) if draw and not draw.championship_id else ""


def _tables(club: Club, draw: Draw | None) -> list[Table]:
    return [Table(each.number, each.state, each.names) for each in tables_of(club, draw)]


def _scores(club: Club, night: Night | None, championship: Championship | None) -> Scores:
    if championship is None:
        rows = sheet(club, night) if night else []
        lines = [Line(row.rank, str(row.member), row.record.points) for row in rows]
        return Scores(_("Tonight’s sheet"), lines)
    progress = Progress(championship)
    if progress.final:
        lines = [Line(row.rank, str(row.member), row.merit.score) for row in progress.final]
        return Scores(_("Final"), lines, _told(progress.tie_for_the_title))
    through = progress.qualified
    lines = [
        Line(
            row.rank if row.rounds else None,
            str(row.member),
            row.merit.score,
            bool(row.rounds) and row.member.number in through,
        )
        for row in progress.qualifying
        if row.rank
    ]
    return Scores(_("Qualifying"), lines, _told(progress.tie_at_the_cut))


def _told(tie: Tie | None) -> dict[str, str] | None:
    if tie is None:
        return None
    return {"ahead": str(tie.ahead), "behind": str(tie.behind), "reason": tie.reason}
