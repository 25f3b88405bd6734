from daifugo.admin import texts
from daifugo.admin.evenings import EveningAdmin
from daifugo.admin.games import GameAdmin
from daifugo.admin.rule_sets import RuleSetAdmin

__all__ = ["EveningAdmin", "GameAdmin", "RuleSetAdmin", "texts"]
