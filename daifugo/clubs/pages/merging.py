"""An owner joins two members' records, after a look at what follows."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from config.core.web.forms import refusals_on
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.pages.forms import JoinRecordsForm
from daifugo.clubs.selectors.clubs import member_numbered, require_owner
from daifugo.clubs.selectors.rounds import meetings
from daifugo.clubs.services import merging


@for_members
def join_records(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    require_owner(me)
    member = member_numbered(me.club, number)
    form = JoinRecordsForm(request.POST or request.GET)
    if not form.is_valid():
        return redirect(member)
    other = member_numbered(me.club, form.cleaned_data["other"])
    if request.method == "POST":
        with refusals_on(form):
            joined = merging.join_records(**acting(request, me), number=number, **form.cleaned_data)
            messages.success(request, _("The two records are now one."))
            return redirect(joined)
    elif member == other or member.joined_to_id or other.joined_to_id:
        return redirect(member)
    if member.left and not other.left:
        member, other = other, member
    return page(
        request,
        me,
        "join_records",
        form=form,
        member=member,
        other=other,
        two_devices=member.has_device and other.has_device and me not in (member, other),
        meetings=meetings(member, other)[: merging.MEETINGS_NAMED],
    )
