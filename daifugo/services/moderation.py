"""Replacing what someone typed, as an admin may. Open tables show it at once.

Each service changes one evening or one saved set, in one transaction.
"""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from config.core.errors import Refusal
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import phrase
from daifugo import engine
from daifugo.engine.rules.house_rules import MAX_RULE_NAME
from daifugo.models import Game, Move, Participant, RuleSet, Seat
from daifugo.selectors.games import get_game
from daifugo.services.seats import no_person, seat_numbered
from daifugo.services.steps.changes import changing, changing_evening
from daifugo.services.steps.people import amend, remove_names

# Each old name, and its new one.
Names = Mapping[str, str]


def rename_seat(*, game_id: UUID, seat: int, name: str) -> None:
    """In every game of the evening. With no name, the seat shows as "Player 2"."""
    with changing_evening(game_id):
        place = seat_numbered(get_game(game_id), seat)
        if place.is_open:
            raise no_person()
        if place.participant:
            rename_participant(participant=place.participant, name=name)
            return
        with changing(game_id) as room:
            room.players[seat].name = _distinct(name, place, room.players)


def rename_participant(*, participant: Participant, name: str) -> None:
    """With their seat in every game of the evening."""
    with changing_evening(participant.evening_id) as current:
        everyone = Participant.objects.filter(evening=participant.evening_id)
        if name := _distinct(name, participant, everyone):
            amend(participant, name=name)
        else:
            remove_names(everyone.filter(pk=participant.pk))
        _amend_earlier(current.evening.games.all(), current)
        # A change that `changing` can see, to raise the version.
        current.updated_at = timezone.now()


def retitle(*, game_id: UUID, old: str, new: str) -> None:
    """Wherever the evening has that title, or is about to. Blank, it is this game's alone."""
    new = new and clean_name(new, field="title")
    with changing_evening(game_id) as current:
        evening = current.evening
        titled = evening.games.filter(Q(title=old) if old else Q(pk=game_id))
        if titled.filter(pk=current.pk).exists():
            current.title = new
        _amend_earlier(titled, current, title=new)
        if old and evening.plan.settings.get("title") == old:
            evening.plan = evening.plan._replace(settings={**evening.plan.settings, "title": new})


def rename_house_rules(*, game_id: UUID, names: Names) -> None:
    """In a game's rules, and wherever its history repeats them, so that it still replays."""
    names = _cleaned(names)
    with changing(game_id) as game:
        if game.snapshot and game.state.choices:
            choices = tuple(
                each._replace(house_rules=tuple(_renamed(each.house_rules, names)))
                for each in game.state.choices
            )
            game.snapshot = engine.to_snapshot(game.state._replace(choices=choices))
        for column, value in _rule_columns(game.rules, names).items():
            setattr(game, column, value)
        game.recent = [_entry_with(entry, names) for entry in game.recent]
        game.missed = [_entry_with(entry, names) for entry in game.missed]
        fired = game.moves.filter(outcome__house_rules__0__isnull=False).order_by()
        changed = [
            Move(pk=pk, outcome=renamed)
            for pk, outcome in fired.values_list("pk", "outcome")
            if (renamed := _entry_with(outcome, names)) != outcome
        ]
        Move.objects.bulk_update(changed, ["outcome"], batch_size=200)


def rename_planned_house_rules(*, game_id: UUID, names: Names) -> None:
    """In the rules that the evening's next round will have."""
    with changing_evening(game_id) as current:
        evening = current.evening
        if rules := evening.plan.settings.get("rules"):
            settings = {**evening.plan.settings, **_rule_columns(rules, names)}
            evening.plan = evening.plan._replace(settings=settings)


@transaction.atomic
def rename_saved_house_rules(*, rule_set: RuleSet, names: Names) -> None:
    row = RuleSet.objects.filter(pk=rule_set.pk)
    for rules in row.select_for_update().values_list("rules", flat=True):
        row.update(rules=rules_with(rules, names))


def rules_with(rules: Mapping[str, Any], names: Names) -> dict[str, Any]:
    """Stored rules, with their house rules under these names."""
    names = _cleaned(names)
    house_rules = [
        rule | {"name": names.get(rule["name"], rule["name"])}
        for rule in rules.get("house_rules", ())
    ]
    return {**rules, "house_rules": house_rules}


def _rule_columns(rules: Mapping[str, Any], names: Names) -> dict[str, Any]:
    renamed = rules_with(rules, names)
    return {"rules": renamed, "preset": engine.preset_of(engine.stored_rules(renamed)) or ""}


def _entry_with(entry: dict[str, Any], names: Names) -> dict[str, Any]:
    fired = entry.get("house_rules")
    return entry | {"house_rules": _renamed(fired, names)} if fired else entry


def _renamed(fired: Iterable[str], names: Names) -> list[str]:
    """The engine names a rule once, even where two have one name."""
    return list(dict.fromkeys(names.get(name, name) for name in fired))


def _cleaned(names: Names) -> Names:
    return {old: clean_name(new, length=MAX_RULE_NAME) for old, new in names.items()}


def _amend_earlier(games: QuerySet[Game], current: Game, **columns: str) -> None:
    """An evening may have 500 games, and all but its current one are over: one statement does."""
    games.exclude(pk=current.pk).update(version=F("version") + 1, **columns)


def _distinct(name: str, who: Seat | Participant, everyone: Iterable[Seat | Participant]) -> str:
    """The name, cleaned. People who share a device are called to it by name."""
    name = name and clean_name(name)
    sharers = (each for each in everyone if each != who and each.guest_id == who.guest_id)
    if name and who.guest_id and folded(name) in (folded(each.name) for each in sharers):
        why = phrase(
            "Someone else on this device is called “%(name)s”: type another name.", name=name
        )
        raise Refusal("name_taken", why, "name")
    return name
