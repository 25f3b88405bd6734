"""The members, and what holds for the whole club."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from config.core.accounts.guests import current_guest
from config.core.web.http import public_url
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.pages.forms import RankingForm
from daifugo.clubs.selectors.clubs import require_owner
from daifugo.clubs.services.clubs import change_club
from daifugo.pages.rules.forms import RulesForm, rules_query


@for_members
def members(request: HttpRequest, me: Member) -> HttpResponse:
    return page(request, me, "members", link=public_url(request, me.club.invite_url))


@for_members
def settings(request: HttpRequest, me: Member) -> HttpResponse:
    alone = me.is_owner and not any(each.has_device and each != me for each in me.club.present)
    return page(request, me, "settings", alone=alone, fresh=not me.club.season.rounds.exists())


@for_members
def ranking(request: HttpRequest, me: Member) -> HttpResponse:
    require_owner(me)
    initial = {name: getattr(me.club.season, name) for name in RankingForm.base_fields}
    form = RankingForm(request.POST or None, initial=initial)
    if form.is_valid():
        change_club(**acting(request, me), **form.cleaned_data)
        return redirect("clubs:standings", me.club_id)
    return page(request, me, "ranking", form=form)


@for_members
def rules(request: HttpRequest, me: Member) -> HttpResponse:
    require_owner(me)
    saved = QueryDict(urlencode(rules_query(me.club.parsed_rules), doseq=True))
    draft = request.GET if "preset" in request.GET else saved
    form = RulesForm(request.POST or draft, current_guest(request))
    if "save" in request.POST and form.is_valid():
        change_club(**acting(request, me), rules=form.cleaned_data["rules"])
        messages.success(request, _("Saved. The club’s next tables start with these rules."))
        return redirect("clubs:settings", me.club_id)
    return page(request, me, "rules", rules=form)
