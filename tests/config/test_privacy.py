from datetime import timedelta

import pytest
from django.contrib.auth.models import User

from config.core.accounts import cookies
from config.core.hosting.purging import relations_to

pytestmark = pytest.mark.django_db

# The apps whose data templates/privacy.html tells of. Add to the page before you add to these.
TOLD_OF = {
    *("core", "knox", "daifugo", "clubs", "ladder", "learning"),
    *("bowling", "life", "poker", "potter"),
}
STAFF_ONLY = {"admin", "auth"}


def test_the_page_tells_of_every_app_that_stores_something_about_a_guest():
    storing = {relation.field.model._meta.app_label for relation in relations_to(User)}
    assert storing - TOLD_OF == STAFF_ONLY


def test_its_periods_are_those_of_the_code_and_the_settings(client, settings, monkeypatch):
    page = client.get("/privacy/").text
    assert all(f" {period}" in page for period in ("30 days", "365 days", "10 minutes", "1 day."))
    settings.PRUNE_DAYS = 90
    monkeypatch.setattr(cookies, "LIFETIME", timedelta(days=200))
    page = client.get("/privacy/").text
    assert "after 90 days" in page
    assert "lasts 200 days" in page
    assert not User.objects.exists()


@pytest.mark.parametrize(
    "words",
    [
        "for 6 hours at most",
        "A scrambled form of each name",
        "scrambled form for up to 20 minutes",
        "tells the time zone",
        "when you last had the table open",
        "your place in each ranked game",
        "only you can practise",
        "recorded with that log-in",
    ],
)
def test_it_tells_of_what_is_stored_without_being_asked_for(client, words):
    assert words in client.get("/privacy/").text


def test_it_leaves_out_what_is_turned_off(client, settings):
    told = ("without a visit", "push service")
    assert all(words in client.get("/privacy/").text for words in told)
    settings.PRUNE_DAYS, settings.PUSH_SERVICES = None, []
    assert not any(words in client.get("/privacy/").text for words in told)


def test_the_contact_is_text_with_its_addresses_linked(client, settings):
    assert "given no contact" in client.get("/privacy/").text
    settings.CONTACT = "<b>The club</b> club@example.org"
    shown = '&lt;b&gt;The club&lt;/b&gt; <a href="mailto:club@example.org">'
    assert shown in client.get("/privacy/").text
