"""The page that gets someone started on a bot, and the bot that they start from."""

from django.urls import path
from django.views.generic import TemplateView

workshop = TemplateView.as_view(template_name="daifugo/workshop/page.html")
example_bot = TemplateView.as_view(
    template_name="daifugo/workshop/example_bot.py", content_type="text/x-python; charset=utf-8"
)

urlpatterns = [
    path("", workshop, name="workshop"),
    path("example_bot.py", example_bot, name="example_bot"),
]
