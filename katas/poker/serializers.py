import re
from typing import Any

from rest_framework import serializers

from cards.api import CardsField
from config.core.input.limits import BODY_BYTES
from config.core.web.api.serializers import StrictSerializer
from katas.poker.judge import MAX_HANDS, Entry, Hand
from katas.poker.lines import MAX_WEB_CHARACTERS, JudgedLine
from katas.poker.models import TEXT_LENGTH, Showdown
from katas.poker.strength import LADDERS, Category
from katas.serializers import fields_from

_NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")


class PokerEntrySerializer(StrictSerializer):
    name = serializers.CharField(max_length=TEXT_LENGTH, allow_blank=True, default="")
    cards = CardsField(max_length=52)

    def validate(self, attrs: dict[str, Any]) -> Entry:
        return Entry(**attrs)


class PokerHandsSerializer(StrictSerializer):
    hands = serializers.ListField(child=PokerEntrySerializer(), min_length=1, max_length=MAX_HANDS)
    ace_low = serializers.BooleanField(default=True, help_text="Whether A-2-3-4-5 is a straight.")

    examples = {
        "Two hands": {
            "hands": [
                {"name": "Black", "cards": "2H 3D 5S 9C KD"},
                {"name": "White", "cards": "2C 3H 4S 8C AH"},
            ]
        }
    }


class PokerDealSerializer(StrictSerializer):
    size = serializers.IntegerField(
        min_value=min(LADDERS), max_value=max(LADDERS), default=5, help_text="2 or 5 cards."
    )
    hands = serializers.IntegerField(min_value=1, max_value=MAX_HANDS, default=2)


class LongTextField(serializers.CharField):
    """DRF looks for lone surrogates a character at a time, which is too slow for megabytes."""

    def run_validators(self, value: Any) -> None:
        if len(value) > BODY_BYTES or _NOT_TEXT.search(value):
            super().run_validators(value)


class PokerTextSerializer(StrictSerializer):
    text = LongTextField(
        max_length=BODY_BYTES,
        trim_whitespace=False,
        help_text=f"One showdown a line, in at most {MAX_WEB_CHARACTERS:,} characters.",
    )
    ace_low = serializers.BooleanField(default=True)

    examples = {"Two lines": {"text": "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH\n6C 7D AH JD"}}


class NewShowdownSerializer(PokerHandsSerializer):
    title = serializers.CharField(max_length=TEXT_LENGTH, allow_blank=True, default="")


class ShowdownTitleSerializer(StrictSerializer):
    title = serializers.CharField(max_length=TEXT_LENGTH, allow_blank=True, required=False)

    examples = {"A new title": {"title": "Friday"}}


class PokerHandSerializer(serializers.Serializer[Hand]):
    name = serializers.CharField()
    cards = serializers.ListField(child=serializers.CharField(), source="codes")
    category = serializers.ChoiceField([category.value for category in Category])
    category_name = serializers.CharField(source="category.label", help_text="Translated.")
    outcome = serializers.CharField(help_text="`win`, `draw` or `lose`.")


class PokerJudgementSerializer(serializers.Serializer[Any]):
    winners = serializers.ListField(child=serializers.IntegerField(), help_text="Hands' indexes.")
    verdict = serializers.CharField()
    deciding_rank = serializers.CharField(source="deciding_rank.code", allow_null=True)
    hands = PokerHandSerializer(many=True)
    report = serializers.ListField(
        child=serializers.CharField(), help_text="The lines that the `poker` command prints."
    )
    warnings = serializers.ListField(child=serializers.CharField())


class PokerLineSerializer(serializers.Serializer[JudgedLine]):
    number = serializers.IntegerField()
    judgement = PokerJudgementSerializer(allow_null=True)
    code = serializers.CharField(source="refusal.code", allow_null=True)
    detail = serializers.CharField(source="refusal", allow_null=True)


class PokerLinesSerializer(serializers.Serializer[Any]):
    lines = PokerLineSerializer(many=True)


class ShowdownSerializer(serializers.Serializer[Showdown]):
    id = serializers.UUIDField()
    title = serializers.CharField()
    ace_low = serializers.BooleanField()
    created_at = serializers.DateTimeField()

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | fields_from("judgement", PokerJudgementSerializer)
