from django.urls import path

from daifugo.pages.actions import action
from daifugo.pages.evenings import sheets, views
from daifugo.services.evenings import host_actions, pauses, queueing

OVER = ("game_over",)

urlpatterns = [
    path("queue/", views.queue, name="queue"),
    path("people/<int:participant>/out/", action(queueing.deal_out), name="sit_out"),
    path("people/<int:participant>/in/", action(queueing.come_back), name="come_back"),
    path("change/", views.change, name="change_table"),
    path("call/", views.call_link, name="call_link"),
    path("ready/", action(pauses.get_ready), name="ready"),
    path("hold/on/", action(pauses.hold, on=True), name="hold_on"),
    path("hold/off/", action(pauses.hold, on=False), name="hold_off"),
    path(
        "hold/and-change/",
        action(pauses.hold, shows="daifugo:change_table", on=True),
        name="hold_and_change",
    ),
    path("deal/", action(pauses.deal_now), name="deal_now"),
    path("stop/", action(host_actions.stop, done=OVER), name="stop"),
    path("more/", action(host_actions.play_more, round_count=None), name="play_on"),
    path("more/<int:round_count>/", action(host_actions.play_more), name="play_more"),
    path("sheet/", sheets.sheet, name="sheet"),
    path("sheet.csv", sheets.sheet_csv, name="sheet_csv"),
]
