from daifugo.models.games import Game, Seat, Status
from daifugo.models.history import DealtCard, Move, Round
from daifugo.models.reviews import Review
from daifugo.models.rule_sets import RuleSet

__all__ = ["DealtCard", "Game", "Move", "Review", "Round", "RuleSet", "Seat", "Status"]
