"""Bots choose a move from a seat's view and the history that it may see. See docs/bots.md."""

from config.core.text import Phrase, phrase
from daifugo.bots.advice import Advice, Hint, Review, hint, review
from daifugo.bots.base import Bot, Budget, History
from daifugo.bots.easy import easy
from daifugo.bots.hard import hard, loosened
from daifugo.bots.loading import compiler
from daifugo.bots.master import master
from daifugo.bots.normal import normal

__all__ = [
    "BOTS",
    "BOT_LABELS",
    "DEFAULT_BOT",
    "SLOW_BOTS",
    "Advice",
    "Bot",
    "Budget",
    "Hint",
    "History",
    "Review",
    "available",
    "bot_for",
    "hint",
    "loosened",
    "review",
]

BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard, "master": master}
BOT_LABELS: dict[str, Phrase] = {
    "easy": phrase("Easy"),
    "normal": phrase("Normal"),
    "hard": phrase("Hard"),
    "master": phrase("Master"),
}
DEFAULT_BOT = "normal"
# These take a while, so a server runs them away from its requests.
SLOW_BOTS = frozenset({"hard", "master"})


def bot_for(level: str, temperature: float = 0) -> Bot:
    """The bot of a seat. Above 0, the temperature loosens `hard`."""
    return loosened(temperature) if temperature else BOTS[level]


def available() -> list[str]:
    """The levels that can play here. `master` needs Numba, and so do reviews."""
    return [level for level in BOTS if level != "master" or compiler.works]
