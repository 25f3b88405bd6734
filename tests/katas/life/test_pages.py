import pytest
from django.urls import reverse

from katas.life import services
from katas.life.models import SavedPattern
from tests.katas.life.naive import GLIDER
from tests.support.clients import Visitor


@pytest.fixture
def author(db):
    return Visitor()


@pytest.fixture
def saved(author):
    return services.save_pattern(guest=author.guest, name='<b>"Ant"</b>', pattern=GLIDER)


def test_the_board_lists_only_your_own_patterns(author, saved):
    assert saved.get_absolute_url() in author.get("/life/").text
    assert saved.get_absolute_url() not in Visitor().get("/life/").text


def test_a_link_opens_for_anyone_with_the_name_as_text(author, saved):
    page = Visitor().get(saved.get_absolute_url()).text
    assert GLIDER in page
    assert "&lt;b&gt;&quot;Ant&quot;&lt;/b&gt;" in page
    assert "Replace" not in page
    own_page = author.get(saved.get_absolute_url()).text
    assert "Replace" in own_page
    assert "<b>" not in page + own_page


def test_only_the_owner_deletes(author, saved):
    url = reverse("life:delete", args=[saved.pk])
    assert Visitor().post(url).status_code == 403
    assert author.post(url).url == "/life/"
    assert not SavedPattern.objects.exists()


def test_admin_shows_patterns_and_changes_none(admin_client, saved):
    listing = reverse("admin:life_savedpattern_changelist")
    detail = reverse("admin:life_savedpattern_change", args=[saved.pk])
    assert detail in admin_client.get(listing, {"q": "Ant"}).text
    assert GLIDER in admin_client.get(detail).text
    assert admin_client.post(detail, {"name": "Bee"}).status_code == 403
