from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LifeConfig(AppConfig):
    name = "katas.life"
    verbose_name = _("Game of Life")
