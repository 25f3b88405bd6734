from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from config.core.admin.moderated import ModeratedAdmin
from daifugo.admin.games import CSS, rules_list
from daifugo.models import RuleSet


@admin.register(RuleSet)
class RuleSetAdmin(ModeratedAdmin):
    list_display = ("name", "owner", "created_at")
    list_filter = ("created_at",)
    list_select_related = ("owner",)
    search_fields = ("=owner__username",)
    fields = ("name", "owner", "created_at", "options")

    class Media:
        css = CSS

    @admin.display(description=_("options"))
    def options(self, rule_set: RuleSet) -> str:
        return rules_list(rule_set.parsed_rules)
