from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PotterConfig(AppConfig):
    name = "katas.potter"
    verbose_name = _("Potter")

    def ready(self) -> None:
        from katas.potter import services  # noqa: F401 (it holds a receiver)
