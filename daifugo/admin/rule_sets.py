from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from config.core.admin import ReadOnly
from daifugo import engine
from daifugo.admin.games import CSS, rules_list
from daifugo.models import RuleSet


@admin.register(RuleSet)
class RuleSetAdmin(ReadOnly, admin.ModelAdmin[RuleSet]):
    list_display = ("name", "owner", "created_at")
    list_filter = ("created_at",)
    list_select_related = ("owner",)
    search_fields = ("name", "=owner__username")
    fields = readonly_fields = ("name", "owner", "created_at", "options")

    class Media:
        css = CSS

    @admin.display(description=_("options"))
    def options(self, rule_set: RuleSet) -> str:
        return rules_list(engine.Rules.from_json(rule_set.rules))
