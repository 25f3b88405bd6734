from django.urls import path

from daifugo.ladder import pages
from daifugo.pages.actions import action
from daifugo.services.evenings.host_actions import stop

app_name = "ladder"

resign = action(stop, then="ladder:ladder", done=["game_over"])

urlpatterns = [
    path("ladder/", pages.ladder, name="ladder"),
    path("ladder/play/", pages.play, name="play"),
    path("ladder/resign/<uuid:id>/", resign, name="resign"),
    path("stats/", pages.record, name="stats"),
]
