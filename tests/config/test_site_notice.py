from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from config.core.models import SiteNotice
from config.core.web import notices
from tests.support.admin import staff_client
from tests.support.played import new_game

ADD, ONE = "/admin/core/sitenotice/add/", "/admin/core/sitenotice/1/"


@pytest.fixture(autouse=True)
def no_notice(db, monkeypatch):
    monkeypatch.setattr(notices, "_copy", None)


def test_an_admin_puts_it_on_every_page_and_takes_it_down(admin_client, client, guest):
    paths = ["/", "/life/", "/nowhere/", "/puzzle/1/", f"/games/{new_game(guest).pk}/", "/notice/"]
    for text in ("First", "<i>Closed</i> on Monday"):
        admin_client.post(ADD, {"text": text})
    for page in [*map(client.get, paths), admin_client.get("/admin/")]:
        assert "&lt;i&gt;Closed&lt;/i&gt; on Monday" in page.text
    admin_client.post(ONE + "delete/", {"post": "yes"})
    assert not SiteNotice.objects.exists()
    assert not any("Monday" in client.get(path).text for path in paths)


@pytest.mark.parametrize(
    ("language", "text"), [("ja", "月曜休み"), ("zh-CN", "Shut"), ("fr", "Shut")]
)
def test_it_is_in_the_readers_language_if_it_has_that(client, language, text):
    notices.put_up(notice=SiteNotice(text="Shut", text_ja="月曜休み"))
    assert client.get("/notice/", headers={"Accept-Language": language}).json() == {"html": text}


def test_showing_it_takes_no_query(client, django_assert_num_queries):
    SiteNotice.objects.create(text="From another process")
    notices.refresh()
    with django_assert_num_queries(0):
        assert all("another process" in client.get(path).text for path in ("/code/", "/notice/"))


def test_it_ends_by_the_admins_own_clock(admin_client, monkeypatch):
    admin_client.cookies["utc_offset"] = "540"
    fields = {"text": "Shut", "ends_at_0": "2001-01-01", "ends_at_1": "22:00"}
    assert "That time has passed" in admin_client.post(ADD, fields).text
    admin_client.post(ADD, fields | {"ends_at_0": "2100-01-01"})
    assert 'value="22:00:00"' in admin_client.get(ONE + "change/").text
    end = datetime(2100, 1, 1, 13, tzinfo=UTC)
    for now, shown in ((end - timedelta(seconds=1), "Shut"), (end, "")):
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        assert notices.shown() == shown


def test_it_takes_a_permission():
    staff = staff_client("view_game")
    assert staff.post(ADD, {"text": "Shut"}).status_code == 403
    assert ADD not in staff.get("/admin/").text
