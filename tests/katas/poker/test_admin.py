from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from katas.poker.judge import Entry
from katas.poker.services import save_showdown


def moderate(admin_client, guest, **changes):
    entries = [Entry("Rude", "AS AH"), Entry("", "KS 2H")]
    showdown = save_showdown(guest=guest, entries=entries, title="Ruder")
    fields = {"title": showdown.title, "hands-TOTAL_FORMS": 2, "hands-INITIAL_FORMS": 2}
    for index, hand in enumerate(showdown.hands.all()):
        fields |= {f"hands-{index}-id": hand.pk, f"hands-{index}-name": hand.name}
    fields |= {f"initial-{name}": value for name, value in fields.items()}
    url = reverse("admin:poker_showdown_change", args=[showdown.pk])
    reply = admin_client.post(url, fields | changes, follow=True)
    return reply, admin_client.get(showdown.get_absolute_url())


def test_a_title_and_a_name_are_replaced_wherever_they_show(admin_client, guest):
    changes = {"title": "Friday", "hands-0-name": "Aki", "hands-0-cards": "S2 H3"}
    _reply, page = moderate(admin_client, guest, **changes)
    assertContains(page, "<h1>Friday</h1>")
    assertContains(page, "Aki wins. - with pair")
    assertNotContains(page, "Rude")


def test_emptied_texts_give_way_to_the_default_names(admin_client, guest):
    _reply, page = moderate(admin_client, guest, **{"title": "", "hands-0-name": ""})
    assertContains(page, "<h1>Black · White</h1>")


def test_a_refused_name_changes_nothing(admin_client, guest):
    reply, page = moderate(admin_client, guest, **{"title": "Friday", "hands-0-name": "a\u202eb"})
    assertContains(reply, "cannot hold control characters")
    assertContains(page, "<h1>Ruder</h1>")
