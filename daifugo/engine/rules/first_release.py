"""Rule sets as release 1.0.0 stored and exported them."""

from collections.abc import Mapping
from typing import Any

from daifugo.engine.rules.options import Rules
from daifugo.engine.rules.presets import PRESETS, preset_of


def stored_rules(options: Mapping[str, Any]) -> Rules:
    """As `Rules.from_json`, but a preset stored before there were `titles` gets its own."""
    rules = Rules.from_json(options)
    preset = None if "titles" in options else preset_of(rules)
    return PRESETS[preset].rules if preset else rules
