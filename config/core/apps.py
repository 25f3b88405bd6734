from django.apps import AppConfig
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from config.core.text import translate_with


class CoreConfig(AppConfig):
    name = "config.core"
    verbose_name = _("Site")

    def ready(self) -> None:
        from config.core.hosting import checks  # noqa: F401 (importing registers them)

        translate_with(translation)
