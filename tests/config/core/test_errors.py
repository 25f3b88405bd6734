import pickle

import pytest
from django.utils import translation

from config.core.errors import Conflict, Refusal
from config.core.input.files import decode
from config.core.input.limits import clean_name
from config.core.text import phrase
from tests.support.clients import Visitor


def test_a_refusal_crosses_a_process_boundary_untranslated():
    sent = pickle.loads(pickle.dumps(Conflict("late", phrase("It is not your turn."), "seat")))
    assert (type(sent), sent.code, sent.field) == (Conflict, "late", "seat")
    with translation.override("ja"):
        assert str(sent) == "あなたの番ではありません。"


def test_unknown_fields_are_refused_by_their_path(owner):
    reply = owner.post("/api/v1/daifugo/games/", {"seats": [{}, {"nmae": "Aki"}]})
    assert reply.status_code == 400
    assert reply.json() == {
        "code": "unknown_field",
        "detail": "seats.1.nmae: There is no such field.",
        "fields": {"seats": ["1.nmae: There is no such field."]},
    }


@pytest.mark.parametrize("body", ["{", "[]", "null", '"seats"'])
def test_a_body_that_is_no_object_has_the_error_shape(owner, body):
    reply = owner.post("/api/v1/daifugo/games/", body, content_type="application/json")
    assert reply.status_code == 400
    assert {"code", "detail"} <= reply.json().keys()


def test_a_missing_address_is_json_for_programs_and_a_page_for_people(db, client):
    assert client.get("/api/v1/nothing/").json()["code"] == "not_found"
    page = client.get("/nothing/")
    assert page.status_code == 404
    assert "No such card in the deck" in page.text


def test_a_write_without_its_slash_is_not_turned_into_a_read(owner):
    assert owner.post("/api/v1/daifugo/games", {"seats": [{}, {}]}).status_code == 404
    assert owner.get("/api/v1/daifugo/games").status_code == 301


def test_a_list_refuses_a_query_that_it_does_not_know(owner):
    assert owner.get("/api/v1/daifugo/games/?state=playing").json()["code"] == "unknown_field"


def test_a_crash_gives_a_styled_page_with_no_details(db, monkeypatch):
    visitor = Visitor(raise_request_exception=False)
    monkeypatch.setattr("config.home.games_of", lambda guest: 1 / 0)
    page = visitor.get("/")
    assert page.status_code == 500
    assert "We dropped the cards" in page.text
    assert "division" not in page.text


def test_names_are_tidied():
    assert clean_name("  Aki \t\u3000Sato\n") == "Aki Sato"


@pytest.mark.parametrize("name", ["", " ", "\u200b", "x" * 31, "a\0b", "\u202eabc", "\ud800"])
def test_bad_names_are_refused(name):
    with pytest.raises(Refusal, match="name"):
        clean_name(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_files_read_the_same_however_they_were_saved(encoding):
    assert decode("Aki: 3♠\r\nBen\r".encode(encoding)) == "Aki: 3♠\nBen\n"


def test_a_binary_file_is_refused():
    with pytest.raises(Refusal, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0")
