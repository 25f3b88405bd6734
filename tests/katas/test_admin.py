import pytest
from django.contrib.admin import site
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains

from config.core.accounts.guests import create_guest
from katas.bowling.services.balls import type_lines
from katas.bowling.services.scorecards import start_scorecard
from katas.poker.judge import Entry
from katas.poker.services import save_showdown
from katas.potter.services import place_order
from tests.support.admin import staff_client


def showdown(guest):
    return save_showdown(guest=guest, entries=[Entry("Aki", "AS AH"), Entry("", "KS 2H")])


def scorecard(guest):
    card = start_scorecard(guest=guest, names=["Aki"])
    type_lines(scorecard=card, guest=guest, lines={0: "9/" * 10 + "7"})
    return card


def bowler(guest):
    return scorecard(guest).lines.get().bowler


def order(guest):
    return place_order(guest=guest, counts=[2, 2, 2, 1, 1])[0]


def admin_url(record, page, *args):
    return reverse(f"admin:{record._meta.app_label}_{record._meta.model_name}_{page}", args=args)


@pytest.mark.parametrize(
    ("make", "shown"),
    [
        (showdown, "Aki wins. - with pair"),
        (scorecard, ">188<"),
        (bowler, ">Aki<"),
        (order, "51.20"),
    ],
)
def test_a_record_can_be_found_and_read_but_not_added(admin_client, guest, make, shown):
    record = make(guest)
    assertContains(admin_client.get(admin_url(record, "changelist"), {"q": guest.username}), shown)
    assertContains(admin_client.get(admin_url(record, "change", record.pk)), shown)
    assert admin_client.post(admin_url(record, "add")).status_code == 403


@pytest.mark.parametrize("make", [showdown, scorecard, bowler, order])
def test_nothing_but_names_and_titles_can_be_edited(admin_client, guest, make):
    record = make(guest)
    page = admin_client.get(admin_url(record, "change", record.pk)).context
    forms = [
        page["adminform"],
        *(form for inline in page["inline_admin_formsets"] for form in inline),
    ]
    fields = [field for form in forms for fieldset in form for line in fieldset for field in line]
    editable = {field.field.name for field in fields if not field.is_readonly}
    assert fields
    assert all(name.endswith(("name", "title")) for name in editable)


@pytest.mark.parametrize("make", [showdown, scorecard, order])
def test_a_record_can_be_deleted(admin_client, guest, make):
    record = make(guest)
    admin_client.post(admin_url(record, "delete", record.pk), {"post": "yes"})
    assert not type(record).objects.exists()


def test_a_bowlers_figures_are_worked_out_for_their_page_and_not_for_the_list(admin_client, guest):
    record = bowler(guest)
    assertContains(admin_client.get(admin_url(record, "change", record.pk)), ">188<")
    with CaptureQueriesContext(connection) as queries:
        admin_client.get(admin_url(record, "changelist"))
    assert not any("bowling_roll" in query["sql"] for query in queries)


def test_a_guests_delete_page_counts_their_records_and_names_no_ball(admin_client, guest):
    scorecard(guest)
    page = admin_client.get(admin_url(guest, "delete", guest.pk))
    assert dict(page.context["model_count"]) == {"users": 1, "scorecards": 1, "bowlers": 1}
    assert page.context["deleted_objects"] == [guest.username]
    page = staff_client("delete_user", "delete_bowler").get(admin_url(guest, "delete", guest.pk))
    assert page.context["perms_lacking"] == {"scorecard"}


def test_an_order_is_found_by_its_number_and_cancelled(admin_client, guest):
    placed = order(guest)
    url = admin_url(placed, "changelist")
    assertContains(admin_client.get(url, {"q": str(placed)}), "51.20")
    admin_client.post(url, {"action": "cancel", "_selected_action": placed.pk})
    placed.refresh_from_db()
    assert placed.cancelled_at is not None


@pytest.mark.parametrize("year", [1, 9999, 10_000])
def test_no_list_fails_on_a_year_at_the_edge_of_the_calendar(admin_client, year):
    models = [model for model in site._registry if model.__module__.startswith("katas.")]
    assert len(models) >= 5
    for model in models:
        reply = admin_client.get(admin_url(model, "changelist"), {"created_at__year": year})
        assert reply.status_code < 500


@pytest.mark.parametrize("make", [showdown, scorecard, order])
@pytest.mark.parametrize("select_across", ["0", "1"])
def test_an_action_takes_at_most_a_page(admin_client, guest, monkeypatch, make, select_across):
    records = [make(guest), make(create_guest())]
    model = type(records[0])
    monkeypatch.setattr(site.get_model_admin(model), "list_per_page", 1)
    ticked = [each.pk for each in records[: 1 if select_across == "1" else 2]]
    form = {"action": "delete_selected", "post": "yes", "select_across": select_across}
    url = admin_url(records[0], "changelist")
    page = admin_client.post(url, form | {"_selected_action": ticked}, follow=True)
    assertContains(page, "select at most 1 at a time")
    assert model.objects.count() == 2
    admin_client.post(url, form | {"select_across": "0", "_selected_action": ticked[0]})
    assert list(model.objects.all()) == records[1:]
