from django.urls import path

from katas.potter import views

app_name = "potter"

urlpatterns = [
    path("", views.index, name="index"),
    path("orders/<uuid:pk>/", views.receipt, name="receipt"),
    path("orders/<uuid:pk>/cancel/", views.cancel, name="cancel"),
    path("orders/<uuid:pk>/delete/", views.delete, name="delete"),
]
