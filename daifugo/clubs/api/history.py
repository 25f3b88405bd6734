"""A club's history over REST: out as CSV, and in from a spreadsheet's file."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.core.web.api.auth import required_caller
from config.core.web.api.parsers import FileParser
from config.core.web.api.serializers import StrictSerializer
from config.core.web.api.views import AnyAccept
from config.core.web.downloads import CSV, download
from config.core.web.zones import zone_named
from daifugo.clubs import limits, rates
from daifugo.clubs.api.clubs import CREATED, NO_CONTENT, arguments, member_of
from daifugo.clubs.api.results import LatestMade
from daifugo.clubs.history.dates import YEARS, Order
from daifugo.clubs.history.layout import Shape
from daifugo.clubs.history.reading import Choices
from daifugo.clubs.models import Import
from daifugo.clubs.selectors.history import imports_of
from daifugo.clubs.services.history.files import export_rounds, import_rounds, preview_rounds
from daifugo.clubs.services.history.undoing import undo_import

EXAMPLE = OpenApiExample(
    "Two rounds",
    "Date,1st,2nd,3rd\n2026-04-01,Aki,Ben,Chie\n,Chie,Aki,Ben\n",
    media_type="text/csv",
    request_only=True,
)


class ZoneQuery(StrictSerializer):
    time_zone = serializers.CharField(
        default="UTC", help_text="Such as `Asia/Tokyo`: that of the file's dates and times."
    )

    def validate_time_zone(self, name: str) -> tzinfo:
        if (zone := zone_named(name)) is None:
            raise serializers.ValidationError(_("There is no such time zone."))
        return zone


class ImportQuery(ZoneQuery):
    dry_run = serializers.BooleanField(default=False, help_text="Say what would be saved.")
    date_order = serializers.ChoiceField(
        [order.value for order in Order], required=False, help_text="For dates such as 01/04/2026."
    )
    year = serializers.IntegerField(
        required=False,
        min_value=YEARS[0],
        max_value=YEARS[-1],
        help_text="That of the first date, if it has none.",
    )
    season = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="A season's name, old or new, for rows that name none. Else their dates decide.",
    )
    names = serializers.CharField(
        required=False, help_text='Names in the file that stand for others: `{"Akii": "Aki"}`.'
    )

    def validate_date_order(self, order: str) -> Order:
        return Order(order)

    def validate_names(self, text: str) -> Mapping[str, str]:
        parsed = serializers.JSONField(binary=True).run_validation(text)
        nicknames = serializers.DictField(child=serializers.CharField())
        same: Mapping[str, str] = nicknames.run_validation(parsed)
        return same


class ImportedName(serializers.Serializer[Any]):
    name = serializers.CharField()
    rounds = serializers.IntegerField()
    near = serializers.ListField(child=serializers.CharField(), help_text="Whom else it may be.")


class ImportedAlias(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="In the file.")
    member = serializers.CharField()


class ImportedSeason(serializers.Serializer[Any]):
    name = serializers.CharField()
    rounds = serializers.IntegerField()
    is_new = serializers.BooleanField()


class ImportedPlacing(serializers.Serializer[Any]):
    name = serializers.CharField()
    place = serializers.IntegerField()
    points = serializers.IntegerField()


class ImportedRound(serializers.Serializer[Any]):
    row = serializers.IntegerField()
    day = serializers.DateField()
    placings = ImportedPlacing(many=True)


class ImportResult(serializers.Serializer[Any]):
    number = serializers.IntegerField(allow_null=True, help_text="Null if nothing was saved.")
    shape = serializers.ChoiceField([shape.value for shape in Shape])
    rounds = serializers.IntegerField(help_text="How many are added.")
    known = serializers.IntegerField(help_text="How many of the file's the club already has.")
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField(allow_null=True)
    new_members = ImportedName(many=True)
    renamed = ImportedAlias(many=True)
    seasons = ImportedSeason(many=True)
    ignored = serializers.ListField(child=serializers.CharField(), help_text="Unread headings.")
    sample = ImportedRound(many=True, help_text="The first few rounds, and the last.")


class ClubImport(serializers.ModelSerializer[Import]):
    number = serializers.IntegerField(source="pk")
    made_by = serializers.CharField()
    rounds = serializers.IntegerField(source="round_count")

    class Meta:
        model = Import
        fields = ("number", "made_by", "made_at", "rounds", "first_day", "last_day")


class RoundsFileView(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(parameters=[ZoneQuery], responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Every round, oldest first, in a shape that `imports/` reads."""
        club = member_of(request, id).club
        content = export_rounds(club=club, **ZoneQuery.read(request.query_params))
        return download("rounds.csv", content, CSV)


class ImportsView(ListAPIView[Import]):
    """The imports that can be undone, newest first."""

    queryset = Import.objects.none()
    serializer_class = ClubImport
    pagination_class = LatestMade
    parser_classes = [FileParser]

    def get_queryset(self) -> QuerySet[Import]:
        return imports_of(member_of(self.request, self.kwargs["id"]).club)

    @extend_schema(
        description="An owner adds the rounds of a spreadsheet's text file that the club lacks, up"
        f" to {limits.IMPORT_ROUNDS:,}. New names become members with no device.",
        parameters=[ImportQuery],
        request={"text/csv": OpenApiTypes.STR},
        examples=[EXAMPLE],
        responses={status.HTTP_200_OK: ImportResult, CREATED: ImportResult},
    )
    def post(self, request: Request, id: UUID) -> Response:
        choices = ImportQuery.read(request.query_params.dict())
        service = preview_rounds if choices.pop("dry_run") else import_rounds
        data = request.data if isinstance(request.data, bytes) else b""  # Nothing was sent.
        guest = required_caller(request)
        result = service(club_id=id, guest=guest, data=data, choices=Choices(**choices))
        code = CREATED if result.number else status.HTTP_200_OK
        return Response(ImportResult(result).data, status=code)


class ImportView(APIView):
    @extend_schema(description=undo_import.__doc__, responses={NO_CONTENT: None})
    def delete(self, request: Request, id: UUID, number: int) -> Response:
        rates.amendments.spend(request)
        undo_import(number=number, **arguments(request, id))
        return Response(status=NO_CONTENT)
