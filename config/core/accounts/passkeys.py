"""Passkeys. py_webauthn is imported where it is used, since loading it would slow every start.

A challenge is the time, signed for one browser. A passkey answers only a challenge that is later
than its last, so no answer works twice, and asking for a challenge stores nothing.
"""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.models import User
from django.core import signing
from django.db.models import QuerySet
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from config.core.accounts.cookies import Browser
from config.core.errors import NotFound, Refusal
from config.core.models import Device, Passkey
from config.core.text import phrase

PASSKEYS_PER_GUEST = 20
PATIENCE = timedelta(minutes=5)
SITE_NAME = "Daifugo Dojo"
_ID = re.compile(r"[\w-]{1,1364}", re.ASCII)
_UNUSABLE = phrase("That passkey could not be checked. Try again.")

# The credential's `id`, the `challenge`, and the fields of its response, all in base64url.
Answer = Mapping[str, Any]


def work_at(origin: str) -> bool:
    """Browsers want a name and not an IP address, and HTTPS unless the name is localhost."""
    url = urlsplit(origin)
    last_label = (url.hostname or "").rpartition(".")[2]
    is_name = not last_label.isdigit() and ":" not in last_label
    return is_name and (url.scheme == "https" or last_label == "localhost")


def passkeys_of(guest: User) -> QuerySet[Passkey]:
    return Passkey.objects.filter(guest=guest).order_by("pk")


def creation_options(*, device: Device, browser: Browser, origin: str) -> str:
    import webauthn
    from webauthn.helpers import structs

    guest = device.guest
    _require_room(guest)
    held = [urlsafe_base64_decode(each.credential_id) for each in passkeys_of(guest)]
    options = webauthn.generate_registration_options(
        rp_id=_site(origin),
        rp_name=SITE_NAME,
        user_id=guest.username.encode(),
        user_name=guest.first_name or str(phrase("Guest")),
        challenge=_challenge(browser),
        timeout=PATIENCE.seconds * 1000,
        exclude_credentials=[structs.PublicKeyCredentialDescriptor(id=each) for each in held],
        # So that signing in needs no name.
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
    )
    return webauthn.options_to_json(options)


def add_passkey(*, device: Device, browser: Browser, origin: str, answer: Answer) -> None:
    import webauthn

    _require_room(device.guest)
    with _checked():
        _asked_at(answer, browser)
        made = webauthn.verify_registration_response(**_expected(answer, origin))
    fields = {
        "guest": device.guest,
        "device": device,
        "name": browser.name,
        "public_key": made.credential_public_key,
        "sign_count": made.sign_count,
    }
    name = _usable_id(urlsafe_base64_encode(made.credential_id))
    if Passkey.objects.get_or_create(credential_id=name, defaults=fields)[0].guest != device.guest:
        raise Refusal("bad_passkey", _UNUSABLE)


def request_options(*, browser: Browser, origin: str) -> str:
    import webauthn

    options = webauthn.generate_authentication_options(
        rp_id=_site(origin), challenge=_challenge(browser), timeout=PATIENCE.seconds * 1000
    )
    return webauthn.options_to_json(options)


def use_passkey(*, browser: Browser, origin: str, answer: Answer) -> User:
    """Whose it is."""
    import webauthn

    row = Passkey.objects.filter(credential_id=_usable_id(answer.get("id", "")))
    passkey = row.select_related("guest").first()
    if passkey is None:
        why = phrase("That passkey no longer works here. Try another, or your recovery code.")
        raise Refusal("unknown_passkey", why)
    with _checked():
        asked_at = _asked_at(answer, browser)
        count = webauthn.verify_authentication_response(
            **_expected(answer, origin),
            credential_public_key=bytes(passkey.public_key),
            credential_current_sign_count=passkey.sign_count,
        ).new_sign_count
    if not row.filter(challenge__lt=asked_at).update(challenge=asked_at, sign_count=count):
        raise Refusal("bad_passkey", _UNUSABLE)
    return passkey.guest


def remove_passkey(*, guest: User, passkey_id: int) -> None:
    if not passkeys_of(guest).filter(pk=passkey_id).delete()[0]:
        raise NotFound("no_passkey", phrase("You have no such passkey."))


def _require_room(guest: User) -> None:
    if passkeys_of(guest).count() >= PASSKEYS_PER_GUEST:
        why = phrase("You have %(limit)d passkeys: remove one first.", limit=PASSKEYS_PER_GUEST)
        raise Refusal("too_many_passkeys", why)


def _site(origin: str) -> str:
    return urlsplit(origin).hostname or ""


def _usable_id(text: str) -> str:
    if not _ID.fullmatch(text):
        raise Refusal("bad_passkey", _UNUSABLE)
    return text


def _challenge(browser: Browser) -> bytes:
    return signing.dumps(time.time_ns(), salt=browser.key).encode()


def _asked_at(answer: Answer, browser: Browser) -> int:
    challenge = urlsafe_base64_decode(answer["challenge"]).decode()
    return int(signing.loads(challenge, salt=browser.key, max_age=PATIENCE))


def _expected(answer: Answer, origin: str) -> dict[str, Any]:
    name = answer["id"]
    return {
        "credential": {"id": name, "rawId": name, "type": "public-key", "response": dict(answer)},
        "expected_challenge": urlsafe_base64_decode(answer["challenge"]),
        "expected_rp_id": _site(origin),
        "expected_origin": origin,
    }


@contextmanager
def _checked() -> Iterator[None]:
    """Besides its own errors, the library lets through whatever its parsers raise."""
    try:
        yield
    except Exception as error:
        raise Refusal("bad_passkey", _UNUSABLE) from error
