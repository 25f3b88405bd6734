from django.urls import include, path
from rest_framework.routers import SimpleRouter

from daifugo.api import (
    claims,
    evenings,
    games,
    judging,
    reactions,
    records,
    requests,
    reviews,
    table_codes,
    your_turn,
)
from daifugo.api.actions import action
from daifugo.api.rule_sets import RuleSetViewSet
from daifugo.services import branches, seats
from daifugo.services.evenings import host_role, pauses, queueing
from daifugo.services.evenings.call_links import set_call_link
from daifugo.services.evenings.claims import approve, refuse, undo
from daifugo.services.evenings.host_actions import play_more, stop
from daifugo.services.games import allow_hints, rematch

router = SimpleRouter()
router.register("rule-sets", RuleSetViewSet)

game = [
    path("", games.OneGameView.as_view()),
    path("moves/", games.MovesView.as_view()),
    path("events/", games.EventsView.as_view()),
    path("record/", records.RecordView.as_view(), name="api-record"),
    path("hint/", games.HintView.as_view()),
    path("rounds/<int:round>/reviews/<int:seat>/", reviews.ReviewView.as_view()),
    path("branches/", action(branches.branch, requests.BranchRequest, code=201)),
    path("undo/", action(branches.undo, code=201)),
    path("reactions/", reactions.ReactionsView.as_view(), name="api-reactions"),
    path("code/", table_codes.CodeView.as_view()),
    path("join/", action(seats.join, requests.JoinRequest)),
    path("leave/", action(seats.leave)),
    path("start/", action(seats.start_now, requests.BotRequest)),
    path("rematch/", action(rematch, code=201)),
    path("evening/", evenings.EveningView.as_view()),
    path("call/", action(set_call_link, requests.CallLinkRequest)),
    path("queue/", action(queueing.queue, requests.JoinRequest)),
    path("sit-out/", action(queueing.sit_out, requests.SitOutRequest)),
    path("ready/", action(pauses.get_ready)),
    path("hold/", action(pauses.hold, requests.HoldRequest)),
    path("deal/", action(pauses.deal_now)),
    path("stop/", action(stop)),
    path("more/", action(play_more, requests.MoreRequest, code=201)),
    path("claims/", claims.ClaimsView.as_view()),
    path("claims/<int:claim>/approve/", action(approve)),
    path("claims/<int:claim>/refuse/", action(refuse)),
    path("claims/<int:claim>/undo/", action(undo)),
    path("host/", claims.HostView.as_view()),
    path("host/ask/", action(host_role.ask)),
    path("host/give/", action(host_role.give)),
    path("host/keep/", action(host_role.keep)),
    path("allow-hints/", action(allow_hints, requests.HintsRequest)),
    path("seats/<int:seat>/bot/", action(seats.add_bot, requests.BotRequest)),
    path("seats/<int:seat>/free/", action(seats.free_seat)),
    path("seats/<int:seat>/away/", action(seats.set_away, requests.AwayRequest)),
    path("seats/<int:seat>/auto-pass/", action(seats.set_auto_pass, requests.AutoPassRequest)),
]

urlpatterns = [
    path("games/", games.GamesView.as_view()),
    path("games/<uuid:id>/", include(game)),
    path("tables/", table_codes.FindView.as_view()),
    path("turns/", your_turn.TurnsView.as_view()),
    path("records/", records.ImportView.as_view()),
    path("judge/", judging.JudgeView.as_view()),
    path("compare/", judging.CompareView.as_view()),
    path("presets/", judging.PresetsView.as_view()),
    path("house-rules/", judging.CatalogueView.as_view()),
    *router.urls,
]
