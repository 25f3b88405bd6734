"""Adding members from a pasted list."""

import re

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from config.core.text import excerpt
from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.services.members import add_members

# Up to a comma or the like, unless that is in brackets.
_NAME = re.compile(r"(?:[(（][^()（）]*[)）]|[^,;，；、､])+")
_BULLET = re.compile(r"\A\s*(?:\d+(?:[.)]\s|[．）\t]|\.(?=\D))|[-*]\s|[・•●①-⑳])")


class NamesForm(forms.Form):
    nicknames = forms.CharField(
        label=_("Their nicknames, one on each line or between commas"),
        help_text=_("Paste a column from a spreadsheet, or a list from a chat."),
        widget=forms.Textarea(attrs={"rows": 10, "autocomplete": "off"}),
    )

    def clean_nicknames(self) -> list[str]:
        """Any line may be a list with commas, and a line alone may be a spreadsheet's row."""
        lines = self.cleaned_data["nicknames"].splitlines()
        lines = lines if len(lines) > 1 else lines[0].split("\t")
        written = (each for line in lines for each in _NAME.findall(line))
        names = [name for each in written if (name := _BULLET.sub("", each).strip())]
        # Two cells are a surname and a given name. More may be people, or notes on one.
        if row := next((name for name in names if name.count("\t") > 1), None):
            why = _("“%(text)s” has several columns. Paste only the column of names.")
            raise forms.ValidationError(why, params={"text": excerpt(" ".join(row.split()))})
        return names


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
