from daifugo.admin import texts
from daifugo.admin.games import GameAdmin
from daifugo.admin.rule_sets import RuleSetAdmin

__all__ = ["GameAdmin", "RuleSetAdmin", "texts"]
