from django.urls import path

from katas.life import views

app_name = "life"
urlpatterns = [
    path("", views.index, name="index"),
    path("<uuid:pk>/", views.pattern, name="pattern"),
    path("<uuid:pk>/delete/", views.delete, name="delete"),
]
