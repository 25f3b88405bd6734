import json
import re

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.utils import translation

from config.core.accounts.guests import create_guest, delete_guest
from config.core.accounts.joining import join_guests
from daifugo import engine
from daifugo.clubs.services.clubs import create_club
from daifugo.models import Avatar, Participant
from daifugo.selectors.avatars import face_of
from daifugo.selectors.games import get_game
from daifugo.services import seats
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.guests.avatars import choose_avatar
from daifugo.services.records import export_record
from daifugo.wording.mascots import BOT_NAMES, CAST, STAND_IN, bot_face, bot_name
from tests.support.clients import Visitor, api_client, device_of
from tests.support.clubs import play_round
from tests.support.played import import_as

pytestmark = pytest.mark.django_db

JAPANESE = {"Accept-Language": "ja"}
AKI, BEN, BOT = SeatPlan(name="Aki"), SeatPlan(name="Ben"), SeatPlan(bot="easy")


def table(host, *plans):
    return create_game(host=host, seats=plans, rules=engine.Rules(), leader=0)


def drawn(who):
    """The face or the initial, marked if it is shown as a bot's."""
    html = Template("{% load daifugo %}{% avatar who %}").render(Context({"who": who}))
    shown = re.search(r"faces/(\w+)\.svg|>(\w)<", html)
    return ("bot " if "avatar bot" in html else "") + (shown[1] or shown[2])


def faces(game):
    return [drawn(seat) for seat in get_game(game.pk).players]


def test_every_face_has_a_drawing():
    assert {bot_face(name, 0) for name in BOT_NAMES} <= CAST.keys()
    assert all(finders.find(f"daifugo/faces/{face}.svg") for face in [*CAST, STAND_IN])


def test_a_choice_shows_at_an_open_table_but_not_on_a_sharer_or_as_a_bot(guest):
    game = table(guest, AKI, BOT, BEN)
    assert faces(game) == ["A", "bot tanuki", "B"]
    for _twice in range(2):
        choose_avatar(guest=guest, face="tanuki")
    assert faces(game) == ["tanuki", "bot tanuki", "B"]
    assert [drawn(each) for each in Participant.objects.all()] == faces(game)
    assert get_game(game.pk).version == game.version + 1
    page = Visitor().get(game.get_absolute_url()).text
    assert page.count("faces/tanuki.svg") == 4  # Each in a seat, and in the score beside the table.

    seats.set_away(game_id=game.pk, guest=guest, seat=0, away=True)
    assert faces(game)[0] == "bot robot"


def test_a_newcomer_chooses_in_settings_and_can_go_back_to_their_initial():
    visitor = Visitor()
    reply = visitor.post("/avatar/", {"face": "oni"}, follow=True)
    assert re.findall(r'value="(\w+)"\s+aria-pressed="true"', reply.text) == ["oni"]
    assert visitor.post("/avatar/", {"face": "", "next": "/games/"}).url == "/games/"
    assert not Avatar.objects.exists()


@pytest.mark.parametrize("face", [STAND_IN, "../kuma", "Kuma", "x" * 200])
def test_only_the_cast_can_be_chosen(face):
    assert Visitor().post("/avatar/", {"face": face}).status_code == 400
    assert not Avatar.objects.exists()


@pytest.mark.parametrize("back", ["https://example.com/", "//example.com/", "home"])
def test_choosing_leads_only_to_a_path_of_this_site(back):
    assert Visitor().post("/avatar/", {"face": "oni", "next": back}).url == "/me/#avatar"


def test_a_club_shows_its_members_faces():
    visitor = Visitor()
    club = create_club(guest=visitor.guest, name="Friday", nickname="Aki")
    choose_avatar(guest=visitor.guest, face="oni")
    assert "faces/oni.svg" in visitor.get(club.members.get().get_absolute_url()).text


def test_only_one_person_of_an_imported_game_wears_the_importers_face(guest):
    game = table(guest, AKI, BEN)
    play_round(game)
    importer = create_guest()
    importer.first_name = "Ben"
    importer.save()
    choose_avatar(guest=importer, face="oni")
    assert faces(import_as(importer, json.loads(export_record(game=get_game(game.pk))))) == [
        "A",
        "oni",
    ]


@pytest.mark.parametrize(
    ("own", "others", "joined"), [("oni", "tako", "oni"), ("", "tako", "tako"), ("oni", "", "oni")]
)
def test_joined_guests_keep_a_face(guest, own, others, joined, django_capture_on_commit_callbacks):
    other = create_guest()
    choose_avatar(guest=guest, face=own)
    choose_avatar(guest=other, face=others)
    game = table(guest, AKI, BOT)
    with django_capture_on_commit_callbacks(execute=True):
        join_guests(device=device_of(guest), other=device_of(other))
    assert (face_of(guest), faces(game)[0]) == (joined, joined)
    assert get_game(game.pk).version == game.version + (own != joined)


def test_it_is_in_the_download_and_goes_with_the_guest():
    visitor = Visitor()
    choose_avatar(guest=visitor.guest, face="oni")
    saved = json.loads(visitor.get("/me/data.json").getvalue())
    assert saved["daifugo.avatar"] == [{"guest_id": visitor.guest.pk, "face": "oni"}]
    delete_guest(guest=visitor.guest)
    assert not Avatar.objects.exists()


@pytest.mark.parametrize(
    ("language", "stored", "shown"),
    [
        ("en", "Kuma", "Kuma"),
        ("ja", "Kuma 2", "クマ 2"),
        ("zh-hans", "Tora", "老虎"),
        ("ja", "Kuma Jr", "Kuma Jr"),
        ("ja", "Panda", "Panda"),
    ],
)
def test_only_the_names_that_we_give_bots_are_translated(language, stored, shown):
    with translation.override(language):
        assert bot_name(stored) == shown


def test_pages_translate_a_bots_name_and_never_a_persons(guest):
    game = table(guest, SeatPlan(name="Kuma"), BOT)
    play_round(game)
    visitor, url = Visitor(), game.get_absolute_url()
    for path in ("", "panels/log/", "panels/result/", "panels/scores/", "replay/1/"):
        page = visitor.get(url + path, headers=JAPANESE).text
        assert [name in page for name in ("Kuma", "タヌキ", "クマ", "Tanuki")] == [1, 1, 0, 0], path


def test_programs_and_records_get_the_stored_name_in_any_language(guest):
    game = table(guest, AKI, BOT)
    play_round(game)
    for route in ("", "evening/", "record/"):
        reply = api_client(guest).get(f"/api/v1/daifugo/games/{game.pk}/{route}", headers=JAPANESE)
        assert b"Tanuki" in reply.getvalue(), route
