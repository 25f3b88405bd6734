"""What the rules form's script fetches. They store nothing, and are POSTs as rules can be long."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from daifugo.engine.rules.house_rules import MAX_RULE_NAME
from daifugo.engine.text.sentences import opening, sentence
from daifugo.pages.rules.forms.house_rule import BLANK, HouseRuleForm
from daifugo.pages.rules.forms.rows import Advice
from daifugo.pages.rules.forms.rules import RulesForm
from daifugo.wording.cautions import caution
from daifugo.wording.house_words import house_word, read_house_word


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """The parts of the form that put the rules into words."""
    return render(request, "daifugo/rules/preview.html", {"rules": RulesForm(request.POST, None)})


@require_POST
def builder(request: HttpRequest) -> HttpResponse:
    """The dialog for one house rule. `edit` opens it on a rule, and `called` on a new name."""
    rules, form = RulesForm(request.POST, None).draft, _builder_form(request)
    context: dict[str, Any] = {"form": form, "editing": "edit" in request.POST}
    if form.is_valid() and form.draft:
        context["word"] = house_word(form.draft)
    if form.draft:
        context["sentence"] = sentence(form.draft, rules)
        context["advice"] = Advice.of(caution(form.draft, rules))
    elif form.has_error("__all__", "idle"):
        context["sentence"] = opening(form.when.pattern(), rules)
    return render(request, "daifugo/rules/builder.html", context)


def _builder_form(request: HttpRequest) -> HouseRuleForm:
    if "edit" in request.POST:
        return HouseRuleForm.showing(read_house_word(request.POST["edit"])[0])
    if "called" in request.POST:
        return HouseRuleForm.showing(BLANK._replace(name=request.POST["called"][:MAX_RULE_NAME]))
    return HouseRuleForm(request.POST)
