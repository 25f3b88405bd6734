from itertools import chain, count

from django.contrib.auth.models import User
from django.db import transaction

from config.core.accounts.ownership import rename_record, require_owner, require_room
from config.core.errors import Conflict
from config.core.input.limits import NAME_LENGTH, clean_name
from config.core.text import phrase
from daifugo import engine
from daifugo.models import RuleSet

# As much of a name as leaves room for a copy's number.
_STEM = NAME_LENGTH - len(" (1000)")


class NameInUse(Conflict):
    """Other rules are saved under this name."""


@transaction.atomic
def save_rule_set(*, owner: User, name: str, rules: engine.Rules, replace: bool = True) -> RuleSet:
    """Keep the rules under this name. Other rules that had it are replaced, or else refuse this."""
    name = clean_name(name)
    kept = RuleSet.objects.filter(owner=owner, name=name).first()
    if kept is None:
        require_room(RuleSet, owner)
    elif not replace and kept.parsed_rules != rules:
        why = phrase("You have already saved other rules as “%(name)s”.", name=name)
        raise NameInUse("name_taken", why, "name")
    defaults = {"rules": rules.to_json()}
    return RuleSet.objects.update_or_create(owner=owner, name=name, defaults=defaults)[0]


@transaction.atomic
def change_rule_set(
    *,
    rule_set: RuleSet,
    guest: User | None,
    name: str | None = None,
    rules: engine.Rules | None = None,
) -> RuleSet:
    """Its link stays the same. Games that were made from it keep their own copy and title."""
    require_owner(rule_set, guest)
    if name is not None:
        rename_record(record=rule_set, field="name", text=name)
    if rules is not None:
        RuleSet.objects.filter(pk=rule_set.pk).update(rules=rules.to_json())
    rule_set.refresh_from_db()
    return rule_set


@transaction.atomic
def copy_rule_set(*, rule_set: RuleSet, owner: User) -> RuleSet:
    """A copy, numbered if its name is in use. Asked again, it gives the same one."""
    rules = rule_set.parsed_rules
    stem = rule_set.name[:_STEM].rstrip()
    own = RuleSet.objects.filter(owner=owner, name__startswith=stem)
    taken = {
        name
        for id, name, kept in own.values_list("pk", "name", "rules")
        if id == rule_set.pk or kept != rules.to_json()
    }
    names = chain([rule_set.name], (f"{stem} ({number})" for number in count(2)))
    return save_rule_set(owner=owner, name=next(n for n in names if n not in taken), rules=rules)
