"""In a server, what admin deletes is hidden by the request and purged afterwards."""

from collections import deque

import pytest

from config.core.hosting import purging
from tests.support.admin import page_of
from tests.support.clubs import Circle
from tests.support.played import in_second_round


def a_game(guest):
    return in_second_round(guest)


def a_club(guest):
    circle = Circle()
    circle.enter("Aki Ben")
    return circle.club


def a_guest(guest):
    in_second_round(guest)
    return guest


@pytest.mark.parametrize(
    ("make", "in_bulk"),
    [(a_game, False), (a_club, False), (a_club, True), (a_guest, False), (a_guest, True)],
)
def test_it_is_hidden_at_once_and_purged_later(
    admin_client, guest, monkeypatch, django_capture_on_commit_callbacks, make, in_bulk
):
    monkeypatch.setattr(purging, "wake_purger", lambda: None)
    monkeypatch.setattr(purging, "backlog", deque())
    record = make(guest)
    rows = type(record)._base_manager.filter(pk=record.pk)
    listing = page_of(record).removesuffix(f"{record.pk}/change/")
    form = {"post": "yes", "action": "delete_selected", "_selected_action": record.pk}
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post(listing if in_bulk else f"{listing}{record.pk}/delete/", form)
    assert rows.exists()
    assert record not in admin_client.get(listing).context["cl"].result_list
    assert admin_client.get(page_of(record)).status_code == 302
    while purging.backlog:
        deque(purging.backlog.popleft(), maxlen=0)
    assert not rows.exists()
