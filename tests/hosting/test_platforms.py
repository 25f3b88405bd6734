"""The README's commands, on the systems that CI does not run."""

import os
import subprocess
import sys

import pytest

from tests.support.needs import ROOT

pytestmark = pytest.mark.slow

PLATFORMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
# Libraries look at `sys.platform`, so only the project's own modules are shown the gaps.
COLLECT_AS_WINDOWS = r"""
import builtins, os, signal, sys, pytest

OURS = "tests", "cards", "config", "daifugo", "katas"
del os.killpg, os.mkfifo, os.getpgid, signal.SIGKILL, signal.SIGSTOP
real_import = builtins.__import__

def windows_import(name, scope=None, *rest, **named):
    ours = (scope or {}).get("__name__", "").split(".")[0] in OURS
    if ours and name in ("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty", "uvloop"):
        raise ModuleNotFoundError(name)
    return real_import(name, scope, *rest, **named)

builtins.__import__ = windows_import
# Text is not UTF-8 by default there.
strict = rf"filterwarnings=error::EncodingWarning:({'|'.join(OURS)})\."
sys.exit(pytest.main(["--collect-only", "-qq", "--disable-warnings", "-o", strict]))
"""


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("wanted", ["requirements.txt", "pyproject.toml"])
def test_it_installs_from_wheels(wanted, platform, python, tmp_path):
    """This needs a package index."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--only-binary=:all:"]
    machine = [f"--python-platform={platform}", f"--python-version={python}"]
    run(*command, *machine, f"--target={tmp_path}", f"--requirements={wanted}")


@pytest.mark.posix
def test_every_test_module_imports_without_what_windows_lacks():
    run(sys.executable, "-X", "warn_default_encoding", "-c", COLLECT_AS_WINDOWS)


def run(*command):
    env = os.environ | {"PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr
