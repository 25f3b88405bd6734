"""Test clients that enforce CSRF, as the real site does."""

import secrets

from django.http import HttpRequest
from django.test import Client
from rest_framework.test import APIClient

from config.core.accounts import cookies, devices, guests, tokens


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
    def device(self):
        request = HttpRequest()
        request.COOKIES = {name: cookie.value for name, cookie in self.cookies.items()}
        return cookies.browser_of(request).device or guests.ensure_device(request)

    @property
    def guest(self):
        return self.device.guest


def device_of(guest):
    return devices.add(guest=guest, digest=secrets.token_hex(), name="")


def browser_for(guest):
    visitor, secret = Visitor(), cookies.new_secret()
    devices.add(guest=guest, digest=cookies.digest(secret), name="")
    visitor.cookies[cookies.GUEST] = secret
    return visitor
