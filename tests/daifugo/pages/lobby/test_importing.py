import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from config.core.input import limits
from daifugo.models import Game
from tests.support.clients import Visitor
from tests.support.needs import ROOT

pytestmark = pytest.mark.django_db

MANUAL = (ROOT / "docs" / "records.md").read_text("utf-8")
EXAMPLE = re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1].replace("Aki", "あき")


def upload(visitor, data, **fields):
    return visitor.post("/import/", {"record": SimpleUploadedFile("game.json", data), **fields})


def test_sent_twice_the_form_makes_one_game_even_of_a_large_file():
    visitor, data = Visitor(), EXAMPLE.encode() + b" " * limits.BODY_BYTES
    nonce = re.search(r'name="once" value="(\w+)"', visitor.get("/import/").text)[1]
    links = {upload(visitor, data, once=nonce).url for _ in range(2)}
    assert links == {f"/games/{Game.objects.get().pk}/replay/1/"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_example_is_imported_however_it_was_saved(encoding):
    visitor = Visitor()
    reply = upload(visitor, EXAMPLE.replace("\n", "\r\n").encode(encoding))
    game = Game.objects.get()
    assert reply.url == f"/games/{game.pk}/replay/1/"
    assert (game.evening.host, game.evening.staged, game.names) == (
        visitor.guest,
        True,
        ["あき", "Tanuki"],
    )


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (EXAMPLE.replace('"cards": "S4"', '"cards": "HK"').encode(), "Move 2: You do not hold K♥."),
        (b'{\n"format": }', "not JSON: look at line 2, column 11."),
        (json.dumps([1]).encode(), "This is not a game record"),
        (b"[" * 100_000, "This is not a game record"),
        (b"9" * 10_000, "This is not a game record"),
        (b"\x89PNG\0\0\0\0\0", "This is not a text file"),
        (b"", "empty"),
        (b" " * (limits.RECORD_BYTES + 1), "at most 48 MB"),
    ],
    ids=["illegal", "broken", "other", "deep", "long number", "binary", "empty", "large"],
)
def test_a_bad_file_is_explained_and_stores_nothing(data, why):
    page = upload(Visitor(), data)
    assert page.status_code in (400, 413)
    assert why in page.text
    assert not Game.objects.exists()
