"""A guest's bowlers: one for each name, however it is capitalised."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, JSONField, RestrictedError, TextField, Value
from django.db.models.functions import Cast, Replace

from config.core.accounts.ownership import delete_record, require_owner, require_room
from config.core.errors import Conflict
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import phrase
from katas.bowling.models import Bowler, Change, Scorecard


def bowler_named(owner: User, name: str) -> Bowler:
    """The owner's bowler of that clean name, made if need be. Call it in a transaction."""
    if known := _namesakes(owner, name):
        return known[0]
    require_room(Bowler, owner)
    return Bowler.objects.create(owner=owner, name=name)


@transaction.atomic
def rename_bowler(*, bowler: Bowler, guest: User | None, name: str, merge: bool = False) -> Bowler:
    """Gives the bowler who now has the name. With `merge`, that may be one who already had it."""
    require_owner(bowler, guest)
    name = clean_name(name)
    other = _other_namesake(bowler, name)
    if other is None or name == bowler.name:
        Bowler.objects.filter(pk=bowler.pk).update(name=name)
        bowler.name = name
        return bowler
    if not merge:
        message = phrase("You already have a bowler called %(name)s.", name=other.name)
        raise Conflict("name_taken", message, "name")
    _merge(bowler, other)
    return other


@transaction.atomic
def merge_target(*, bowler: Bowler, name: str) -> Bowler | None:
    """Who a merge under this name would go into. Raises the refusal that it would meet."""
    if other := _other_namesake(bowler, clean_name(name)):
        _require_apart(bowler, other)
    return other


def delete_bowler(*, bowler: Bowler, guest: User | None) -> None:
    try:
        delete_record(record=bowler, guest=guest)
    except RestrictedError:
        message = phrase("%(name)s is on a scorecard: take them off it first.", name=bowler.name)
        raise Conflict("bowler_in_use", message) from None


def _namesakes(owner: User, name: str) -> list[Bowler]:
    """The exact spelling comes first: stored data may hold both "ann" and "Ann"."""
    # Two requests must not both find a name free. SQLite ignores this, and has one writer anyway.
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    key = folded(name)
    alike = [each for each in Bowler.objects.filter(owner=owner) if folded(each.name) == key]
    return sorted(alike, key=lambda each: each.name != name)


def _other_namesake(bowler: Bowler, name: str) -> Bowler | None:
    return next((each for each in _namesakes(bowler.owner, name) if each != bowler), None)


def _require_apart(source: Bowler, target: Bowler) -> None:
    if Scorecard.objects.filter(lines__bowler=source).filter(lines__bowler=target).exists():
        message = phrase(
            "%(one)s and %(other)s are on the same scorecard: take one of them off it first.",
            one=source.name,
            other=target.name,
        )
        raise Conflict("same_scorecard", message, "name")


def _merge(source: Bowler, target: Bowler) -> None:
    Scorecard.objects.filter(lines__bowler=source).update(version=F("version") + 1)
    _require_apart(source, target)
    source.lines.update(bowler=target)
    _pass_on_changes(source, target)
    source.delete()


def _pass_on_changes(source: Bowler, target: Bowler) -> None:
    """So that what was done under the old name can still be undone."""
    old, new = str(source.pk), str(target.pk)
    changes = Change.objects.filter(scorecard__owner=source.owner_id, before__icontains=old)
    renamed = Replace(Cast("before", TextField()), Value(old), Value(new))
    changes.exclude(before__icontains=new).update(before=Cast(renamed, JSONField()))
