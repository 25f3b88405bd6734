"""A saved rule set: anyone with its link may read, play and copy it, and its owner change it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.accounts.ownership import delete_record, is_owner, require_owner
from config.core.text import phrase
from config.core.web.http import public_url
from config.core.web.once import once
from config.core.web.previews import Preview
from daifugo.models import RuleSet
from daifugo.pages.rules.forms.rule_sets import ChangingForm
from daifugo.pages.rules.forms.rules import RulesForm, Starter, saved_page
from daifugo.services.rule_sets import copy_rule_set


@require_safe
def show(request: HttpRequest, id: UUID) -> HttpResponse:
    rule_set = get_object_or_404(RuleSet, pk=id)
    context = {
        "rule_set": rule_set,
        "own": is_owner(rule_set, current_guest(request)),
        "play": reverse("daifugo:new_game", query={"preset": id}),
        "link_preview": Preview(rule_set.name, phrase("Play Daifugo by these house rules.")),
        "link": public_url(request, rule_set.get_absolute_url()),
    }
    return render(request, "daifugo/rules/saved/page.html", context)


@require_safe
@never_cache
def older(request: HttpRequest) -> HttpResponse:
    """A further page of the sets that the rules form offers."""
    saved = saved_page(current_guest(request), request.GET.get("page"))
    context = {"saved": saved, "starters": map(Starter.of, saved)}
    return render(request, "daifugo/rules/starters.html", context)


def change(request: HttpRequest, id: UUID) -> HttpResponse:
    rule_set, guest = get_object_or_404(RuleSet, pk=id), current_guest(request)
    require_owner(rule_set, guest)
    rules = RulesForm(request.POST or request.GET, guest, current=rule_set.parsed_rules)
    sent = request.method == "POST" and "show_options" not in request.POST
    draft = (request.POST or request.GET).dict()
    form = ChangingForm(rule_set, request.POST if sent else None, draft)
    if form.is_valid() and rules.is_valid() and form.save(guest, rules.cleaned_data["rules"]):
        messages.success(request, _("Saved “%(name)s”.") % {"name": rule_set.name})
        return redirect(rule_set)
    context = {"rule_set": rule_set, "form": form, "rules": rules}
    status = 400 if form.errors or rules.errors else 200
    return render(request, "daifugo/rules/saved/change.html", context, status=status)


@require_POST
@once
def copy(request: HttpRequest, id: UUID) -> HttpResponse:
    made = copy_rule_set(rule_set=get_object_or_404(RuleSet, pk=id), owner=ensure_guest(request))
    messages.success(request, _("This copy is yours: change it as you like."))
    return redirect(made)


@require_POST
def delete(request: HttpRequest, id: UUID) -> HttpResponse:
    if rule_set := RuleSet.objects.filter(pk=id).first():
        delete_record(record=rule_set, guest=current_guest(request))
    return redirect("daifugo:games")
