from django.urls import path

from katas.bowling import views

app_name = "bowling"

urlpatterns = [
    path("", views.index, name="index"),
    path("<uuid:pk>/", views.scorecard, name="scorecard"),
    path("<uuid:pk>/next/", views.next_game, name="next"),
    path("<uuid:pk>/csv/", views.export, name="csv"),
    path("<uuid:pk>/delete/", views.delete, name="delete"),
    path("bowlers/", views.bowlers, name="bowlers"),
    path("bowlers/<uuid:pk>/", views.bowler, name="bowler"),
    path("bowlers/<uuid:pk>/delete/", views.delete_bowler, name="delete-bowler"),
]
