"""The club's pinned note, its next meeting, and the link to its call."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.web.forms import EditsForm, refusals_on
from config.core.web.zones import zone_of
from daifugo.clubs import limits
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.pages.forms import moment_field
from daifugo.clubs.selectors.clubs import require_owner
from daifugo.clubs.services.clubs import change_board
from daifugo.pages.evenings.forms import CallLinkForm


class BoardForm(EditsForm, CallLinkForm):
    pinned_note = forms.CharField(
        label=_("Pinned note"),
        required=False,
        widget=forms.Textarea(attrs={"rows": 4, "maxlength": limits.PINNED_NOTE_LENGTH}),
    )
    meets_at = moment_field(_("Next meeting"), _("Everyone sees it in their own time zone."))

    field_order = ["pinned_note", "meets_at", "call_link"]


@for_members
def edit(request: HttpRequest, me: Member) -> HttpResponse:
    require_owner(me)
    club = me.club
    now = {"pinned_note": club.pinned_note, "meets_at": club.next_meeting}
    form = BoardForm(request.POST or None, initial=now | {"call_link": club.call_link})
    with timezone.override(zone_of(request)):
        if form.is_valid():
            with refusals_on(form):
                return redirect(change_board(**acting(request, me), **form.edits))
        return page(request, me, "board", form=form)
