import pytest
from django.db import connection

from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def new_database(request):
    """Gives the `DATABASE_URL` of an empty database, of the kind that the suite is running on."""
    if connection.vendor == "sqlite":
        return lambda: ""
    return request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="session")
def migrated_database(request, new_database):
    """The same, with its tables made: `Server.start` copies them in for SQLite."""
    if connection.vendor == "sqlite":
        return new_database
    return request.getfixturevalue("postgres").migrated_database


@pytest.fixture
def serve(tmp_path):
    """Makes servers that share a data folder, and ends those that the test leaves running."""
    servers = []

    def make(*flags, **env):
        servers.append(Server(tmp_path / "data", *flags, **env))
        return servers[-1]

    yield make
    for server in servers:
        if hasattr(server, "process") and server.process.poll() is None:
            server.stop()
