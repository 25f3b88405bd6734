"""Test clients that enforce CSRF, as the real site does."""

from django.http import HttpRequest
from django.test import Client
from rest_framework.test import APIClient

from config.core.accounts import guests, tokens


def api_client(guest=None):
    client = APIClient(enforce_csrf_checks=True)
    if guest:
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {tokens.issue_token(guest=guest)}")
    return client


class Visitor(Client):
    """A browser that has opened the home page, and sends its CSRF token with each POST."""

    def __init__(self, **defaults):
        super().__init__(enforce_csrf_checks=True, **defaults)
        self.get("/")

    def post(self, path, data=None, *, headers=None, **extra):
        headers = {"X-CSRFToken": self.cookies["csrftoken"].value} | (headers or {})
        return super().post(path, data, headers=headers, **extra)

    @property
    def guest(self):
        request = HttpRequest()
        request.COOKIES = {name: cookie.value for name, cookie in self.cookies.items()}
        return guests.guest_named(guests.username_of(request))
