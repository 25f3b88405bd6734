from django.contrib import admin
from django.urls import path

from config.core.admin import views

app_name = "public_text"
urlpatterns = [
    path("", admin.site.admin_view(views.public_text), name="search"),
    path("backlog/", admin.site.admin_view(views.work_off_backlog), name="backlog"),
]
