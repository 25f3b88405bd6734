"""Schemathesis, seeded, over every route: no 500, and no reply outside the committed schema."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.samples import make_samples
from tests.support.needs import ROOT

pytestmark = pytest.mark.slow

OPTIONS = {
    "checks": "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance",
    "phases": "coverage,fuzzing",
    "seed": 1,
    "max-examples": 20,
    "generation-database": "none",
    "suppress-health-check": "all",
    "request-timeout": 60,
}


def test_every_reply_is_in_the_schema(serve, new_database, tmp_path):
    server = serve(DATABASE_URL=new_database()).start()
    client = server.client()
    options = OPTIONS | {
        "url": server.url,
        "header": f"Authorization: {client.headers['Authorization']}",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    env = os.environ | {
        "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("real_ids.py")),
        "SAMPLE_PATHS": json.dumps(make_samples(client)),
        "NO_PROXY": "127.0.0.1",
    }
    program = Path(sys.executable).with_name("schemathesis")
    schema = ROOT / "docs" / "openapi.yaml"
    for which in ("--exclude-method", "--include-method"):  # The samples are deleted last.
        command = [program, "run", schema, *flags, f"{which}=DELETE"]
        assert subprocess.run(command, env=env, cwd=tmp_path).returncode == 0
    assert "Traceback" not in server.log.read_text()
