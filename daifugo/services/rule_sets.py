from django.contrib.auth.models import User

from config.core.limits import clean_name
from config.core.owned import require_room
from daifugo import engine
from daifugo.models import RuleSet


def save_rule_set(*, owner: User, name: str, rules: engine.Rules) -> RuleSet:
    """Keep the rules under this name, replacing any that had it."""
    name = clean_name(name)
    if not RuleSet.objects.filter(owner=owner, name=name).exists():
        require_room(RuleSet, owner)
    defaults = {"rules": rules.to_json()}
    return RuleSet.objects.update_or_create(owner=owner, name=name, defaults=defaults)[0]
