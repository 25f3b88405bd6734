"""Schemathesis, seeded, over every route: no 500, and no reply outside the committed schema."""

import re
from itertools import cycle

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from config.core import tokens
from tests.hosting.samples import make_samples
from tests.support.needs import ROOT

pytestmark = pytest.mark.slow

API = "/api/v1/"
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def api(db):
    # As in Django's own test client: the test's transaction must outlive each request.
    ends = (signals.request_started, signals.request_finished)
    for signal in ends:
        signal.disconnect(close_old_connections)
    config = schemathesis.Config.from_dict({"seed": 1, "generation": {"database": "none"}})
    loaded = schemathesis.openapi.from_path(ROOT / "docs" / "openapi.yaml", config=config)
    loaded.app = WSGIHandler()
    yield loaded
    for signal in ends:
        signal.connect(close_old_connections)


@pytest.fixture
def saved(owner):
    """For each collection, the ids of its real records, round and round."""

    def body(reply):
        assert reply.status_code < 300, reply.text
        return reply.json()

    paths = make_samples(
        lambda path: body(owner.get(API + path)),
        lambda path, data: body(owner.post(API + path, data)),
    )
    ids = {}
    for path in paths.values():
        collection, id, _ = path.rsplit("/", 2)
        ids.setdefault(f"{API}{collection}/", []).append(id)
    return {collection: cycle(each) for collection, each in ids.items()}


@pytest.fixture
def token(guest):
    return tokens.issue_token(guest=guest)


schema = schemathesis.pytest.from_fixture("api")


@schema.parametrize()
@settings(
    max_examples=20,
    derandomize=True,
    deadline=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_every_reply_is_in_the_schema(case, saved, token):
    # A made-up id would only ever find a 404.
    if UUID.fullmatch(str(case.path_parameters.get("id"))):
        case.path_parameters["id"] = next(saved[case.path.partition("{id}")[0]])
    with transaction.atomic():
        case.call_and_validate(headers={"Authorization": f"Bearer {token}"}, checks=CHECKS)
        transaction.set_rollback(True)
