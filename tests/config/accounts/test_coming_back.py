"""Recovery codes and passkeys, and when they are offered."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts import codes, passkeys
from config.core.accounts.guests import disable_guest
from config.core.accounts.pruning import idle_guests
from config.core.models import Device, Passkey, RecoveryCode
from config.core.web import rates
from tests.support.accounts import GAMES, ORIGIN, Phone, bearer
from tests.support.passkeys import Authenticator
from tests.support.played import played_out

pytestmark = pytest.mark.django_db
CODE, RECOVER = "/api/v1/guests/recovery-code/", "/api/v1/guests/recover/"
OFFER = "<keep-offer"


@pytest.fixture
def aki():
    return Phone("Aki")


def full_width(text):
    return "".join("ー" if char == "-" else chr(ord(char) + 0xFEE0) for char in text)


def test_a_code_works_however_it_is_typed(aki, anonymous, monkeypatch):
    monkeypatch.setattr(codes, "ALPHABET", "01XY")
    code = aki.make("code")
    assert code.replace("-", "") not in str(list(RecoveryCode.objects.values()))
    assert code not in aki.get("/me/").text
    misread = code.replace("0", "o").replace("1", "l")
    for typed in (code.lower(), f" {' '.join(code)}\n", full_width(code), misread):
        program = bearer(anonymous.post(RECOVER, {"code": typed}).json()["token"])
        assert program.get(GAMES).json() == aki.get(GAMES).json()


def test_a_programs_code_signs_a_browser_in(owner, guest, anonymous):
    assert anonymous.post(CODE).status_code == 401
    phone = Phone()
    phone.type_code(owner.post(CODE).json()["code"])
    assert phone.guest == guest


def test_a_wrong_or_replaced_code_changes_nothing(aki, anonymous):
    replaced, code, ben = aki.make("code"), aki.make("code"), Phone("Ben")
    for typed in (replaced, code[:-1], "A" * 20, "", "\0", "あ" * 20):
        assert ben.type_code(typed).status_code == 400
        assert anonymous.post(RECOVER, {"code": typed}).status_code == 400
    assert "has 20 letters and digits, and this has 19" in ben.type_code(code[:-1]).text
    assert (ben.who, Device.objects.count()) == ("Ben", 2)


def test_only_wrong_codes_are_limited(aki, anonymous, settings, monkeypatch):
    code, settings.RATE_LIMITS = aki.make("code"), True
    monkeypatch.setattr(rates, "guesses", rates.Rate(2, 0.001, rates.guesses.refusal))
    typed = [code, code, code, "wrong"]
    replies = [anonymous.post(RECOVER, {"code": each}) for each in typed]
    replies += [Phone().type_code(each) for each in ("wrong", code)]
    assert [reply.status_code for reply in replies] == [201, 201, 201, 400, 400, 429]


def test_a_disabled_guest_cannot_come_back(aki, anonymous):
    code, key, link = aki.make("code"), aki.add_passkey(), aki.make("device")
    disable_guest(guest=aki.guest)
    replies = [Phone().type_code(code), Phone().use_passkey(key), Phone().post(link)]
    replies.append(anonymous.post(RECOVER, {"code": code}))
    assert {reply.status_code for reply in replies} == {403}


def test_a_guest_with_a_way_back_is_not_pruned():
    coder, keyholder, programmer, idle = Phone(), Phone(), Phone(), Phone().guest
    coder.make("code")
    keyholder.add_passkey()
    programmer.make("token")
    assert list(idle_guests(timezone.now())) == [idle]


def test_a_passkey_signs_in_and_each_answer_works_once(aki):
    key, ben = aki.add_passkey(), Phone("Ben")
    answer = ben.answer(key)
    assert Phone().send_answer(answer).status_code == 400  # It was asked of another browser.
    ben.send_answer(answer)
    assert ben.who == "Aki"
    ben.sign_out()
    assert ben.send_answer(answer).status_code == 400
    assert ben.who == "Ben"
    assert ben.use_passkey(key).status_code == 302


def test_a_wrong_passkey_changes_nothing(aki, monkeypatch):
    key, ben, forged = aki.add_passkey(), Phone("Ben"), Authenticator(ORIGIN)
    assert "no longer works here" in ben.use_passkey(forged).text
    forged.id = key.id
    assert ben.use_passkey(forged).status_code == 400
    key.origin = "https://elsewhere.test"
    assert ben.use_passkey(key).status_code == 400
    key.origin = ORIGIN
    monkeypatch.setattr(passkeys, "PATIENCE", timedelta(seconds=-1))
    assert ben.use_passkey(key).status_code == 400
    assert (ben.who, Device.objects.count()) == ("Ben", 2)


def test_a_mangled_answer_is_refused(aki):
    made = Authenticator(ORIGIN).create(aki.post("/me/passkeys/options/").json())
    answers = {"/me/passkeys/": made, "/me/sign-in/passkey/": aki.answer(aki.add_passkey())}
    for path, answer in answers.items():
        assert aki.post(path, {}).status_code == 400
        for field, value in answer.items():
            if answer is made and field == "id":  # It is read from the attestation.
                continue
            for mangled in ("", "\0é", value[:-8]):
                assert aki.post(path, answer | {field: mangled}).status_code == 400, field
    assert Passkey.objects.count() == 1


def test_nobody_takes_over_or_removes_anothers_passkey(aki):
    key, ben = aki.add_passkey(), Phone("Ben")
    again = key.create(ben.post("/me/passkeys/options/").json())
    assert ben.post("/me/passkeys/", again).status_code == 400
    remove = f"/me/passkeys/{Passkey.objects.get(guest=aki.guest).pk}/remove/"
    assert ben.post(remove).status_code == 404
    assert aki.post(remove).status_code == 302
    assert Phone().use_passkey(key).status_code == 400


def test_a_guest_has_only_so_many_passkeys(aki, monkeypatch):
    monkeypatch.setattr(passkeys, "PASSKEYS_PER_GUEST", 1)
    aki.add_passkey()
    assert "remove one first" in aki.post("/me/passkeys/options/").text


@pytest.mark.parametrize(
    ("host", "secure", "offered"),
    [
        ("dojo.example.org", True, True),
        ("localhost:8000", False, True),
        ("laptop.local:8000", False, False),
        ("192.168.1.5:8000", False, False),
        ("127.0.0.1", True, False),
        ("[::1]:8000", True, False),
    ],
)
def test_passkeys_are_offered_only_where_they_work(client, settings, host, secure, offered):
    settings.ALLOWED_HOSTS = ["*"]
    for path in ("/me/", "/me/sign-in/"):
        page = client.get(path, headers={"Host": host}, secure=secure).text
        assert ("data-passkey" in page, 'name="code"' in page) == (offered, True)


def test_the_offer_comes_with_a_finished_game_until_it_is_taken(aki):
    assert OFFER not in aki.get(aki.post("/play/").url).text
    result = f"/games/{played_out(aki.guest, players=2).pk}/panels/result/"
    assert OFFER in aki.get(result).text
    assert OFFER not in Phone("Watcher").get(result).text
    aki.add_passkey()
    assert OFFER not in aki.get(result).text


def test_a_member_may_decline_the_offer_and_the_only_owner_may_not(aki):
    club, ben = aki.post("/clubs/", {"name": "Friday", "nickname": "Aki"}).url, Phone()
    assert "Not now" in ben.post(club, {"nickname": "Ben"}, follow=True).text
    page = aki.get(club).text
    assert "only owner" in page
    assert "Not now" not in page
    aki.make("code")
    assert OFFER not in aki.get(club).text
