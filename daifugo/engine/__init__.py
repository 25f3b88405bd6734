"""The rules of Daifugo: pure, immutable and free of Django. See docs/engine.md."""

from daifugo.engine.choices import Cause, Choice, Phase
from daifugo.engine.dealing import (
    Deal,
    carried_order,
    check_players,
    deal,
    staged_deal,
    start_round,
)
from daifugo.engine.errors import IllegalMove, UnreadableMove
from daifugo.engine.events import Event
from daifugo.engine.judging.rulings import Remark, Ruling, read_pile, rule_after, rule_on
from daifugo.engine.judging.verdicts import Verdict, compare, judge
from daifugo.engine.moves import PASS, Action, Move
from daifugo.engine.pile import Pile
from daifugo.engine.plays import Play, Shape
from daifugo.engine.results import (
    Reason,
    Result,
    Standing,
    Title,
    reaches_target,
    standings,
    title_for,
)
from daifugo.engine.rules.catalogue import CATALOGUE, Entry, house_rule_label
from daifugo.engine.rules.effects import Effect
from daifugo.engine.rules.house_reading import BadHouseRule, read_house_rule
from daifugo.engine.rules.house_rules import MAX_HOUSE_RULES, Do, HouseRule, Pattern, Power
from daifugo.engine.rules.option_kinds import MAX_PLAYERS, MIN_PLAYERS, Group, Kind, Option
from daifugo.engine.rules.options import OPTION_GROUPS, OPTIONS
from daifugo.engine.rules.presets import (
    DEFAULT_PRESET,
    PRESETS,
    Preset,
    nearest_preset,
    preset_of,
    rules_for,
    stored_rules,
)
from daifugo.engine.rules.rule_set import Rules
from daifugo.engine.snapshot import from_snapshot, to_snapshot
from daifugo.engine.state import Gift, Round
from daifugo.engine.turns import apply, check, legal_plays, replay
from daifugo.engine.view import (
    GameFacts,
    LegalPlay,
    Reading,
    SeatFacts,
    SeatState,
    SeatView,
    rest_view,
    view_of,
)
from daifugo.engine.view_size import check_hands

__all__ = [
    "CATALOGUE",
    "DEFAULT_PRESET",
    "MAX_HOUSE_RULES",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "OPTIONS",
    "OPTION_GROUPS",
    "PASS",
    "PRESETS",
    "Action",
    "BadHouseRule",
    "Cause",
    "Choice",
    "Deal",
    "Do",
    "Effect",
    "Entry",
    "Event",
    "GameFacts",
    "Gift",
    "Group",
    "HouseRule",
    "IllegalMove",
    "Kind",
    "LegalPlay",
    "Move",
    "Option",
    "Pattern",
    "Phase",
    "Pile",
    "Play",
    "Power",
    "Preset",
    "Reading",
    "Reason",
    "Remark",
    "Result",
    "Round",
    "Rules",
    "Ruling",
    "SeatFacts",
    "SeatState",
    "SeatView",
    "Shape",
    "Standing",
    "Title",
    "UnreadableMove",
    "Verdict",
    "apply",
    "carried_order",
    "check",
    "check_hands",
    "check_players",
    "compare",
    "deal",
    "from_snapshot",
    "house_rule_label",
    "judge",
    "legal_plays",
    "nearest_preset",
    "preset_of",
    "reaches_target",
    "read_house_rule",
    "read_pile",
    "replay",
    "rest_view",
    "rule_after",
    "rule_on",
    "rules_for",
    "staged_deal",
    "standings",
    "start_round",
    "stored_rules",
    "title_for",
    "to_snapshot",
    "view_of",
]
