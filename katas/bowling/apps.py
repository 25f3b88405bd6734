from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class BowlingConfig(AppConfig):
    name = "katas.bowling"
    verbose_name = _("Bowling")

    def ready(self) -> None:
        from katas.bowling.services import bowlers  # noqa: F401 (it holds a receiver)
