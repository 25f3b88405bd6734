"""What "Play now" deals: the rules, bots and pace of the guest's last game alone with bots.

It is read from that game, so it follows the guest to any device, and nothing else is stored.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.translation import gettext as _

from config.core.accounts.ownership import owned_by
from config.core.text import listed
from daifugo import bots, engine
from daifugo.models import Game, RuleSet
from daifugo.pages.lobby.forms import PACES, PLAYERS, usual_rounds
from daifugo.pages.rules.forms import rules_query
from daifugo.selectors.games import last_solo_game
from daifugo.services.games import BOT_DELAY_MS
from daifugo.wording.descriptions import rules_name


@dataclass(frozen=True)
class UsualGame:
    rules: engine.Rules = engine.PRESETS[engine.DEFAULT_PRESET].rules
    title: str = ""
    saved: RuleSet | None = None
    levels: tuple[str, ...] = (bots.DEFAULT_BOT,) * (PLAYERS - 1)
    bot_delay_ms: int = BOT_DELAY_MS

    @classmethod
    def of(cls, guest: User | None) -> Self:
        game = last_solo_game(guest)
        if game is None:
            return cls()
        saved = _saved_set(game, guest)
        return cls(
            rules=(saved or game).parsed_rules,
            title=saved.name if saved else game.title,
            saved=saved,
            levels=tuple(seat.bot for seat in game.players if not seat.is_a_persons),
            # A game made over REST may have a pace that has no name.
            bot_delay_ms=min(PACES, key=lambda pace: abs(pace - game.evening.bot_delay_ms)),
        )

    @property
    def round_count(self) -> int | None:
        preset = engine.PRESETS.get(engine.preset_of(self.rules) or "")
        return usual_rounds(self.rules, preset.rounds if preset else None)

    @property
    def facts(self) -> list[str]:
        """The rules, any target, the bots and the pace, in words."""
        counts = Counter(self.levels).items()
        levels = listed(f"{bots.BOT_LABELS[level]} ×{count}" for level, count in counts)
        target = self.rules.target_points
        return [
            self.title or str(rules_name(engine.preset_of(self.rules))),
            *([_("Target: %(points)d") % {"points": target}] if target else []),
            _("Bots: %(levels)s") % {"levels": levels},
            _("Pace: %(pace)s") % {"pace": PACES[self.bot_delay_ms]},
        ]

    @property
    def form_url(self) -> str:
        """The whole form, filled in with all this."""
        query = {
            **({"preset": self.saved.pk} if self.saved else rules_query(self.rules)),
            **{f"seat_{number}": level for number, level in enumerate(self.levels, 1)},
            "players": len(self.levels) + 1,
            "bot_delay_ms": self.bot_delay_ms,
        }
        return f"{reverse('daifugo:new_game')}?{urlencode(query, doseq=True)}"


def _saved_set(game: Game, guest: User | None) -> RuleSet | None:
    """The set that the game was made from, though its rules or its name have changed since."""
    if not game.title:
        return None
    own = owned_by(RuleSet.objects.all(), guest)
    return own.filter(name=game.title).first() or own.filter(rules=game.rules).first()
