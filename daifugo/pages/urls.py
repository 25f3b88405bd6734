from django.urls import include, path

from daifugo.pages import avatars

app_name = "daifugo"

urlpatterns = [
    path("", include("daifugo.pages.lobby.urls")),
    path("", include("daifugo.pages.rules.urls")),
    path("avatar/", avatars.choose, name="choose_avatar"),
    path("games/<uuid:id>/", include("daifugo.pages.table.urls")),
    path("games/<uuid:id>/", include("daifugo.pages.evenings.urls")),
    path("games/<uuid:id>/", include("daifugo.pages.claims.urls")),
    path("games/<uuid:id>/replay/<int:round>/", include("daifugo.pages.replay.urls")),
]
