from django.urls import URLPattern, URLResolver, include, path

from config.core.text import phrase
from daifugo.clubs.pages import (
    arranging,
    board,
    championships,
    history,
    joining,
    member_lists,
    merging,
    rounds,
    screens,
    settings,
    standings,
    tables,
)
from daifugo.clubs.pages.access import amending, button
from daifugo.clubs.services import applications, clubs, credits, members, recovery
from daifugo.clubs.services.championships import entrants, stages
from daifugo.clubs.services.history import files, undoing
from daifugo.clubs.services.rounds import void_round
from daifugo.clubs.services.screens import end_screen

app_name = "clubs"

SAVED = phrase("Saved.")
RENEWED = phrase("The club has a new link. The old one lets nobody join.")
UNDONE = phrase("The file’s rounds were taken out.")
GONE = ("not_a_member", "not_found")

member = [
    path("", standings.member, name="member"),
    path(
        "rename/",
        button(members.change_member, then="../", says=SAVED, texts=["nickname"]),
        name="rename_member",
    ),
    path("promote/", button(members.change_member, then="../", is_owner=True), name="promote"),
    path("demote/", button(members.change_member, then="../", is_owner=False), name="demote"),
    path("remove/", button(members.remove_member, then="../../"), name="remove"),
    path("join/", amending(merging.join_records), name="join_records"),
]

played = [
    path("", amending(rounds.one_round), name="round"),
    path("void/", amending(button(void_round, then="../")), name="void"),
    path("restore/", amending(button(void_round, then="../", void=False)), name="restore"),
]

championship = [
    path("", championships.one, name="championship"),
    path("advance/", championships.advance, name="advance"),
    path("call-off/", button(stages.call_off, then="../"), name="call_off"),
    path("tables/", arranging.arrange, name="arrange"),
    path("tables/<int:table>/", championships.table, name="championship_table"),
    path("entrants/", championships.entrants, name="entrants"),
    path("entrants/<int:member>/enter/", button(entrants.enter, then="../../"), name="enter"),
    path(
        "entrants/<int:member>/withdraw/",
        button(entrants.withdraw, then="../../"),
        name="withdraw_entrant",
    ),
]

imported = [
    path("", history.draft, name="import"),
    path("drop/", button(files.drop_draft, then="../../"), name="drop_import"),
    path(
        "undo/",
        amending(button(undoing.undo_import, then="../../", says=UNDONE)),
        name="undo_import",
    ),
]

club: list[URLPattern | URLResolver] = [
    path("", joining.club, name="club"),
    path("tables/new/", tables.new_table, name="new_table"),
    path("tables/draw/", tables.draw, name="draw"),
    path("tables/arrange/", arranging.arrange, name="arrange"),
    path("tables/<uuid:game_id>/sit/", tables.sit_down, name="sit_down"),
    path("tables/<uuid:game_id>/share/", tables.share, name="share"),
    path(
        "credits/<int:number>/approve/<int:holder>/",
        button(credits.approve_credit, then="../../../../"),
        name="approve_credit",
    ),
    path(
        "credits/<int:number>/move/<int:holder>/",
        button(recovery.approve_device, then="../../../../"),
        name="approve_device",
    ),
    path(
        "requests/<int:number>/approve/",
        button(applications.approve, then="../../../", done=["not_waiting"]),
        name="approve",
    ),
    path(
        "requests/<int:number>/decline/",
        button(applications.decline, then="../../../"),
        name="decline",
    ),
    path("withdraw/", button(applications.withdraw, then="../"), name="withdraw"),
    path("standings/", standings.table, name="standings"),
    path("standings/ranking/", settings.ranking, name="ranking"),
    path("championships/", championships.index, name="championships"),
    path("championships/new/", championships.new, name="new_championship"),
    path("championships/<int:number>/", include(championship)),
    path("screen/", screens.set_up, name="set_up_screen"),
    path("screen/end/", button(end_screen, then="../"), name="end_screen"),
    path("nights/", rounds.nights, name="nights"),
    path("nights/<int:number>/", rounds.one_night, name="night"),
    path("nights/<int:number>/tables/", rounds.night_tables, name="night_tables"),
    path("notices/", rounds.notices, name="notices"),
    path("rounds/new/", rounds.real_cards, name="real_cards"),
    path(
        "rounds/new/member/",
        button(members.add_member, then="../", texts=["nickname"]),
        name="add_player",
    ),
    path("rounds/<int:number>/", include(played)),
    path("rounds.csv", history.rounds_csv, name="rounds_csv"),
    path("history/", history.history, name="history"),
    path("history/<int:number>/", include(imported)),
    path("board/", board.edit, name="board"),
    path("members/list/", member_lists.add, name="add_members"),
    path("members/", settings.members, name="members"),
    path(
        "members/add/",
        button(members.add_member, then="../#add", texts=["nickname"]),
        name="add_member",
    ),
    path("members/<int:number>/", include(member)),
    path("settings/", settings.settings, name="settings"),
    path("rules/", settings.rules, name="rules"),
    path(
        "rename/",
        button(clubs.change_club, then="../settings/", says=SAVED, texts=["name"]),
        name="rename",
    ),
    path("link/", button(clubs.renew_link, then="../members/", says=RENEWED), name="renew_link"),
    path(
        "seasons/new/",
        button(clubs.start_season, then="../../standings/", texts=["name"]),
        name="new_season",
    ),
    path("leave/", button(members.leave, then="../../", done=GONE), name="leave"),
]

urlpatterns = [
    path("", joining.index, name="index"),
    path("recover/<slug:secret>/", joining.recover, name="recover"),
    path("screen/<uuid:key>/", screens.screen, name="screen"),
    path("<uuid:id>/", include(club)),
]
