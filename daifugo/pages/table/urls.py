from django.urls import include, path

from daifugo.pages.actions import action
from daifugo.pages.table import advice, panels, views
from daifugo.pages.table.branches import source
from daifugo.services import branches, clocks, deleting, games, seats

STARTED = ("already_started",)
TAKEN = ("seat_taken", *STARTED)
LEFT = ("not_seated", "not_your_seat", "game_over")

seat = [
    path("bot/", action(seats.add_bot, done=TAKEN, reads=["bot"]), name="add_bot"),
    path("free/", action(seats.free_seat), name="free_seat"),
    path("leave/", action(seats.leave, done=LEFT), name="leave_seat"),
    path("away/", action(seats.set_away, away=True), name="away"),
    path("back/", action(seats.set_away, away=False), name="back"),
    path("auto-pass/on/", action(seats.set_auto_pass, on=True), name="auto_pass_on"),
    path("auto-pass/off/", action(seats.set_auto_pass, on=False), name="auto_pass_off"),
]

urlpatterns = [
    path("", views.table, name="table"),
    path("fragment/", views.fragment, name="fragment"),
    path("events/", views.events, name="events"),
    path("move/", views.move, name="move"),
    path("hint/", advice.hint, name="hint"),
    path("check/", advice.check, name="check"),
    path("judge/", advice.judge, name="judge_table"),
    path("panels/<slug:name>/", panels.panel, name="panel"),
    path("start/", action(seats.start_now, done=STARTED, reads=["bot"]), name="start"),
    path("leave/", action(seats.leave, then="home", done=LEFT), name="leave"),
    path(
        "delete/",
        action(deleting.delete_game, then="daifugo:games", done=["not_found"]),
        name="delete",
    ),
    path("rematch/", action(games.rematch), name="rematch"),
    path("undo/", action(branches.undo), name="undo"),
    path("start-over/", action(branches.undo, to_start=True), name="start_over"),
    path("source/", source, name="source"),
    path("hints/on/", action(games.allow_hints, allowed=True), name="hints_on"),
    path("hints/off/", action(games.allow_hints, allowed=False), name="hints_off"),
    path("clock/<int:after_move>/hold/", action(clocks.hold_clock)),
    path("clock/<int:after_move>/release/", action(clocks.release_clock)),
    path("seats/<int:seat>/", include(seat)),
]
