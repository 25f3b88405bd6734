from django.urls import path

from katas.poker import views

app_name = "poker"

urlpatterns = [
    path("", views.index, name="index"),
    path("deal/", views.deal_hands, name="deal"),
    path("lines/", views.lines, name="lines"),
    path("<uuid:pk>/", views.showdown, name="showdown"),
    path("<uuid:pk>/delete/", views.delete, name="delete"),
]
