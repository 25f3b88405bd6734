"""A person's browser, at Settings and the sign-in page."""

from copy import deepcopy

from config.core.accounts.guests import remember_name
from tests.support.clients import Visitor, api_client
from tests.support.passkeys import Authenticator

GAMES = "/api/v1/daifugo/games/"
ORIGIN = "http://testserver"


class Phone(Visitor):
    def __init__(self, name=None, **defaults):
        """With a name, it has a guest who has one game."""
        super().__init__(**defaults)
        if name:
            self.play_as(name)

    def play_as(self, name):
        body = {"seats": [{"name": name}, {}]}
        assert self.post(GAMES, body, content_type="application/json").status_code == 201
        remember_name(guest=self.guest, name=name)

    @property
    def who(self):
        """The name that Settings shows. Unlike `guest`, it makes nobody."""
        guest = self.get("/me/").context.get("guest")
        return guest and guest.first_name

    def copy(self):
        twin = Phone()
        twin.cookies = deepcopy(self.cookies)
        return twin

    def make(self, kind):
        shown = {"code": "new_code", "token": "new_token", "device": "device_link"}[kind]
        return self.post("/me/", {kind: ""}, follow=True).context[shown]

    def type_code(self, code):
        return self.post("/me/sign-in/", {"code": code})

    def add_passkey(self):
        key = Authenticator(ORIGIN)
        answer = key.create(self.post("/me/passkeys/options/").json())
        assert self.post("/me/passkeys/", answer).status_code == 204
        return key

    def answer(self, key):
        return key.get(self.post("/me/sign-in/passkey/options/").json())

    def send_answer(self, answer):
        return self.post("/me/sign-in/passkey/", answer)

    def use_passkey(self, key):
        return self.send_answer(self.answer(key))

    def sign_out(self, device=None):
        return self.post(f"/me/devices/{(device or self.device).pk}/sign-out/", follow=True)

    def second(self):
        """Another device of this guest's."""
        other = Phone()
        other.post(self.make("device"))
        return other


def bearer(token):
    client = api_client()
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    return client
