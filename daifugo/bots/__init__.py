"""Bots choose a move from a seat's view and the history that it may see. See docs/bots.md."""

from config.core.text import Phrase, phrase
from daifugo.bots.base import Bot, Budget, History
from daifugo.bots.easy import easy

__all__ = ["BOTS", "BOT_LABELS", "DEFAULT_BOT", "SLOW_BOTS", "Bot", "Budget", "History"]

BOTS: dict[str, Bot] = {"easy": easy, "normal": easy, "hard": easy}
BOT_LABELS: dict[str, Phrase] = {
    "easy": phrase("Easy"),
    "normal": phrase("Normal"),
    "hard": phrase("Hard"),
}
DEFAULT_BOT = "normal"
# These use their whole budget, so a server runs them away from its requests.
SLOW_BOTS = frozenset({"hard"})
