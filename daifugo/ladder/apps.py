from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LadderConfig(AppConfig):
    name = "daifugo.ladder"
    verbose_name = _("The ladder")

    def ready(self) -> None:
        from daifugo.ladder import receivers  # noqa: F401
