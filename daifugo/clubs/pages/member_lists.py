"""Adding members from a pasted list."""

import re

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.services.members import add_members

_IN_ONE_LINE = re.compile(r"[\t,;，、]")
_BULLET = re.compile(r"\A\s*(?:\d+(?:[.)]\s|[．）\t]|\.(?=\D))|[-*]\s|[・•●①-⑳])")


class NamesForm(forms.Form):
    nicknames = forms.CharField(
        label=_("Their nicknames, one on each line"),
        help_text=_("Paste a column from a spreadsheet, or a list from a chat."),
        widget=forms.Textarea(attrs={"rows": 10, "autocomplete": "off"}),
    )

    def clean_nicknames(self) -> list[str]:
        """One line may be a whole row, or a list with commas."""
        lines = self.cleaned_data["nicknames"].splitlines()
        names = lines if len(lines) > 1 else _IN_ONE_LINE.split(lines[0])
        return [name for each in names if (name := _BULLET.sub("", each).strip().rstrip(",，、"))]


@once
@for_members
def add(request: HttpRequest, me: Member) -> HttpResponse:
    form = NamesForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form, "nicknames"):
            count = len(add_members(**acting(request, me), **form.cleaned_data))
            said = ngettext("%(count)d member was added.", "%(count)d members were added.", count)
            messages.success(request, said % {"count": count})
            return redirect("clubs:members", me.club_id)
    return page(request, me, "add_members", form=form)
