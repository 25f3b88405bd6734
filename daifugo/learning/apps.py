from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LearningConfig(AppConfig):
    name = "daifugo.learning"
    verbose_name = _("Lessons and puzzles")

    def ready(self) -> None:
        from daifugo.learning.services import attempts, exercises  # noqa: F401 (their receivers)
