"""Rules in requests and replies. The schema derives from the options; the engine checks values."""

from collections.abc import Iterable, Mapping
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from config.core.web.api.serializers import StrictSerializer
from daifugo import engine
from daifugo.engine.rules import house_rules

Schema = dict[str, Any]
PRESET_HELP = f"One of: {', '.join(engine.PRESETS)}."


def _object(*required: str, **properties: Schema) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": list(required)} if required else {})


def _one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(map(str, values))}


def _whole(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _list(items: Schema, most: int) -> Schema:
    return {"type": "array", "items": items, "maxItems": most}


_PATTERN = _object(
    rank=_one_of(house_rules.PATTERN_RANKS) | {"description": "`JK` means jokers alone."},
    shape=_one_of(house_rules.PATTERN_SHAPES),
    min=_whole(1, house_rules.MAX_MATCHING),
    max=_whole(1, house_rules.MAX_MATCHING),
    suits=_list(_one_of(house_rules.PATTERN_SUITS), len(house_rules.PATTERN_SUITS)),
    natural={"type": "boolean", "description": "It holds no joker."},
)
_POWER = _object("do", do=_one_of(engine.Do), count=_whole(1, house_rules.MAX_COUNT))
_HOUSE_RULE = _object(
    "name",
    "when",
    name={"type": "string", "minLength": 1, "maxLength": house_rules.MAX_RULE_NAME},
    when=_PATTERN | {"description": "What the play must match."},
    on=_PATTERN | {"description": "What the pile must match."},
    order=_one_of(house_rules.ORDERS),
    beats={"type": "boolean", "description": "It may go on the pile, whatever that is."},
    then=_list(_POWER, len(engine.Do)),
)


def _option_schema(option: engine.Option) -> Schema:
    choices = list(option.choices)
    choice = {"type": "integer" if isinstance(option.default, int) else "string", "enum": choices}
    by_kind: dict[engine.Kind, Schema] = {
        engine.Kind.SWITCH: {"type": "boolean"},
        engine.Kind.CHOICE: choice,
        engine.Kind.SEVERAL: {"type": "array", "items": choice},
        engine.Kind.POINTS: {"type": "array", "items": {"type": "integer"}, "nullable": True},
        engine.Kind.NUMBER: _whole(0, option.most),
        engine.Kind.HOUSE_RULES: _list(_HOUSE_RULE, engine.MAX_HOUSE_RULES),
    }
    return by_kind[option.kind] | {"description": option.explanation.message}


@extend_schema_field(
    _object(**{key: _option_schema(option) for key, option in engine.OPTIONS.items()}),
    component_name="Rules",
)
class RulesField(serializers.DictField):
    pass


@extend_schema_field(_HOUSE_RULE, component_name="HouseRule")
class HouseRuleField(serializers.DictField):
    pass


class RulesRequest(StrictSerializer):
    """A preset and changes to it, which arrive as one `engine.Rules` under `rules`."""

    preset = serializers.CharField(default=engine.DEFAULT_PRESET, help_text=PRESET_HELP)
    rules = RulesField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs["rules"] = engine.rules_for(attrs.pop("preset"), attrs.get("rules"))
        return attrs


class RulesChangeRequest(StrictSerializer):
    """`rules` changes the present ones, or those of `preset` if that is sent."""

    preset = serializers.CharField(required=False, help_text=PRESET_HELP)
    rules = RulesField(required=False)


def changed_rules(current: engine.Rules, fields: Mapping[str, Any]) -> engine.Rules | None:
    """What a `RulesChangeRequest` makes of these rules, or None if it leaves them alone."""
    if "preset" in fields:
        return engine.rules_for(fields["preset"], fields.get("rules"))
    if "rules" in fields:
        return engine.Rules.from_json(current.to_json() | fields["rules"])
    return None
