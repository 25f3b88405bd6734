from django.urls import path

from daifugo.pages.replay import views

urlpatterns = [
    path("", views.replay, name="replay"),
    path("judge/", views.judge, name="judge_move"),
    path("branches/", views.play_from_here, name="branch"),
    path("reviews/", views.ask_for_review, name="review"),
    path("reviews/<int:seat>/", views.review_progress, name="review_progress"),
]
