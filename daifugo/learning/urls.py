from django.urls import include, path

from daifugo.learning.pages import lists, table
from daifugo.learning.pages.drill_pages import LessonPage, PuzzlePage
from daifugo.learning.pages.practice import ExercisePage, practice

app_name = "learning"

urlpatterns = [
    path("learn/", lists.lessons, name="lessons"),
    path("learn/<slug:slug>/", include(table.routes(LessonPage, "lesson"))),
    path("puzzle/", table.with_page(PuzzlePage, table.show), name="today"),
    path("puzzle/archive/", lists.archive, name="archive"),
    path("puzzle/<int:number>/", include(table.routes(PuzzlePage, "puzzle"))),
    path("practice/", practice, name="practice"),
    path("practice/<int:id>/", include(table.routes(ExercisePage, "exercise"))),
]
