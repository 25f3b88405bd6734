from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from config.core.web.api.auth import required_caller
from config.core.web.api.views import OwnedViewSet, PublicView
from katas.poker import services
from katas.poker.judge import deal, judge
from katas.poker.lines import judge_request
from katas.poker.models import Showdown
from katas.poker.serializers import (
    NewShowdownSerializer,
    PokerDealSerializer,
    PokerHandsSerializer,
    PokerJudgementSerializer,
    PokerLinesSerializer,
    PokerTextSerializer,
    ShowdownSerializer,
    ShowdownTitleSerializer,
)


class JudgeView(PublicView):
    @extend_schema(request=PokerHandsSerializer, responses=PokerJudgementSerializer)
    def post(self, request: Request) -> Response:
        """Judge 1 to 10 hands, all of two cards or all of five."""
        data = PokerHandsSerializer.read(request.data)
        judgement = judge(data["hands"], ace_low=data["ace_low"])
        return Response(PokerJudgementSerializer(judgement).data)


class DealView(PublicView):
    @extend_schema(parameters=[PokerDealSerializer], responses=PokerJudgementSerializer)
    def get(self, request: Request) -> Response:
        """Deal random hands from one deck, and judge them."""
        entries = deal(**PokerDealSerializer.read(request.query_params))
        return Response(PokerJudgementSerializer(judge(entries)).data)


class LinesView(PublicView):
    @extend_schema(request=PokerTextSerializer, responses=PokerLinesSerializer)
    def post(self, request: Request) -> Response:
        """Judge up to 2,000 lines and 4,000 hands. A bad line has only a `code` and `detail`."""
        lines = judge_request(**PokerTextSerializer.read(request.data))
        return Response(PokerLinesSerializer({"lines": lines}).data)


class ShowdownViewSet(OwnedViewSet):
    """Saved showdowns. Anyone with the id may read one."""

    queryset = Showdown.objects.prefetch_related("hands")
    serializer_class = ShowdownSerializer

    @extend_schema(request=NewShowdownSerializer, responses={201: ShowdownSerializer})
    def create(self, request: Request) -> Response:
        """Judge hands, and save them."""
        data = NewShowdownSerializer.read(request.data)
        entries = data.pop("hands")
        showdown = services.save_showdown(guest=required_caller(request), entries=entries, **data)
        return Response(ShowdownSerializer(showdown).data, status=status.HTTP_201_CREATED)

    @extend_schema(request=ShowdownTitleSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Change the title."""
        showdown = self.get_object()
        title = ShowdownTitleSerializer.read(request.data).get("title", showdown.title)
        services.retitle_showdown(showdown=showdown, guest=required_caller(request), title=title)
        return Response(ShowdownSerializer(showdown).data)


router = SimpleRouter()
router.register("showdowns", ShowdownViewSet)

urlpatterns = [
    path("judge/", JudgeView.as_view()),
    path("deal/", DealView.as_view()),
    path("lines/", LinesView.as_view()),
    *router.urls,
]
