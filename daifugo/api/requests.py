"""The shapes of requests about games. Services check what the values mean."""

from rest_framework import serializers

from cards.api import CardsField
from config.core.web.api.pagination import PageQuery
from config.core.web.api.serializers import StrictSerializer
from daifugo import bots, engine
from daifugo.api.rules import RulesChangeRequest, RulesRequest
from daifugo.models import Status
from daifugo.services.games import BOT_DELAY_MS

BOT_HELP = f"One of: {', '.join(bots.BOTS)}."


class SeatPlanRequest(StrictSerializer):
    name = serializers.CharField(
        required=False, allow_null=True, help_text="Makes the seat the caller's."
    )
    bot = serializers.CharField(required=False, allow_null=True, help_text=BOT_HELP)
    member = serializers.CharField(
        required=False,
        allow_null=True,
        help_text="With `club`: the nickname of the member for whom a named seat counts, or null "
        "for a visitor. The first named seat without it is the caller's, and others are visitors'.",
    )


class NewGameRequest(RulesRequest):
    seats = serializers.ListField(child=SeatPlanRequest(), help_text="2 to 8; `{}` is open.")
    rounds = serializers.IntegerField(
        source="round_count", default=1, allow_null=True, help_text="Null: until the host stops it."
    )
    turn_seconds = serializers.IntegerField(required=False, allow_null=True)
    bot_delay_ms = serializers.IntegerField(default=BOT_DELAY_MS)
    hints = serializers.BooleanField(default=False, help_text="Allow hints among people.")
    deals = serializers.ListField(child=serializers.ListField(child=CardsField()), required=False)
    leader = serializers.IntegerField(required=False, allow_null=True)
    club = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="A club of the caller's, for which it counts. Its rules stand in for `preset`.",
    )

    examples = {
        "A staged game against a bot": {
            "seats": [{"name": "Aki"}, {"bot": "normal"}],
            "deals": [[["S8", "D5"], ["H9", "CK"]]],
            "leader": 0,
        },
        "A table for friends": {"preset": "party", "rounds": 3, "seats": [{"name": "Aki"}, {}, {}]},
    }


class BranchRequest(StrictSerializer):
    after_move = serializers.IntegerField(
        help_text="A move's number in the history; 0 is the deal."
    )
    seat = serializers.IntegerField(
        required=False, allow_null=True, help_text="The caller's. By default, the one to act."
    )
    round = serializers.IntegerField(
        required=False, allow_null=True, help_text="Needed only for the deal of a later round."
    )

    examples = {"From the first round’s deal": {"after_move": 0, "seat": 0}}


class SeatQuery(StrictSerializer):
    seat = serializers.IntegerField(required=False)


class GamesQuery(PageQuery):
    status = serializers.ListField(
        child=serializers.ChoiceField(Status.values),
        default=list,
        help_text="Only games with this status. Repeat it for several.",
    )


class HistoryQuery(SeatQuery):
    after = serializers.IntegerField(default=0, min_value=0, max_value=2**31 - 1)


class MoveRequest(StrictSerializer):
    action = serializers.ChoiceField([action.value for action in engine.Action])
    cards = CardsField(default=list)
    ranks = CardsField(default=list)
    seat = serializers.IntegerField(required=False, allow_null=True)
    version = serializers.IntegerField(required=False, allow_null=True)

    examples = {"The staged game’s first move": {"action": "play", "cards": ["S8"]}}


class JoinRequest(StrictSerializer):
    name = serializers.CharField()
    another = serializers.BooleanField(default=False, help_text="Take one more seat.")
    program = serializers.BooleanField(default=False, help_text="Show the seat as a program's.")

    examples = {"Take a seat": {"name": "Ben"}}


class ChangeRequest(RulesChangeRequest):
    rounds = serializers.IntegerField(
        source="round_count",
        required=False,
        allow_null=True,
        help_text="Of the current game, with those already played. Null: until the host stops it.",
    )
    turn_seconds = serializers.IntegerField(required=False, allow_null=True)
    bots = serializers.ListField(
        child=serializers.CharField(help_text=BOT_HELP),
        required=False,
        help_text="The level of each bot that the table is to have. Only once it is in play.",
    )
    seat_order = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="This game's seats, in their new order. Only once the game is in play.",
    )
    last_gives_way = serializers.BooleanField(
        required=False, help_text="Last place gives its seat to whoever is first in the queue."
    )

    examples = {"Add a rule, and play on": {"rules": {"five_skip": True}, "rounds": None}}


class SitOutRequest(StrictSerializer):
    seat = serializers.IntegerField(required=False, allow_null=True)

    examples = {"All of my seats": {}}


class MoreRequest(StrictSerializer):
    rounds = serializers.IntegerField(
        source="round_count", default=1, allow_null=True, help_text="Null: until the host stops it."
    )

    examples = {"Three more": {"rounds": 3}}


class HoldRequest(StrictSerializer):
    on = serializers.BooleanField()

    examples = {"Hold the next pause": {"on": True}}


class CallLinkRequest(StrictSerializer):
    call_link = serializers.CharField(allow_blank=True)

    examples = {"A call": {"call_link": "https://meet.example.com/friday"}}


class BotRequest(StrictSerializer):
    bot = serializers.CharField(required=False, allow_null=True, help_text=BOT_HELP)

    examples = {"An easy bot": {"bot": "easy"}}


class AwayRequest(StrictSerializer):
    away = serializers.BooleanField()

    examples = {"Let a bot play": {"away": True}, "Take the seat back": {"away": False}}


class AutoPassRequest(StrictSerializer):
    on = serializers.BooleanField()

    examples = {"On": {"on": True}}


class HintsRequest(StrictSerializer):
    allowed = serializers.BooleanField()

    examples = {"Allow": {"allowed": True}}
