import os

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from config.core.accounts.guests import create_guest
from daifugo.bots.loading import compiler
from tests.support.clients import api_client

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def touches_the_database(item):
    """pytest-django lets a test query only by its mark or fixtures, and servers get theirs by one.

    A quick test may also just ask which database it is on.
    """
    if {"db", "transactional_db", "new_database"} & set(item.fixturenames):
        return True
    asks = hasattr(item.module, "connection") and not item.get_closest_marker("slow")
    return asks or bool(item.get_closest_marker("django_db"))


def pytest_itemcollected(item):
    if touches_the_database(item):
        item.add_marker("database")


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left to run one alone at the end."""
    first = ("test_schemathesis.py", "hosting", "browser")
    items.sort(key=lambda item: [part not in item.path.parts for part in first])


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("on Windows, this needs WSL")


@pytest.fixture(autouse=True)
def english():
    """A request in another language leaves it active for the thread."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def kernel_compiled(monkeypatch):
    """`make kernel` has seen to it, so no turn or review waits for a process to find that out."""
    monkeypatch.setattr(compiler, "is_done", lambda wait_seconds=0: True)


@pytest.fixture
def guest(db):
    return create_guest()


@pytest.fixture
def owner(guest):
    """A REST client with `guest`'s token."""
    return api_client(guest)


@pytest.fixture
def stranger(db):
    return api_client(create_guest())


@pytest.fixture
def anonymous():
    return api_client()


@pytest.fixture
def push_service(settings):
    """A mock on loopback, which is then the only place that a push may go."""
    from tests.support.push import PushService

    with PushService() as service:
        settings.PUSH_SERVICES = [service.url]
        yield service
