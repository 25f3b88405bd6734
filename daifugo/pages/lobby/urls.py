from django.urls import path

from daifugo.pages.lobby import importing, table_codes, views, your_games, your_turn

urlpatterns = [
    path("play/", views.play_now, name="play_now"),
    path("friends/", views.with_friends, name="with_friends"),
    path("join/", table_codes.join_by_code, name="join_by_code"),
    path("games/", your_games.your_games, name="games"),
    path("games/new/", views.new_game, name="new_game"),
    path("games/<uuid:id>/code/", table_codes.show_code, name="code"),
    path("turns/", your_turn.your_turns, name="turns"),
    path("turns/next/", your_turn.next_turn, name="next_turn"),
    path("turns/beside/<uuid:id>/", your_turn.elsewhere, name="turns_elsewhere"),
    path("import/", importing.import_game, name="import"),
]
