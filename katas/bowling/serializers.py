from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from config.core.input.limits import NAME_LENGTH
from config.core.web.api.serializers import StrictSerializer, require_one_of
from katas.bowling.engine.game import FRAMES, PINS, Ball, Game
from katas.bowling.engine.marks import write_game
from katas.bowling.engine.sheet import boxes
from katas.bowling.engine.spelling import MAX_MARKS
from katas.bowling.export import MAX_UTC_OFFSET
from katas.bowling.models import MAX_BOWLERS, Bowler, Line, Scorecard
from katas.bowling.selectors import Series, SeriesRow


class RollsSerializer(StrictSerializer):
    """Either `rolls` or `marks`."""

    rolls = serializers.ListField(child=serializers.IntegerField(), max_length=100, required=False)
    marks = serializers.CharField(max_length=MAX_MARKS, allow_blank=True, required=False)

    examples = {"Marks": {"marks": "X 7/ 9-"}, "Pin counts": {"rolls": [10, 7, 3, 9, 0]}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        require_one_of(attrs, "rolls", "marks")
        return attrs


class NewScorecardSerializer(StrictSerializer):
    bowlers = serializers.ListField(
        child=serializers.CharField(max_length=NAME_LENGTH), min_length=1, max_length=MAX_BOWLERS
    )

    examples = {"Two bowlers": {"bowlers": ["Aki", "Ben"]}}


class ScorecardChangeSerializer(StrictSerializer):
    version = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="If sent, the change is refused with 409 unless this is current.",
    )

    examples = {"Whatever the version": {}}


class LineChangeSerializer(ScorecardChangeSerializer):
    line = serializers.IntegerField(min_value=0, max_value=MAX_BOWLERS - 1)


class BallSerializer(ScorecardChangeSerializer):
    """`pins`, or `foul` on its own."""

    line = serializers.IntegerField(
        min_value=0, max_value=MAX_BOWLERS - 1, required=False, help_text="Default: whoever is up."
    )
    pins = serializers.IntegerField(required=False, help_text=f"0 to {PINS}.")
    foul = serializers.BooleanField(default=False)
    split = serializers.BooleanField(default=False)

    examples = {"Seven pins": {"pins": 7}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "pins" not in attrs and not attrs["foul"]:
            raise serializers.ValidationError({"pins": self.error_messages["required"]})
        ball = Ball(attrs.pop("pins", 0), attrs.pop("foul"), attrs.pop("split"))
        return attrs | {"ball": ball}


class BallCorrectionSerializer(LineChangeSerializer, BallSerializer):
    frame = serializers.IntegerField(min_value=1, max_value=FRAMES)
    position = serializers.IntegerField(min_value=1, max_value=3, help_text="Within the frame.")

    examples = {"The first ball": {"line": 0, "frame": 1, "position": 1, "pins": 1}}


class LineMarksSerializer(LineChangeSerializer):
    marks = serializers.CharField(max_length=MAX_MARKS, allow_blank=True)

    examples = {"Three frames": {"line": 0, "marks": "X 7/ 9-"}}


class FrameMarksSerializer(LineMarksSerializer):
    frame = serializers.IntegerField(min_value=1, max_value=FRAMES)

    examples = {"The first frame": {"line": 0, "frame": 1, "marks": "8-"}}


class AddedBowlerSerializer(ScorecardChangeSerializer):
    name = serializers.CharField(max_length=NAME_LENGTH)

    examples = {"A latecomer": {"name": "Chie"}}


class SkippedBowlerSerializer(LineChangeSerializer):
    skipped = serializers.BooleanField(default=True, help_text="False brings the bowler back.")

    examples = {"Skip": {"line": 0}, "Bring back": {"line": 0, "skipped": False}}


class RemovedBowlerSerializer(LineChangeSerializer):
    examples = {"The second bowler": {"line": 1}}


class ExportQuerySerializer(serializers.Serializer[Any]):
    utc_offset = serializers.IntegerField(
        min_value=-MAX_UTC_OFFSET,
        max_value=MAX_UTC_OFFSET,
        default=0,
        help_text="For the dates: minutes east of UTC, such as 540 in Tokyo.",
    )


class BowlerNameSerializer(StrictSerializer):
    name = serializers.CharField(max_length=NAME_LENGTH, required=False)
    merge = serializers.BooleanField(
        default=False, help_text="If you have a bowler of that name, give them this one's games."
    )

    examples = {"A new name": {"name": "Akiko"}}


class BowlingFrameSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    rolls = serializers.ListField(child=serializers.IntegerField(), source="pins")
    marks = serializers.ListField(child=serializers.CharField())
    score = serializers.IntegerField(allow_null=True, help_text="Running; null until known.")


class BowlingScoreSerializer(serializers.Serializer[Game]):
    total = serializers.IntegerField(help_text="The last running score.")
    complete = serializers.BooleanField()
    max_possible = serializers.IntegerField()
    marks = serializers.SerializerMethodField()
    frames = serializers.SerializerMethodField()

    def get_marks(self, game: Game) -> str:
        return write_game(game.frames)

    @extend_schema_field(BowlingFrameSerializer(many=True))
    def get_frames(self, game: Game) -> object:
        return BowlingFrameSerializer(boxes(game), many=True).data


class _Warned(serializers.Serializer[Any]):
    warnings = serializers.SerializerMethodField(
        help_text="Which way `10` was read, where that was in doubt."
    )

    def get_warnings(self, record: object) -> list[str]:
        return [str(warning) for warning in self.context["warnings"]]


class BowlingReadingSerializer(BowlingScoreSerializer, _Warned):
    pass


class ScorecardLineSerializer(serializers.Serializer[Line]):
    bowler = serializers.UUIDField(source="bowler_id")
    name = serializers.CharField(source="bowler.name")
    skipped = serializers.BooleanField()
    game = BowlingScoreSerializer()


class ScorecardSerializer(serializers.Serializer[Scorecard]):
    id = serializers.UUIDField()
    version = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    number = serializers.IntegerField(help_text="Within its series, from 1.")
    complete = serializers.BooleanField()
    turn = serializers.IntegerField(allow_null=True, help_text="The index of the line that is up.")
    lines = ScorecardLineSerializer(many=True)


class TypedScorecardSerializer(ScorecardSerializer, _Warned):
    pass


class SeriesRowSerializer(serializers.Serializer[SeriesRow]):
    name = serializers.CharField()
    scores = serializers.ListField(
        child=serializers.IntegerField(allow_null=True),
        help_text="Null for a game that the bowler has not finished, or was not in.",
    )
    total = serializers.IntegerField(help_text="Of the finished games.")


class SeriesSerializer(serializers.Serializer[Series]):
    games = ScorecardSerializer(many=True)
    bowlers = SeriesRowSerializer(many=True, source="rows")


class BowlerSerializer(serializers.Serializer[Bowler]):
    """Figures are over complete games, and null until there is one. Rates run from 0 to 1."""

    id = serializers.UUIDField()
    name = serializers.CharField()
    games = serializers.IntegerField(source="stats.games")
    average = serializers.IntegerField(source="stats.average", allow_null=True)
    high_game = serializers.IntegerField(source="stats.high_game", allow_null=True)
    strike_rate = serializers.FloatField(source="stats.strike_rate", allow_null=True)
    spare_rate = serializers.FloatField(source="stats.spare_rate", allow_null=True)
