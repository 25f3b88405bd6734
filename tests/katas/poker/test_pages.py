import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains, assertNotContains

from katas.poker.models import Showdown
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

TABLE = {"name": ["<b>Aki</b>", ""], "cards": ["6C 7D", "AH JD"]}


def entries(page):
    return [tuple(entry) for entry in page.context["draft"].entries]


def test_a_bad_hand_is_named_and_kept():
    page = Visitor().post("/poker/", TABLE | {"cards": ["6C 7D", "AH ZZ"]}, follow=True)
    assertContains(page, "White: “ZZ” is not a card", status_code=400)
    assertContains(page, 'value="AH ZZ"', status_code=400)


def test_hands_are_added_and_removed():
    visitor = Visitor()
    added = visitor.post("/poker/", TABLE | {"action": "add"}, follow=True)
    assert entries(added)[1:] == [("", "AH JD"), ("", "")]
    assertContains(added, "Pick or type cards for every hand.")
    removed = visitor.post("/poker/", TABLE | {"action": "remove-0"}, follow=True)
    assert entries(removed) == [("", "AH JD")]


def test_a_deal_keeps_the_names():
    page = Visitor().post("/poker/deal/", TABLE | {"size": 5, "hands": 3}, follow=True)
    hands = page.context["judgement"].hands
    assert [hand.name for hand in hands] == ["<b>Aki</b>", "Hand 2", "Hand 3"]
    assert [len(hand.cards) for hand in hands] == [5, 5, 5]


def test_the_low_ace_box():
    page = Visitor().post("/poker/", {"cards": "AS 2H 3D 4C 5S", "ace_low": "off"}, follow=True)
    assert page.context["judgement"].hands[0].category == "high card"


def test_a_saved_showdown_is_shared_by_link():
    owner, friend = Visitor(), Visitor()
    url = owner.post("/poker/", TABLE | {"action": "save"}).url
    assertContains(friend.get(url), "&lt;b&gt;Aki&lt;/b&gt; wins. - with straight")
    assertNotContains(friend.get(url), "<b>Aki")
    assertContains(owner.get("/poker/"), url)
    assertNotContains(friend.get("/poker/"), url)
    assert friend.post(f"{url}delete/").status_code == 403
    owner.post(f"{url}delete/")
    assert not Showdown.objects.exists()


def test_a_refused_save_keeps_the_title():
    page = Visitor().post("/poker/", {"cards": "", "action": "save", "title": "Friday"})
    assertContains(page, "this one has 0 cards", status_code=400)
    assertContains(page, 'value="Friday"', status_code=400)


def test_an_uploaded_file_is_judged_and_put_in_the_box():
    file = SimpleUploadedFile("hands.txt", "AS ZZ\r\n6C 7D AH JD".encode("utf-16"))
    page = Visitor().post("/poker/lines/", {"file": file})
    assertContains(page, "Line 1: Hand 1: “ZZ” is not a card")
    assertContains(page, "Black wins. - with straight")
    assertContains(page, "AS ZZ\n6C 7D AH JD</textarea>")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\0\0\0\0\0\0\xff", "not a text file"),
        (b"\n", "no hands"),
    ],
    ids=["image", "blank"],
)
def test_a_file_that_cannot_be_judged(content, cause):
    page = Visitor().post("/poker/lines/", {"file": SimpleUploadedFile("hands", content)})
    assertContains(page, cause, status_code=400)


@pytest.mark.parametrize(
    ("path", "fields"),
    [("/poker/", {}), ("/poker/", {"action": "add"}), ("/poker/deal/", {"size": 5, "hands": 2})],
)
def test_the_title_outlasts_any_change_of_cards(path, fields):
    page = Visitor().post(path, TABLE | fields | {"title": "Friday"}, follow=True)
    assertContains(page, 'value="Friday"')


def test_saving_twice_saves_once():
    visitor, form = Visitor(), TABLE | {"action": "save", "once": "a nonce"}
    visitor.post("/poker/", TABLE | {"action": "save"})
    assert visitor.post("/poker/", form).url == visitor.post("/poker/", form).url
    assert Showdown.objects.count() == 2


def test_a_hand_alone_wins_nothing():
    page = Visitor().post("/poker/lines/", {"text": "Aki: AS KS\nAki: 2S 2H Ben: AS AH"})
    assert page.context["wins"] == [("Ben", 1)]


def test_names_in_shift_jis():
    text = "太郎: AS KS 花子: 2H 3H\r\n" * 30
    file = SimpleUploadedFile("hands.txt", text.encode("cp932"))
    assertContains(Visitor().post("/poker/lines/", {"file": file}), "太郎: 30 wins")


def test_text_with_no_good_line_is_explained_and_kept():
    page = Visitor().post("/poker/lines/", {"text": "AS ZZ"})
    assertContains(page, "Nothing was judged. Line 1: Hand 1: “ZZ”", status_code=400)
    assertContains(page, "AS ZZ</textarea>", status_code=400)


def test_a_long_file_is_paged_and_names_every_winner():
    text = "".join(f"Winner {number}: AS AH Ben: 2S 7H\n" for number in range(130))
    page = Visitor().post("/poker/lines/", {"text": text, "page": 2})
    assert [line.number for line in page.context["lines"]] == list(range(101, 131))
    for words in ("130 lines judged", "2 / 2", "120 more winners", "Winner 129: 1 win"):
        assertContains(page, words)


def test_a_cut_list_of_faults_says_so():
    page = Visitor().post("/poker/lines/", {"text": "AS ZZ\n" * 4})
    assertContains(page, "More bad lines follow", status_code=400)


def test_an_eleventh_hand_is_refused_and_not_dropped():
    page = Visitor().get("/poker/?" + "cards=AS+KS&" * 11)
    assertContains(page, "not 11", status_code=400)
