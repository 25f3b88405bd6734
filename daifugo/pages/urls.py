from django.urls import URLPattern, URLResolver, include, path

from daifugo.pages import (
    advice,
    codes,
    evenings,
    guides,
    importing,
    judge,
    new_game,
    panels,
    replay,
    rule_editor,
    rule_sets,
    table,
    turns,
    your_games,
)
from daifugo.pages.actions import action
from daifugo.services import clocks, deleting, games, seats

app_name = "daifugo"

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

game: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("fragment/", table.fragment, name="fragment"),
    path("events/", table.events, name="events"),
    path("move/", table.move, name="move"),
    path("", include(advice.urlpatterns)),
    path("", include(evenings.urlpatterns)),
    path("panels/<slug:name>/", panels.panel, name="panel"),
    path("code/", codes.show_code, name="code"),
    path("start/", action(seats.start_now, done=STARTED, reads=["bot"]), name="start"),
    path("leave/", action(seats.leave, then="home", done=LEFT), name="leave"),
    path(
        "delete/",
        action(deleting.delete_game, then="daifugo:games", done=["not_found"]),
        name="delete",
    ),
    path("rematch/", action(games.rematch), name="rematch"),
    path("hints/on/", action(games.allow_hints, allowed=True), name="hints_on"),
    path("hints/off/", action(games.allow_hints, allowed=False), name="hints_off"),
    path("clock/<int:after_move>/hold/", action(clocks.hold_clock)),
    path("clock/<int:after_move>/release/", action(clocks.release_clock)),
    path("seats/<int:seat>/", include(seat)),
    path("replay/<int:round>/", replay.replay, name="replay"),
    path("replay/<int:round>/reviews/", replay.ask_for_review, name="review"),
    path("replay/<int:round>/reviews/<int:seat>/", replay.review_progress, name="review_progress"),
]

urlpatterns = [
    path("play/", new_game.play_now, name="play_now"),
    path("friends/", new_game.with_friends, name="with_friends"),
    path("join/", codes.join_by_code, name="join_by_code"),
    path("games/", your_games.your_games, name="games"),
    path("turns/", include(turns.urlpatterns)),
    path("games/new/", new_game.new_game, name="new_game"),
    path("games/<uuid:id>/", include(game)),
    path("rule-sets/older/", rule_sets.older, name="older_rule_sets"),
    path("rule-sets/<uuid:id>/", rule_sets.show, name="rule_set"),
    path("rule-sets/<uuid:id>/change/", rule_sets.change, name="change_rule_set"),
    path("rule-sets/<uuid:id>/copy/", rule_sets.copy, name="copy_rule_set"),
    path("rule-sets/<uuid:id>/delete/", rule_sets.delete, name="delete_rule_set"),
    path("rules/preview/", rule_editor.preview, name="rules_preview"),
    path("rules/builder/", rule_editor.builder, name="rule_builder"),
    path("how-to-play/", guides.how_to_play, name="how_to_play"),
    path("rules/", guides.rule_book, name="rule_book"),
    path("judge/", judge.judge, name="judge"),
    path("import/", importing.import_game, name="import"),
]
