"""The shapes of requests about clubs. Services check what the values mean."""

from rest_framework import serializers

from config.core.web.api.serializers import StrictSerializer
from daifugo import engine
from daifugo.api.rules import RulesChangeRequest, RulesRequest
from daifugo.clubs import limits


def _nicknames(help_text: str, most: int) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), max_length=most, help_text=help_text
    )


class ChangeClubRequest(RulesChangeRequest):
    name = serializers.CharField(required=False)

    examples = {"One more rule": {"rules": {"suit_lock": True}}}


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
        source="round_count", default=limits.SET_ROUNDS, allow_null=True
    )
    after = serializers.IntegerField(required=False)

    examples = {"Two people": {"people": ["Aki", "Ben"], "after": 0}}


class SeasonRequest(StrictSerializer):
    name = serializers.CharField(default="", allow_blank=True)

    examples = {"A named season": {"name": "Spring"}}


class ScopeQuery(StrictSerializer):
    season = serializers.CharField(
        default="", allow_blank=True, help_text="A season's number, or `all`; else this season."
    )
