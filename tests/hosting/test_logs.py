import io
import logging
from unittest import mock
from uuid import uuid4

import pytest
from django.db import IntegrityError, OperationalError
from django.test import Client

from config.core.accounts import device_links, tokens
from config.core.hosting import logs
from daifugo.live import watcher
from daifugo.services.steps.changes import announce


@pytest.fixture
def log(monkeypatch):
    """What the configured handler writes."""
    [handler] = [h for h in logging.root.handlers if isinstance(h.formatter, logs.Formatter)]
    monkeypatch.setattr(handler, "stream", io.StringIO())
    return handler.stream.getvalue


@pytest.mark.parametrize("kind", [ValueError, OperationalError])
def test_a_failure_logs_the_route_and_not_the_link(log, guest, kind):
    secret = device_links.issue_link(guest=guest)
    with mock.patch.object(device_links, "guest_behind", side_effect=kind("it broke")):
        reply = Client(raise_request_exception=False).get(f"/me/device/{secret}/")
    assert f"{reply.status_code} GET /me/device/<slug:secret>/" in log()
    assert secret not in log()


def test_a_traceback_has_its_frames_and_causes_but_quotes_no_data(log, guest):
    token, hand = tokens.issue_token(guest=guest), "S3 H8 JK"

    def fail(*arguments):
        try:
            raise KeyError(token)
        except KeyError as error:
            raise IntegrityError(f"Failing row contains ({hand})") from error

    with mock.patch("daifugo.api.games.games_of", fail):
        reply = Client(raise_request_exception=False).get(
            "/api/v1/daifugo/games/", headers={"Authorization": f"Bearer {token}"}
        )
    assert (reply.status_code, reply.json()["code"]) == (500, "server_error")
    assert all(word in log() for word in ("in fail", "\nKeyError\n", "\nIntegrityError\n"))
    assert token not in log()
    assert hand not in log()


def test_an_error_about_the_machine_keeps_its_message(log):
    logging.getLogger("daifugo").error("Failed", exc_info=OSError(28, "No space left on device"))
    assert "OSError: [Errno 28] No space left on device" in log()


@pytest.fixture
def fail_after_commit(db, monkeypatch, django_capture_on_commit_callbacks):
    def fail(error):
        game_id, channel = uuid4(), mock.Mock(**{"deliver.side_effect": error})
        monkeypatch.setitem(watcher.channels, game_id, channel)
        with django_capture_on_commit_callbacks(execute=True):
            announce(game_id, game=mock.Mock())

    return fail


def test_a_database_that_goes_away_after_a_commit_takes_one_line(log, fail_after_commit):
    fail_after_commit(OperationalError("server closed the connection\nDETAIL: S3 H8 JK"))
    [line] = log().splitlines()
    assert "server closed the connection" in line


def test_a_fault_after_a_commit_has_its_frames_but_quotes_no_data(log, fail_after_commit):
    hand = "S3 H8 JK"
    fail_after_commit(ValueError(hand))
    assert all(word in log() for word in ("in _pass_on", "\nValueError\n"))
    assert hand not in log()
