"""The shapes of replies about games, for the schema. `engine.rest_view` builds the view."""

from collections.abc import Iterable
from typing import Any

from rest_framework import serializers

from daifugo import engine
from daifugo.api.rules import RulesField
from daifugo.models import Status
from daifugo.selectors.visibility import PAUSE

STACKED_HELP = "Under `four_clears`: how many cards of the pile’s rank lie directly beneath it."


def words(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def one_of(codes: Iterable[str]) -> serializers.CharField:
    """Later releases may add codes, so the schema lists them without forbidding others."""
    return serializers.CharField(help_text=f"One of: {', '.join(codes)}.")


def effects() -> serializers.ListField:
    return serializers.ListField(child=one_of(engine.Effect))


class Reply(serializers.Serializer[Any]):
    pass


class Loss(Reply):
    seat = serializers.IntegerField()
    cards = words()


class Exit(Reply):
    seat = serializers.IntegerField()
    reason = one_of(engine.Reason)


class HistoryEntry(Reply):
    number = serializers.IntegerField()
    round = serializers.IntegerField()
    seat = serializers.IntegerField()
    action = one_of(engine.Action)
    cards = words(allow_null=True, help_text="Null for a gift that the viewer may not see.")
    ranks = words()
    count = serializers.IntegerField()
    effects = effects()
    automatic = serializers.BooleanField(help_text="A timeout's move, or a tribute.")
    to = serializers.IntegerField(allow_null=True)
    skipped = serializers.ListField(child=serializers.IntegerField())
    bombed = Loss(many=True)
    exits = Exit(many=True)
    house_rules = words(help_text="The names of the house rules that fired.")
    fired = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="Their indexes in `rules.house_rules`. Moves saved by release 1.1.0 lack it.",
    )
    laid_down = Loss(many=True, help_text="The rest of a hand that a house rule put out.")
    received = words(allow_null=True, help_text="A blind exchange’s tribute; null if secret.")


class History(Reply):
    results = HistoryEntry(many=True)
    next = serializers.URLField(allow_null=True)


class Reading(Reply):
    cards = words()
    effects = effects()
    foul = serializers.BooleanField()
    house_rules = words(required=False, help_text="The names of any that would fire.")
    fired = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="In place of `house_rules`, where names could take the view past 5 MB: "
        "their positions in `rules.house_rules`, from 0.",
    )


class LegalPlay(Reply):
    cards = words()
    readings = Reading(many=True)


class Pick(Reply):
    min = serializers.IntegerField()
    max = serializers.IntegerField()
    to = serializers.IntegerField(required=False, help_text="In the phase give: who receives.")

    def get_fields(self) -> dict[str, Any]:
        offer = words(required=False, help_text="In the phase take: the cards on offer.")
        return super().get_fields() | {"from": offer}  # a word that Python keeps for itself


class Locks(Reply):
    suits = words()
    number = serializers.BooleanField()


class Player(Reply):
    name = serializers.CharField(allow_null=True)
    bot = serializers.CharField(allow_null=True)
    cards = serializers.IntegerField()
    state = one_of(engine.SeatState)
    points = serializers.IntegerField()
    open = serializers.BooleanField()
    away = serializers.BooleanField(help_text="A bot is standing in for this person.")
    yours = serializers.BooleanField()
    program = serializers.BooleanField(help_text="Someone’s program holds this seat.")
    temperature = serializers.FloatField(help_text="Above 0, the bot is `hard` made weaker.")


class Result(Exit):
    title = one_of(engine.Title)
    points = serializers.IntegerField()


class GameView(Reply):
    id = serializers.UUIDField()
    version = serializers.IntegerField()
    status = one_of(Status.values)
    rules = RulesField()
    staged = serializers.BooleanField()
    locked = serializers.BooleanField(help_text="No hints, changes, newcomers or stand-ins.")
    round = serializers.IntegerField(help_text="From 1; 0 until the game starts.")
    rounds = serializers.IntegerField(allow_null=True, help_text="Null: until the host stops it.")
    turn = serializers.IntegerField(allow_null=True)
    leader = serializers.IntegerField(allow_null=True)
    direction = serializers.IntegerField()
    order = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="The seats as play goes round them while `direction` is 1. `reseat` changes it.",
    )
    phase = one_of([*(phase for phase in engine.Phase if phase is not engine.Phase.OVER), PAUSE])
    pick = Pick(allow_null=True)
    countering = serializers.BooleanField(help_text="Whether only counters are legal.")
    pile = words()
    pile_seat = serializers.IntegerField(allow_null=True)
    revolution = serializers.BooleanField()
    jack_back = serializers.BooleanField()
    locks = Locks()
    must_match = serializers.BooleanField(
        help_text="Whether the seat to act may follow only with the pile’s rank."
    )
    stacked = serializers.IntegerField(help_text=STACKED_HELP)
    gone = words(help_text="The cards that have left play face up this round.")
    recent = HistoryEntry(many=True)
    seat = serializers.IntegerField(allow_null=True)
    hand = words()
    legal_plays = LegalPlay(many=True)
    can_pass = serializers.BooleanField()
    seats = Player(many=True)
    results = serializers.ListField(child=Result(many=True))
    turn_seconds = serializers.IntegerField(allow_null=True)
    deadline = serializers.DateTimeField(allow_null=True)
    hints = serializers.BooleanField()
    host = serializers.BooleanField(help_text="Whether the caller is the host.")
    auto_pass = serializers.BooleanField()
    rematch = serializers.UUIDField(allow_null=True)
    next_game = serializers.UUIDField(allow_null=True, help_text="Where the evening goes on.")


class Hint(Reply):
    action = one_of(engine.Action)
    cards = words()
    ranks = words()
    reason = serializers.CharField(help_text="A stable code.")
    detail = serializers.CharField(help_text="A sentence for people.")


class GameSummary(Reply):
    id = serializers.UUIDField()
    status = one_of(Status.values)
    round = serializers.IntegerField()
    rounds = serializers.IntegerField(source="round_count", allow_null=True)
    turn = serializers.IntegerField(allow_null=True)
    names = words()
    points = serializers.ListField(child=serializers.IntegerField())
    created_at = serializers.DateTimeField()
    updated_at = serializers.DateTimeField()
