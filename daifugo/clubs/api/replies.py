"""What the routes about clubs answer with. Members alone get any of it."""

from typing import Any

from rest_framework import serializers

from config.core.web.http import public_url
from daifugo.api.rules import RulesField
from daifugo.clubs.models import (
    Application,
    Championship,
    Club,
    Member,
    Note,
    Placing,
    Ranking,
    Round,
    Season,
)
from daifugo.clubs.selectors.championships import Progress


class ClubMember(serializers.ModelSerializer[Member]):
    nickname = serializers.CharField(source="__str__")
    has_device = serializers.BooleanField()

    class Meta:
        model = Member
        fields = ("number", "nickname", "is_owner", "has_device")


class ClubMembers(serializers.Serializer[Any]):
    results = ClubMember(many=True)


class ClubSeason(serializers.ModelSerializer[Season]):
    name = serializers.CharField(source="__str__")

    class Meta:
        model = Season
        fields = ("number", "name", "started_at", "ranking", "least_rounds")


class ClubSummary(serializers.ModelSerializer[Club]):
    class Meta:
        model = Club
        fields: tuple[str, ...] = ("id", "name", "created_at")


class ClubDetail(ClubSummary):
    invite = serializers.UUIDField(help_text="What `join/` takes: `id`, until the link is renewed.")
    link = serializers.SerializerMethodField()
    rules = RulesField()
    members = ClubMember(many=True, source="present")
    seasons = ClubSeason(many=True, source="all_seasons")

    class Meta(ClubSummary.Meta):
        fields = (
            *ClubSummary.Meta.fields,
            *("invite", "link", "rules", "members", "seasons"),
            *("pinned_note", "meets_at", "call_link"),
        )

    def get_link(self, club: Club) -> str:
        return public_url(self.context["request"], club.invite_url)


class ClubApplication(serializers.ModelSerializer[Application]):
    number = serializers.IntegerField(source="pk")
    member = serializers.CharField()
    is_return = serializers.BooleanField(help_text="After removal. Otherwise it is a claim.")

    class Meta:
        model = Application
        fields = ("number", "member", "is_return", "made_at")


class ClubCredit(serializers.Serializer[Any]):
    number = serializers.IntegerField(source="pk")
    holder = serializers.IntegerField(source="person.guest_id", help_text="Who has the seat now.")
    member = serializers.CharField()
    evening = serializers.UUIDField(source="booking.evening_id")


class ClubApprovals(serializers.Serializer[Any]):
    requests = ClubApplication(many=True)
    credits = ClubCredit(many=True)


class ClubSitter(serializers.Serializer[Any]):
    name = serializers.CharField(source="person")
    member = serializers.CharField(allow_null=True, help_text="For whom their rounds count now.")
    needs_approval = serializers.BooleanField(help_text="The seat has changed devices.")


class ClubSitters(serializers.Serializer[Any]):
    results = ClubSitter(many=True)


class ClubPlacing(serializers.ModelSerializer[Placing]):
    name = serializers.CharField(source="member")

    class Meta:
        model = Placing
        fields = ("name", "place", "points")


class ClubRound(serializers.ModelSerializer[Round]):
    real_cards = serializers.BooleanField()
    placings = ClubPlacing(many=True)

    class Meta:
        model = Round
        fields = ("number", "played_at", "real_cards", "game", "corrected", "void", "placings")


class ClubNotice(serializers.ModelSerializer[Note]):
    text = serializers.CharField(source="__str__")

    class Meta:
        model = Note
        fields = ("kind", "made_at", "text")


class SheetRow(serializers.Serializer[Any]):
    name = serializers.CharField(source="member")
    rounds = serializers.IntegerField(source="record.rounds")
    points = serializers.IntegerField(source="record.points")
    firsts = serializers.IntegerField(source="record.firsts")
    mean_place = serializers.FloatField(source="record.mean_place", allow_null=True)


class ClubStanding(SheetRow):
    rank = serializers.IntegerField(allow_null=True, help_text="Null with no rounds.")
    share = serializers.FloatField(
        source="record.share", allow_null=True, help_text="The mean, from 0 to 100."
    )
    rating = serializers.IntegerField(source="record.rating")
    provisional = serializers.BooleanField(
        source="record.provisional", help_text="Too few rounds for the rating to be ranked."
    )


class ClubStandings(serializers.Serializer[Any]):
    ranking = serializers.ChoiceField(Ranking.choices, source="season.ranking")
    least_rounds = serializers.IntegerField(source="season.least_rounds")
    results = ClubStanding(many=True)


class ClubRivalry(serializers.Serializer[Any]):
    name = serializers.CharField(source="rival")
    ahead = serializers.IntegerField(help_text="How often the member finished ahead of this one.")
    behind = serializers.IntegerField()


class HeadToHead(serializers.Serializer[Any]):
    results = ClubRivalry(many=True)


class ClubTable(serializers.Serializer[Any]):
    number = serializers.IntegerField(allow_null=True, help_text="In tonight's last draw.")
    game = serializers.UUIDField(source="game_id", allow_null=True)
    names = serializers.ListField(child=serializers.CharField())
    open_seats = serializers.IntegerField()
    is_over = serializers.BooleanField()
    real_cards = serializers.BooleanField()
    held = serializers.BooleanField(help_text="It waits for an owner to start the tables.")


class Tonight(serializers.Serializer[Any]):
    draws = serializers.IntegerField(help_text="How many there have been tonight.")
    tables = ClubTable(many=True)
    sheet = SheetRow(many=True)


class RecoveryLink(serializers.Serializer[Any]):
    link = serializers.CharField()


class ClubScreen(serializers.Serializer[Any]):
    url = serializers.CharField()


class ChampionshipSummary(serializers.ModelSerializer[Championship]):
    stage = serializers.CharField(
        source="stage_code", help_text="`set_1` and on, `final`, then `finished` or `called_off`."
    )
    rounds = serializers.IntegerField(source="round_count")
    champion = serializers.CharField(allow_null=True)

    class Meta:
        model = Championship
        fields: tuple[str, ...] = (
            *("number", "name", "stage", "sets", "rounds", "finalists", "real_cards"),
            *("started_at", "champion"),
        )


class ChampionshipList(serializers.Serializer[Any]):
    results = ChampionshipSummary(many=True)


class ChampionshipTable(ClubTable):
    number = serializers.IntegerField()
    rounds = serializers.IntegerField(source="played", help_text="Counted so far.")
    finished = serializers.BooleanField()


class ChampionshipRow(serializers.Serializer[Any]):
    rank = serializers.IntegerField(allow_null=True, help_text="Null after a withdrawal.")
    name = serializers.CharField(source="member")
    score = serializers.FloatField(source="merit.score", help_text="Their shares, each 0 to 100.")
    rounds = serializers.IntegerField()
    firsts = serializers.IntegerField(source="merit.firsts")


class ChampionshipTie(serializers.Serializer[Any]):
    ahead = serializers.CharField()
    behind = serializers.CharField()
    broken_by = serializers.CharField(source="code", help_text="`firsts`, `meetings` or `lot`.")


class ChampionshipDetail(ChampionshipSummary):
    tables = ChampionshipTable(many=True, source="progress.tables")
    standings = ChampionshipRow(
        many=True,
        source="progress.overall",
        help_text="The qualifying scores. Finalists are in the order of `final`.",
    )
    final = ChampionshipRow(many=True, source="progress.final")
    tie_at_the_cut = ChampionshipTie(source="progress.tie_at_the_cut", allow_null=True)

    class Meta(ChampionshipSummary.Meta):
        fields = (
            *ChampionshipSummary.Meta.fields,
            "tables",
            "standings",
            "final",
            "tie_at_the_cut",
        )

    def to_representation(self, championship: Any) -> dict[str, Any]:
        championship.progress = Progress(championship)
        return super().to_representation(championship)
