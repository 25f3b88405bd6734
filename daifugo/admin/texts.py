"""What people can make public in a game or a saved set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from config.core.admin.guests import GUEST_NAME
from config.core.admin.texts import EACH, Changes, Column, Edit, InJson, PublicText, declare
from daifugo import engine
from daifugo.engine.rules.house_rules import MAX_RULE_NAME
from daifugo.models import Evening, Game, Participant, RuleSet, Seat
from daifugo.services import moderation
from daifugo.services.evenings.call_links import replace_call_link

SHARER = _("It may be someone else who shared their device.")


def house_rule_names(*, within: tuple[str, ...] = (), **declaration: Any) -> InJson:
    """For a column that holds rules, perhaps `within` some keys."""
    path = (*within, "house_rules", EACH, "name")
    return InJson(path=path, most=engine.MAX_HOUSE_RULES, length=MAX_RULE_NAME, **declaration)


def house_rule_edits(games: QuerySet[Game], changes: Changes) -> Iterator[Edit]:
    yield from HOUSE_RULE.edits(games, changes)
    yield from PLANNED_HOUSE_RULE.edits(_evenings_of(games), changes)


def _title_edits(rule_set: RuleSet, changes: Changes) -> Iterator[Edit]:
    yield from TITLE.edits(_games_of_owner(rule_set), changes)
    yield from PLANNED_TITLE.edits(_evenings_of(_games_of_owner(rule_set)), changes)


def _retitle(evening: Evening, titles: Changes) -> None:
    for old, new in titles.items():
        moderation.retitle(game_id=evening.pk, old=old, new=new)


def _rest_of_evening(game: Game, names: Changes) -> Iterator[Edit]:
    yield from HOUSE_RULE.edits(game.evening.games.exclude(pk=game.pk), names)
    yield from PLANNED_HOUSE_RULE.edits(Evening.objects.filter(pk=game.evening_id), names)


def _evenings_of(games: QuerySet[Game]) -> QuerySet[Evening]:
    return Evening.objects.filter(pk__in=games.values("evening"))


def _games_of_owner(rule_set: RuleSet) -> QuerySet[Game]:
    seated = Seat.objects.filter(guest=rule_set.owner_id).order_by().values("game")
    hosted = Game.objects.filter(evening__host=rule_set.owner_id).values("pk")
    return Game.objects.filter(pk__in=seated.union(hosted))


def _offered_name(seat: Seat, changes: Changes) -> Iterator[Edit]:
    """Or the old name would be offered again in their next game."""
    typed = User.objects.filter(pk=seat.guest_id or 0).exclude(first_name="")
    return GUEST_NAME.edits(typed, changes)


def _own_names(kind: PublicText, rows: Iterable[Any], old: str, new: str) -> Iterator[Edit]:
    """Where several people shared the guest's device, only the one of the old name is theirs.

    A row is a key, a name, and the table at which the name was used.
    """
    people = Counter(table for _pk, _name, table in rows)
    for pk, name, table in rows:
        if name != new:
            is_theirs = name == old or people[table] == 1
            yield Edit(kind.key, str(pk), {name: new}, "" if is_theirs else str(SHARER))


def _own_participants(guest: User, old: str, new: str) -> Iterator[Edit]:
    rows = Participant.objects.filter(guest=guest).values_list("pk", "name", "evening")
    return _own_names(PARTICIPANT_NAME, rows, old, new)


def _own_seats(guest: User, old: str, new: str) -> Iterator[Edit]:
    rows = Seat.objects.filter(guest=guest, participant=None).values_list("pk", "name", "game")
    return _own_names(SEAT_NAME, rows, old, new)


PARTICIPANT_NAME = declare(
    Column(
        model=Participant,
        field="name",
        label=_("player’s name"),
        author="guest",
        page="evening__current_game",
        service=lambda who, name: moderation.rename_participant(participant=who, name=name),
        on_guest_renamed=_own_participants,
    )
)
SEAT_NAME = declare(
    Column(
        model=Seat,
        field="name",
        label=_("name in a waiting room"),
        author="guest",
        page="game",
        repeats=Q(participant__isnull=False, name=F("participant__name")),
        service=lambda seat, name: moderation.rename_seat(
            game_id=seat.game_id, seat=seat.number, name=name
        ),
        copies=_offered_name,
        on_guest_renamed=_own_seats,
    )
)
TITLE = declare(
    Column(
        model=Game,
        field="title",
        label=_("game’s title"),
        author="evening__host",
        service=lambda game, title: moderation.retitle(game_id=game.pk, old=game.title, new=title),
    )
)
declare(
    Column(
        model=Evening,
        field="call_link",
        label=_("link to an evening’s call"),
        author="host",
        service=lambda evening, link: replace_call_link(game_id=evening.pk, call_link=link),
    )
)
PLANNED_TITLE = declare(
    InJson(
        model=Evening,
        field="plan_json",
        path=("settings", "title"),
        label=_("title for the next round"),
        author="host",
        service=_retitle,
    )
)
HOUSE_RULE = declare(
    house_rule_names(
        model=Game,
        field="rules",
        label=_("house rule of a game"),
        author="evening__host",
        service=lambda game, names: moderation.rename_house_rules(game_id=game.pk, names=names),
        copies=_rest_of_evening,
    )
)
PLANNED_HOUSE_RULE = declare(
    house_rule_names(
        model=Evening,
        field="plan_json",
        within=("settings", "rules"),
        label=_("house rule for the next round"),
        author="host",
        service=lambda evening, names: moderation.rename_planned_house_rules(
            game_id=evening.pk, names=names
        ),
    )
)
declare(
    Column(
        model=RuleSet, field="name", label=_("rule set’s name"), author="owner", copies=_title_edits
    )
)
declare(
    house_rule_names(
        model=RuleSet,
        field="rules",
        label=_("house rule of a rule set"),
        author="owner",
        service=lambda saved, names: moderation.rename_saved_house_rules(
            rule_set=saved, names=names
        ),
        copies=lambda saved, names: house_rule_edits(_games_of_owner(saved), names),
    )
)
