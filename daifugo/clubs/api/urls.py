from django.urls import URLPattern, URLResolver, include, path

from daifugo.clubs.api import championships, clubs, history, people, results

championship = [
    path("", championships.ChampionshipView.as_view()),
    path("advance/", championships.AdvanceView.as_view()),
    path("call-off/", championships.CallOffView.as_view()),
    path("enter/", championships.EnterView.as_view()),
    path("withdraw/", championships.WithdrawView.as_view()),
    path("tables/", championships.TablesView.as_view()),
]

club: list[URLPattern | URLResolver] = [
    path("", clubs.ClubView.as_view()),
    path("join/", clubs.JoinView.as_view()),
    path("leave/", clubs.LeaveView.as_view()),
    path("link/", clubs.LinkView.as_view()),
    path("screen/", clubs.ScreenView.as_view()),
    path("board/", clubs.BoardView.as_view()),
    path("seasons/", clubs.SeasonsView.as_view()),
    path("members/", clubs.MembersView.as_view()),
    path("members/list/", clubs.MemberListView.as_view()),
    path("members/<int:number>/", clubs.MemberView.as_view()),
    path("members/<int:number>/recovery/", clubs.RecoveryView.as_view()),
    path("members/<int:number>/head-to-head/", results.HeadToHeadView.as_view()),
    path("members/<int:number>/join/", people.JoinRecordsView.as_view()),
    path("tables/<uuid:game_id>/people/", people.SittersView.as_view()),
    path("approvals/", people.ApprovalsView.as_view()),
    path("requests/<int:number>/", people.ApplicationView.as_view()),
    path("requests/<int:number>/approve/", people.ApproveApplicationView.as_view()),
    path("credits/<int:number>/approve/<int:holder>/", people.ApproveCreditView.as_view()),
    path("rounds/", results.RoundsView.as_view()),
    path("rounds/<int:number>/", results.RoundView.as_view()),
    path("rounds/<int:number>/void/", results.VoidView.as_view()),
    path("rounds.csv", history.RoundsFileView.as_view()),
    path("imports/", history.ImportsView.as_view()),
    path("imports/<int:number>/", history.ImportView.as_view()),
    path("notices/", results.NoticesView.as_view()),
    path("standings/", results.StandingsView.as_view()),
    path("tonight/", results.TonightView.as_view()),
    path("draws/", results.DrawsView.as_view()),
    path("draws/<int:number>/", results.DrawView.as_view()),
    path("championships/", championships.ChampionshipsView.as_view()),
    path("championships/<int:number>/", include(championship)),
]

urlpatterns = [path("", clubs.ClubsView.as_view()), path("<uuid:id>/", include(club))]
