"""The shapes of requests about clubs. Services check what the values mean."""

from rest_framework import serializers

from config.core.web.api.serializers import StrictSerializer
from daifugo import engine
from daifugo.api.rules import RulesChangeRequest, RulesRequest
from daifugo.clubs import limits
from daifugo.clubs.models import Ranking, Shows


def _nicknames(help_text: str, most: int) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), max_length=most, help_text=help_text
    )


def _hold() -> serializers.BooleanField:
    return serializers.BooleanField(default=False, help_text="The tables wait to be arranged.")


class ChangeClubRequest(RulesChangeRequest):
    name = serializers.CharField(required=False)
    ranking = serializers.ChoiceField(Ranking.choices, required=False, help_text="Of the season.")
    least_rounds = serializers.IntegerField(required=False, help_text="For a ranking by share.")

    examples = {
        "One more rule": {"rules": {"suit_lock": True}},
        "Rank by share": {"ranking": "share", "least_rounds": 10},
    }


class NewClubRequest(RulesRequest):
    name = serializers.CharField()
    nickname = serializers.CharField(help_text="The caller's.")

    examples = {"A club": {"name": "Friday circle", "nickname": "Aki"}}


class NewMemberRequest(StrictSerializer):
    nickname = serializers.CharField()

    examples = {"Someone with no device": {"nickname": "Ben"}}


class NewMembersRequest(StrictSerializer):
    nicknames = _nicknames("Those of present members are skipped.", limits.MEMBERS)

    examples = {"Three people": {"nicknames": ["Ben", "Dan", "Emi"]}}


class BoardRequest(StrictSerializer):
    pinned_note = serializers.CharField(required=False, allow_blank=True)
    meets_at = serializers.DateTimeField(required=False, allow_null=True)
    call_link = serializers.CharField(required=False, allow_blank=True, help_text="Only `https`.")

    examples = {"A note": {"pinned_note": "Room 204 this week."}}


class JoinClubRequest(NewMemberRequest):
    claim = serializers.BooleanField(
        default=False,
        help_text="Ask the owners to be the member of that nickname, if they have no device.",
    )

    examples = {"Join": {"nickname": "Chie"}}


class ChangeMemberRequest(StrictSerializer):
    nickname = serializers.CharField(required=False)
    is_owner = serializers.BooleanField(required=False)

    examples = {"Rename": {"nickname": "Akiko"}}


class SitterRequest(StrictSerializer):
    member = serializers.CharField(help_text="A nickname.")

    examples = {"Someone with no device": {"member": "Ben"}}


class JoinRecordsRequest(StrictSerializer):
    other = serializers.IntegerField(help_text="The number of the member whose rounds move.")
    other_device = serializers.BooleanField(
        default=False, help_text="If both have a device, keep the other's. The caller's is kept."
    )
    keep_meetings = serializers.BooleanField(
        default=False, help_text="Leave any round in which they met as it is. Else it is a 409."
    )

    examples = {"Even if they met": {"other": 2, "keep_meetings": True}}


class OrderRequest(StrictSerializer):
    order = _nicknames("Nicknames, first place first.", engine.MAX_PLAYERS)

    examples = {"Ben won": {"order": ["Ben", "Aki"]}}


class NewRoundRequest(OrderRequest):
    key = serializers.CharField(
        default="", max_length=limits.KEY_LENGTH, help_text="Makes a retry safe."
    )
    championship = serializers.IntegerField(
        required=False, allow_null=True, help_text="Its number. `order` is then one of its tables."
    )
    played_at = serializers.DateTimeField(
        required=False, help_text="If not now. It decides the season, and the order of rating."
    )

    examples = {"Aki won": {"order": ["Aki", "Ben"]}}


class VoidRequest(StrictSerializer):
    void = serializers.BooleanField(default=True)

    examples = {"Void it": {"void": True}, "Count it again": {"void": False}}


class DrawRequest(StrictSerializer):
    people = _nicknames("The nicknames of those who play.", limits.MEMBERS)
    by_score = serializers.BooleanField(default=False)
    real_cards = serializers.BooleanField(default=False)
    table_size = serializers.IntegerField(default=limits.TABLE_SIZE)
    rounds = serializers.IntegerField(
        source="round_count",
        required=False,
        allow_null=True,
        help_text="By default 3, or null if the club's rules have `target_points`.",
    )
    hold = _hold()
    stop = serializers.BooleanField(default=False, help_text="Drop the rounds in play.")
    after = serializers.IntegerField(required=False)

    examples = {"Two people": {"people": ["Aki", "Ben"], "after": 0}}


class TablePlanRequest(StrictSerializer):
    names = _nicknames("With none, there is no table of this number.", engine.MAX_PLAYERS)
    real_cards = serializers.BooleanField(default=False)


class ArrangementRequest(StrictSerializer):
    tables = serializers.ListField(
        child=TablePlanRequest(), max_length=limits.MEMBERS // 2, help_text="From table 1."
    )
    start = serializers.BooleanField(default=True, help_text="Start them, if they are held.")

    examples = {"With real cards": {"tables": [{"names": ["Aki", "Ben"], "real_cards": True}]}}


class ChampionshipRequest(StrictSerializer):
    name = serializers.CharField()
    entrants = _nicknames("Members' nicknames.", limits.MEMBERS)
    sets = serializers.IntegerField(default=limits.QUALIFYING_SETS, help_text="Before the final.")
    rounds = serializers.IntegerField(
        source="round_count", default=limits.SET_ROUNDS, help_text="In each set, and in the final."
    )
    finalists = serializers.IntegerField(default=limits.TABLE_SIZE)
    table_size = serializers.IntegerField(default=limits.TABLE_SIZE)
    real_cards = serializers.BooleanField(default=False)
    hold = _hold()

    examples = {"Two people": {"name": "Autumn cup", "entrants": ["Aki", "Ben"], "finalists": 2}}


class AdvanceRequest(StrictSerializer):
    force = serializers.BooleanField(default=False, help_text="Even with a table unfinished.")
    hold = _hold()
    after = serializers.CharField(required=False, help_text="The `stage` that is to end.")

    examples = {"Without waiting": {"force": True, "after": "set_1"}}


class EntrantRequest(StrictSerializer):
    member = serializers.CharField(help_text="A nickname.")

    examples = {"Ben": {"member": "Ben"}}


class ScreenRequest(StrictSerializer):
    shows = serializers.ChoiceField(Shows.choices, required=False)
    qr = serializers.BooleanField(required=False, help_text="Show a QR code to join the club.")

    examples = {"With a QR code": {"qr": True}}


class SeasonRequest(StrictSerializer):
    name = serializers.CharField(default="", allow_blank=True)

    examples = {"A named season": {"name": "Spring"}}


class ScopeQuery(StrictSerializer):
    season = serializers.CharField(
        default="", allow_blank=True, help_text="A season's number, or `all`; else this season."
    )
