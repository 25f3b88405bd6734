from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LearningConfig(AppConfig):
    name = "daifugo.learning"
    verbose_name = _("Lessons and puzzles")

    def ready(self) -> None:
        from daifugo.learning import services  # noqa: F401 (it holds a receiver)
