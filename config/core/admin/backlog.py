"""Edits that span many records: each is a transaction of its own, and a request makes only a few.

What is left waits in the admin's session for the next request. Making an edit twice is harmless.
"""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from config.core.admin.texts import DECLARED, Edit
from config.core.errors import NotFound, Refusal
from config.core.text import excerpt

SESSION_KEY = "backlog"
STEP_SECONDS = 0.3
# Messages travel in a cookie.
REASONS_SHOWN = 5


@dataclass
class Backlog:
    # Where the admin goes once it is done.
    next_url: str = ""
    edits: list[Edit] = field(default_factory=list)
    # How many texts were replaced, by label, and how many were not, by what is said of them.
    replaced: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, request: HttpRequest) -> "Backlog":
        if not (kept := request.session.get(SESSION_KEY)):
            return cls()
        edits = [Edit(*each) for each in kept["edits"]]
        return cls(kept["next_url"], edits, Counter(kept["replaced"]), Counter(kept["left"]))

    def step(self) -> None:
        deadline = time.monotonic() + STEP_SECONDS
        while self.edits:
            self._count(self.edits.pop(0))
            if time.monotonic() >= deadline:
                return

    def _count(self, edit: Edit) -> None:
        label = str(DECLARED[edit.key].label)
        if why := edit.why_not or _make(edit):
            said = _("Not replaced: “%(text)s” (%(kind)s). %(why)s")
            texts = (excerpt(old, 40) for old in edit.changes)
            self.left.update(said % {"text": text, "kind": label, "why": why} for text in texts)
        else:
            self.replaced[label] += len(edit.changes)


def work(request: HttpRequest, edits: Iterable[Edit] = (), next_url: str = "") -> HttpResponse:
    """Add these edits and take a step. It leads to `next_url`, or to the page that takes more."""
    backlog = Backlog.of(request)
    backlog.edits += edits
    backlog.next_url = next_url or backlog.next_url
    backlog.step()
    if backlog.edits:
        request.session[SESSION_KEY] = vars(backlog)
        return redirect("public_text:backlog")
    request.session.pop(SESSION_KEY, None)
    _report(request, backlog)
    return redirect(backlog.next_url or "public_text:search")


def _make(edit: Edit) -> str:
    """Why it could not be made, if it could not."""
    kind = DECLARED[edit.key]
    record = kind.model._default_manager.filter(pk=edit.pk).first()
    if record is None:
        return _("It has been deleted.")
    held = kind.texts_of(record)
    changes = {old: new for old, new in edit.changes.items() if old in held}
    if not changes:
        # An earlier edit may have covered it, as one does all the titles of an evening.
        covered = all(new in held for new in edit.changes.values() if new)
        return "" if covered else _("Someone has changed it meanwhile.")
    try:
        kind.replace(record, changes)
    except NotFound:
        return _("It has been deleted.")
    except Refusal as refusal:
        return str(refusal)
    return ""


def _report(request: HttpRequest, backlog: Backlog) -> None:
    if backlog.replaced:
        counts = " · ".join(f"{label} ×{count}" for label, count in backlog.replaced.items())
        messages.success(request, _("Replaced: %(counts)s") % {"counts": counts})
    reasons = backlog.left.most_common()
    for said, count in reasons[:REASONS_SHOWN]:
        messages.warning(request, said if count == 1 else f"{said} ×{count}")
    if more := sum(count for _said, count in reasons[REASONS_SHOWN:]):
        messages.warning(request, _("Others not replaced: %(count)d") % {"count": more})
