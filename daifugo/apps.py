from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DaifugoConfig(AppConfig):
    name = "daifugo"
    verbose_name = _("Daifugo")

    def ready(self) -> None:
        from daifugo.services.guests import avatars, forgetting, receivers  # noqa: F401 (hold receivers)
